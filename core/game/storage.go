package game

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/task"
)

// Storage is the files that the host keeps for the game from one run to the next:
// its saves, and anything else, such as settings and bindings. Options.Name says whose they are.
//
// Each method returns at once, and may be called before Run. The work is done off
// the loop, in the order asked for, and a game that closes waits for it. Names are
// as port.CheckName wants them.
type Storage struct{ game *Game }

// Storage returns the game's files.
func (g *Game) Storage() Storage { return Storage{g} }

// Read reads a file. If there is none, the error is a fault.NotFound.
func (s Storage) Read(name string) *task.Future[[]byte] {
	limit := s.game.saveLimit()
	return store(s.game, false, func(files port.Storage) ([]byte, error) {
		file, size, err := files.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if size > limit {
			return nil, fault.New(fault.LimitExceeded, "%s: it is too large: %d bytes, past the limit of %d", name, size, limit)
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(file, data); err != nil {
			return nil, fault.Wrap(fault.HostFailure, err, "%s", name)
		}
		return data, nil
	})
}

// Write replaces a file, whole or not at all. A failure is reported too.
func (s Storage) Write(name string, data []byte) *task.Future[struct{}] {
	data = slices.Clone(data)
	return store(s.game, true, func(files port.Storage) (struct{}, error) { return struct{}{}, files.Write(name, data) })
}

// List finds the files' names, sorted.
func (s Storage) List() *task.Future[[]string] { return store(s.game, false, port.Storage.List) }

// Delete removes a file, if there is one. A failure is reported too.
func (s Storage) Delete(name string) *task.Future[struct{}] {
	return store(s.game, true, func(files port.Storage) (struct{}, error) { return struct{}{}, files.Delete(name) })
}

func (g *Game) files() (port.Storage, error) {
	host, ok := g.host.(port.Storer)
	if !ok {
		return nil, fault.New(fault.Unsupported, "this host has no storage")
	}
	if g.saves.draft != nil {
		return draftStorage{host.Storage(g.options.Name), g.saves.draft}, nil
	}
	return host.Storage(g.options.Name), nil
}

func store[T any](g *Game, changes bool, work func(port.Storage) (T, error)) *task.Future[T] {
	future, settle := task.NewFuture[T]()
	queue(g, changes, work, settle)
	return future
}

// queue does work on the storage once all earlier work is done, and calls settle on
// the loop. If a change fails while the game closes, Run returns that.
func queue[T any](g *Game, changes bool, work func(port.Storage) (T, error), settle func(T, error)) {
	var value T
	files, err := g.files()
	if g.engine.Disposed() {
		settle(value, fault.New(fault.Cancelled, "the game is closed"))
		return
	}
	before, done := g.saves.lastWork, make(chan struct{})
	g.saves.lastWork = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if err == nil {
			if failure := fault.Catch(func() { value, err = work(files) }); failure != nil {
				err = fmt.Errorf("the host's storage: %w", failure)
			}
		}
	}()
	g.Start(func(t *task.Task) error {
		defer func() {
			<-done
			if settle(value, err); changes && g.closed {
				g.fail(err)
			}
		}()
		if await(t, done); changes {
			return err
		}
		return nil
	})
}

func await(t *task.Task, done <-chan struct{}) {
	_, _ = task.Do(t, func(context.Context) (struct{}, error) { return <-done, nil }, nil) // it cannot fail
}
