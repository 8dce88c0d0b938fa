//go:build js

// Player plays scenarios on the Ebitengine host inside a page, one after another.
// It defines play(order), and calls ask(request), which the runner defines.
package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"syscall/js"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/conformance/run/internal/browser/wire"
	"github.com/troupe2d/troupe/conformance/run/reference"
)

var window = js.Global()

func main() {
	window.Set("play", js.FuncOf(func(_ js.Value, args []js.Value) any {
		order, done := args[0].String(), args[1]
		go func() { done.Invoke(encode(play(order))) }()
		return nil
	}))
	select {}
}

func play(text string) conformance.Result {
	var o wire.Order
	err := json.Unmarshal([]byte(text), &o)
	scenarios := conformance.Scenarios()
	i := slices.IndexFunc(scenarios, func(s conformance.Scenario) bool { return s.Name == o.Scenario })
	if err != nil || i < 0 {
		return conformance.Result{Scenario: o.Scenario, Detail: fmt.Sprintf("the page cannot play %s: %v", text, err)}
	}
	result := scenarios[i].Run(driver{}, conformance.Options{Reference: reference.New(), Patience: o.Patience})
	if !o.Pictures {
		result.Pictures = nil
	}
	return result
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
