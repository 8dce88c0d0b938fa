package watch

import (
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// lost stands for the path of the events that the system has dropped.
const lost = ""

// watcher gathers the system's events by path until they are taken. It has a lock of
// its own, since on Windows adding a folder waits for events to be received.
type watcher struct {
	source   *fsnotify.Watcher
	listener sync.WaitGroup

	mu      sync.Mutex
	changes map[string]change
}

type change struct {
	last           time.Time
	written, moved bool
}

func newWatcher() (*watcher, error) {
	source, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watcher{source: source}
	w.listener.Go(w.listen)
	return w, nil
}

func (w *watcher) listen() {
	for {
		event, open := fsnotify.Event{Name: lost}, false
		select {
		case event, open = <-w.source.Events:
		case _, open = <-w.source.Errors:
		}
		if !open {
			return
		}
		w.mu.Lock()
		if w.changes == nil {
			w.changes = map[string]change{}
		}
		c := w.changes[event.Name]
		w.changes[event.Name] = change{
			last:    time.Now(),
			written: c.written || event.Has(fsnotify.Write) || event.Has(fsnotify.Create),
			moved:   c.moved || event.Has(fsnotify.Create) || event.Has(fsnotify.Remove) || event.Has(fsnotify.Rename),
		}
		w.mu.Unlock()
	}
}

func (w *watcher) take() map[string]change {
	w.mu.Lock()
	defer w.mu.Unlock()
	changes := w.changes
	w.changes = nil
	return changes
}

func (w *watcher) close() {
	_ = w.source.Close() // nothing was written through it
	w.listener.Wait()
}
