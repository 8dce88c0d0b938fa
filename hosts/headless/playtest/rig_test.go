package playtest_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/hosts/headless/playtest"
)

// spy is a test whose failures are kept.
type spy struct {
	testing.TB
	failures []string
	cleanups []func()
}

func (s *spy) Cleanup(fn func()) { s.cleanups = append(s.cleanups, fn) }

func (s *spy) Errorf(format string, args ...any) {
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}

func (s *spy) Fatalf(format string, args ...any) {
	s.Errorf(format, args...)
	runtime.Goexit()
}

// failuresOf runs a test and its clean-up, and returns why it failed.
func failuresOf(t *testing.T, test func(testing.TB)) []string {
	s, done := &spy{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			for _, cleanup := range slices.Backward(s.cleanups) {
				cleanup()
			}
		}()
		test(s)
	}()
	<-done
	return s.failures
}

// mustFail checks that a test fails once, with all of the given words.
func mustFail(t *testing.T, test func(testing.TB), words ...string) {
	t.Helper()
	failures := failuresOf(t, test)
	if len(failures) != 1 {
		t.Fatalf("want one failure, with %q; got %q", words, failures)
	}
	for _, word := range words {
		if !strings.Contains(failures[0], word) {
			t.Errorf("the failure lacks %q: %s", word, failures[0])
		}
	}
}

// oneScene is a game whose only scene is "play".
func oneScene(setup func(*game.Stage)) func(*game.Game) error {
	return func(g *game.Game) error {
		g.Scene("play", func(s *game.Stage) error {
			setup(s)
			return nil
		})
		return g.Run("play")
	}
}

func start(t testing.TB, setup func(*game.Stage)) *playtest.Player {
	return playtest.Start(t, oneScene(setup), playtest.Options{})
}

func empty(*game.Stage) {}

// showing starts a game with a column of elements.
func showing(t testing.TB, elements ...ui.Element) *playtest.Player {
	return start(t, func(s *game.Stage) { s.UI().Add(ui.Panel(elements...).SetAnchor(ui.Start, ui.Start)) })
}

func idle(label string) *ui.Button { return ui.NewButton(label, func() {}) }
