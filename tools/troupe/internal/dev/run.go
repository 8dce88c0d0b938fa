package dev

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/troupe2d/troupe/tools/troupe/internal/build"
	"github.com/troupe2d/troupe/tools/troupe/internal/gotool"
)

// Runner plays a game on this machine.
type Runner struct {
	Game build.Game
	Args []string
	// CodeOnly leaves out the files that the game embeds.
	CodeOnly       bool
	Stdout, Stderr io.Writer
}

// Run plays the latest build that compiles, until one ends by itself without an
// error, or ctx ends.
func (r Runner) Run(ctx context.Context) error {
	scratch, err := os.MkdirTemp("", "troupe-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	ctx, quit := context.WithCancel(ctx)
	defer quit()

	stop, builds := func() {}, 0
	follow(ctx, r.Game, !r.CodeOnly, nil, func() {
		// A running program cannot be overwritten on every system.
		file := filepath.Join(scratch, strconv.Itoa(builds), filepath.Base(r.Game.Dir)+r.Game.Suffix())
		fmt.Fprintln(r.Stderr, "troupe: building")
		if err := r.Game.Compile(ctx, file); err != nil {
			r.failed(ctx, err)
			return
		}
		stop()
		stop = r.start(ctx, file, quit)
		builds++
	})
	stop()
	return nil
}

// start plays a program, and returns a function that ends it and waits.
func (r Runner) start(ctx context.Context, file string, closed func()) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	command := gotool.Command(ctx, file, r.Args...)
	command.Dir, command.Stdout, command.Stderr = r.Game.Root, r.Stdout, r.Stderr
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer os.Remove(file)
		if err := command.Run(); err != nil {
			r.failed(ctx, fmt.Errorf("the game stopped: %w", err))
		} else if ctx.Err() == nil {
			closed()
		}
	}()
	return func() {
		cancel()
		<-ended
	}
}

func (r Runner) failed(ctx context.Context, err error) {
	if ctx.Err() == nil {
		fmt.Fprintf(r.Stderr, "troupe: %v\ntroupe: waiting for a change; Ctrl-C quits\n", err)
	}
}
