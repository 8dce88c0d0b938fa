package task

import (
	"runtime"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
)

// callers finds what lies between an await and the start of its task. A
// callback boundary or a panic there belongs to a caller that cannot be paused,
// and the stack is the only record of either that needs no shared state.
type callers struct {
	refusals map[uintptr]string // by return address; empty for a harmless frame
	stack    [64]uintptr
}

func (c *callers) checkAwait() {
	for skip := 2; ; skip += len(c.stack) {
		n := runtime.Callers(skip, c.stack[:])
		for _, pc := range c.stack[:n] {
			if where := c.refusal(pc); where != "" {
				panic(fault.New(fault.InvalidState, "await %s: start a task for work that has to wait", where))
			}
		}
		if n < len(c.stack) {
			return
		}
	}
}

func (c *callers) refusal(pc uintptr) string {
	where, known := c.refusals[pc]
	if known {
		return where
	}
	switch name := runtime.FuncForPC(pc - 1).Name(); {
	case strings.HasSuffix(name, "/core/fault.Catch"):
		where = "inside a handler, hook or cleanup"
	case name == "runtime.gopanic":
		where = "while panicking"
	}
	if c.refusals == nil {
		c.refusals = map[uintptr]string{}
	}
	c.refusals[pc] = where
	return where
}
