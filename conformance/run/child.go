package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/conformance/run/internal/xvfb"
)

// A windowed scenario gets a process of its own: Ebitengine runs once in each,
// and a crash or a hang in a driver then costs one cell of the table.

// orderVariable carries an order to the child, which answers on standard output.
const orderVariable = "TROUPE_CONFORMANCE_ORDER"

type order struct {
	Host, Scenario string
	Patience       time.Duration
	Pictures       string
}

func (o order) failed(err error) conformance.Result {
	return conformance.Result{Scenario: o.Scenario, Outcome: conformance.Failed, Detail: err.Error()}
}

func (o order) playInChild(server *xvfb.Server) (result conformance.Result) {
	self, err := os.Executable()
	if err != nil {
		return o.failed(err)
	}
	text, err := json.Marshal(o)
	if err != nil {
		return o.failed(err)
	}
	// The child's own watchdogs, for the host and the reference, come first.
	ctx, cancel := context.WithTimeout(context.Background(), 6*o.Patience+time.Minute)
	defer cancel()
	config, err := os.MkdirTemp("", "troupe-config-") // for the host's storage
	if err != nil {
		return o.failed(err)
	}
	defer os.RemoveAll(config)
	cmd := exec.CommandContext(ctx, self)
	// One thread is quickest for small windows, and scenarios run side by side.
	cmd.Env = append(server.Env(), orderVariable+"="+string(text), "LP_NUM_THREADS=0", "XDG_CONFIG_HOME="+config)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	xvfb.EndWithParent(cmd)
	answer, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(answer, &result)
	}
	if err != nil {
		return o.failed(fmt.Errorf("its process failed: %w\n%s", err, &stderr))
	}
	return result
}

// serveIfChild plays the order that this process was started for, if any, and
// exits. Call it from the main goroutine, which it keeps for the host.
func serveIfChild() {
	text, ok := os.LookupEnv(orderVariable)
	if !ok {
		return
	}
	calls := make(chan func())
	go func() {
		result, err := obey(text, func(call func()) { calls <- call })
		if err == nil {
			err = json.NewEncoder(os.Stdout).Encode(result)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		os.Exit(0)
	}()
	for call := range calls {
		call()
	}
}

func obey(text string, onMain func(func())) (conformance.Result, error) {
	var o order
	if err := json.Unmarshal([]byte(text), &o); err != nil {
		return conformance.Result{}, fmt.Errorf("%s: %w", orderVariable, err)
	}
	scenarios := conformance.Scenarios()
	h := slices.IndexFunc(hosts, func(h host) bool { return h.name == o.Host })
	s := slices.IndexFunc(scenarios, func(s conformance.Scenario) bool { return s.Name == o.Scenario })
	if h < 0 || s < 0 {
		return conformance.Result{}, fmt.Errorf("%s: there is no scenario %q on host %q", orderVariable, o.Scenario, o.Host)
	}
	display, err := xvfb.Connect(os.Getenv("DISPLAY"))
	if err != nil {
		return conformance.Result{}, err
	}
	return o.play(scenarios[s], hosts[h].driver(display), onMain), nil
}
