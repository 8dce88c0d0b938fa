package game

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/task"
)

// Storage is the files that the host keeps for the game from one run to the next:
// its saves, and anything else, such as settings and bindings. Options.Name says whose they are.
//
// Each method returns at once, and may be called before Run. The work is done off
// the loop, in the order asked for, and a game that closes waits up to 30 s for its
// changes. Names are as port.CheckName wants them.
type Storage struct{ game *Game }

// Storage returns the game's files.
func (g *Game) Storage() Storage { return Storage{g} }

// Read reads a file. If there is none, the error is a fault.NotFound.
func (s Storage) Read(name string) *task.Future[[]byte] {
	limit := s.game.saveLimit()
	return store(s.game, "", func(files port.Storage) ([]byte, error) {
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
	return store(s.game, name, func(files port.Storage) (struct{}, error) { return struct{}{}, files.Write(name, data) })
}

// List finds the files' names, sorted.
func (s Storage) List() *task.Future[[]string] { return store(s.game, "", port.Storage.List) }

// Delete removes a file, if there is one. A failure is reported too.
func (s Storage) Delete(name string) *task.Future[struct{}] {
	return store(s.game, name, func(files port.Storage) (struct{}, error) { return struct{}{}, files.Delete(name) })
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

func store[T any](g *Game, changed string, work func(port.Storage) (T, error)) *task.Future[T] {
	future, settle := task.NewFuture[T]()
	queue(g, changed, work, settle)
	return future
}

// queue does work on the storage once all earlier work is done, and calls settle on
// the loop. Changed is the file that it changes, if any. If a change fails while the game
// closes, Run returns that.
func queue[T any](g *Game, changed string, work func(port.Storage) (T, error), settle func(T, error)) {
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
				err = fault.New(fault.HostFailure, "the host's storage: %v", failure)
			}
		}
	}()
	g.Start(func(t *task.Task) error {
		defer func() {
			var result T
			failure := g.outwait(done, changed)
			if failure == nil {
				result, failure = value, err
			}
			if settle(result, failure); changed != "" && g.closed {
				g.fail(failure)
			}
		}()
		if await(t, done); changed != "" {
			return err
		}
		return nil
	})
}

// closingPatience is how long a game that closes waits for all its changes to storage.
const closingPatience = 30 * time.Second

// outwait returns nil if work is done. If not, the game is closing: it abandons a
// read, and waits only so long for a change.
func (g *Game) outwait(done <-chan struct{}, changed string) error {
	select {
	case <-done:
		return nil
	default:
	}
	if changed == "" {
		return fault.New(fault.Cancelled, "the game is closed")
	}
	if g.saves.givesUp.IsZero() {
		g.saves.givesUp = time.Now().Add(closingPatience)
	}
	select {
	case <-done:
		return nil
	case <-time.After(time.Until(g.saves.givesUp)):
		return fault.New(fault.HostFailure, "%s may be as it was: the storage did not answer within %v of closing", changed, closingPatience)
	}
}

func await(t *task.Task, done <-chan struct{}) {
	_, _ = task.Do(t, func(context.Context) (struct{}, error) { return <-done, nil }, nil) // it cannot fail
}
