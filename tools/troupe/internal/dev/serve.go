package dev

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/troupe2d/troupe/tools/troupe/internal/build"
	"github.com/troupe2d/troupe/tools/troupe/internal/folder"
	"github.com/troupe2d/troupe/tools/troupe/internal/watch"
)

//go:embed reload.js
var reloader string

// Serve offers the latest build that compiles on loopback, until ctx ends. Open pages
// reload for a new build, and show why one failed.
func Serve(ctx context.Context, game build.Game, port uint16, stdout, stderr io.Writer) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return fmt.Errorf("%w: pick another port with -port", err)
	}
	var s server
	s.latest.Store(&edition{ID: rand.Text(), outdated: make(chan struct{})})
	ctx, quit := context.WithCancel(ctx)
	front := http.Server{Handler: &s, ReadHeaderTimeout: time.Minute}
	stopped := make(chan error, 1)
	go func() {
		stopped <- front.Serve(listener)
		quit()
	}()
	fmt.Fprintf(stdout, "Serving at http://%s/\n", listener.Addr())

	follow(ctx, game, true, []watch.Pattern{{Dir: game.Extras(), Glob: "."}}, func() {
		fmt.Fprintln(stderr, "troupe: building")
		var files folder.Files
		program, err := game.Wasm(ctx)
		if err == nil {
			files, err = game.Folder(program)
		}
		if ctx.Err() == nil {
			fmt.Fprintln(stderr, "troupe:", cmp.Or(s.publish(files, err).Problem, "ready"))
		}
	})
	_ = front.Close()
	if err := <-stopped; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// An edition is what is served between two builds. Pages are sent its exported fields.
type edition struct {
	ID      string `json:"id"` // of the files
	Problem string `json:"problem"`

	files    folder.Files
	outdated chan struct{}
}

type server struct{ latest atomic.Pointer[edition] }

// publish serves new files, or goes on with the old ones if there is an error.
func (s *server) publish(files folder.Files, err error) *edition {
	old := s.latest.Load()
	next := &edition{ID: rand.Text(), files: files, outdated: make(chan struct{})}
	if err != nil {
		next.ID, next.files, next.Problem = old.ID, old.files, err.Error()
	}
	s.latest.Store(next)
	close(old.outdated)
	return next
}

const waiting = `<!doctype html><meta charset="utf-8"><title>Building</title><link rel="icon" href="data:,">
<body style="display:grid;place-items:center;height:100vh;margin:0;background:#10121c;color:#b9b6d0;font:18px system-ui,sans-serif">Building`

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Otherwise a site that points its own name at this machine could read the game.
	host := (&url.URL{Host: r.Host}).Hostname()
	if address, _ := netip.ParseAddr(host); host != "localhost" && !address.IsLoopback() {
		http.Error(w, "This server answers only to localhost and 127.0.0.1.", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	now := s.latest.Load()
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, found := now.files[name]
	switch {
	case name == ".troupe/builds":
		s.announce(w, r)
		return
	case name == "index.html":
		if !found {
			data = []byte(waiting)
		}
		data = fmt.Appendf(nil, "%s\n<script data-build=%q>\n%s</script>\n", data, now.ID, reloader)
	case !found:
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// announce sends each edition as a server-sent event, starting with the present one.
func (s *server) announce(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.latest.Load()
		event, _ := json.Marshal(now) // of two strings
		fmt.Fprintf(w, "data: %s\n\n", event)
		_ = http.NewResponseController(w).Flush()
		select {
		case <-now.outdated:
		case <-r.Context().Done():
			return
		}
	}
}
