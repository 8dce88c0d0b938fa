package dev

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/build"
	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

// obedient does what its embedded file says.
const obedient = `package main

import (
	_ "embed"
	"os"
	"os/signal"
)

//go:embed order.txt
var order string

func main() {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt)
	println("began " + order)
	switch order {
	case "crash":
		os.Exit(3)
	case "close":
		return
	}
	<-interrupt
	println("ended " + order)
}
`

// background runs work until the test ends, and returns a channel that closes when it does.
func background(t *testing.T, work func(context.Context) error) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := work(t.Context()); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { <-done })
	return done
}

func TestRunRestartsOnAChangeOutlivesMistakesAndEndsWithTheGame(t *testing.T) {
	t.Parallel()
	dir := scratch.Program(t, obedient, "order.txt", "first")
	game, err := build.Find(t.Context(), dir, build.Options{Debug: true})
	scratch.Must(t, err)
	var log scratch.Log
	done := background(t, Runner{Game: game, Stdout: &log, Stderr: &log}.Run)
	log.Await(t, "began first")

	scratch.Write(t, dir, "broken.go", "package main\nvar _ = missing\n")
	log.Await(t, "undefined: missing")
	if strings.Contains(log.String(), "ended") {
		t.Error("a failed build stopped the game")
	}
	scratch.Write(t, dir, "order.txt", "crash", "broken.go", "package main\n")
	log.Await(t, "ended first")
	log.Await(t, "the game stopped: exit status 3")

	scratch.Write(t, dir, "order.txt", "close")
	log.Await(t, "began close")
	<-done
}

func TestServeOffersOnlyTheBuildAndOnlyOnLoopback(t *testing.T) {
	t.Parallel()
	dir := scratch.Program(t, "package main\nfunc main() {}\n", "web/levels/1.txt", "one")
	game, err := build.Find(t.Context(), dir, build.Options{Target: build.Web, Debug: true})
	scratch.Must(t, err)
	var log scratch.Log
	background(t, func(ctx context.Context) error { return Serve(ctx, game, 0, &log, &log) })
	port := strings.TrimSuffix(log.Await(t, "Serving at http://127.0.0.1:"), "/")
	log.Await(t, "ready")
	want := func(host, path string, status int, start string) {
		t.Helper()
		request, err := http.NewRequest(http.MethodGet, "http://127.0.0.1:"+port+path, nil)
		scratch.Must(t, err)
		request.Host = host + ":" + port
		response, err := http.DefaultClient.Do(request)
		scratch.Must(t, err)
		defer response.Body.Close()
		if body, _ := io.ReadAll(response.Body); response.StatusCode != status || !strings.HasPrefix(string(body), start) {
			t.Errorf("%s%s: %s, %.40q; want %d, %q", host, path, response.Status, body, status, start)
		}
	}
	want("localhost", "/", 200, "<!doctype html>")
	want("127.0.0.1", "/game.wasm", 200, "\x00asm")
	want("localhost", "/levels/1.txt", 200, "one")
	want("localhost", "/main.go", 404, "")
	want("localhost", "/levels/../../main.go", 404, "")
	want("elsewhere.invalid", "/game.wasm", 403, "")

	scratch.Write(t, dir, "web/levels/1.txt", "another")
	log.Await(t, "ready")
	want("localhost", "/levels/1.txt", 200, "another")
}

func TestServeSaysWhenItsPortIsTaken(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	scratch.Must(t, err)
	defer taken.Close()
	scratch.Fails(t, Serve(t.Context(), build.Game{}, taken.Addr().(*net.TCPAddr).AddrPort().Port(), io.Discard, io.Discard), taken.Addr().String(), "-port")
}
