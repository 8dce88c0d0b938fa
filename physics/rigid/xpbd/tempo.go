package xpbd

import (
	"github.com/troupe2d/troupe/core/geom"
)

const (
	usual    = 1.0 / 60 // a shorter step is slow motion, and makes nothing stiffer
	briefest = 1e-8     // a shorter step counts as this, to stay clear of rounding

	// A contact's spring turns through pitch radians in a usual substep, and has
	// this damping ratio.
	pitch, damping = 1.2, 5

	// easing is how many of its own sizes in a second a body may be moved by, to
	// mend an overlap or a joint. Mending at once would throw it.
	easing = 30
)

// A tempo is what follows from the length of a substep.
type tempo struct {
	h        float64
	carry    float64 // what the last substep's lambdas are worth in this one
	recovery float64 // the share of an overlap that a contact aims to mend
	softness float64 // its compliance, as a share of its yield
	mending  float64 // the most of a joint's error that is mended
}

func newTempo(dt float64, substeps int, lastSubstep float64) tempo {
	t := tempo{h: dt / float64(substeps)}
	pace := min(1, dt/usual)
	turn := geom.Mul(pitch, pace)
	t.recovery, t.softness, t.mending = turn/(2*damping+turn), 1/(turn*(2*damping+turn)), pace*pace
	if lastSubstep > 0 {
		// The forces of a much shorter substep are mostly noise.
		t.carry = t.h / lastSubstep * min(t.h/lastSubstep, 2)
	}
	return t
}

// ease returns how much of a joint's error to leave for later substeps.
func (t *tempo) ease(err, size float64) float64 {
	return err - min(geom.Mul(err, t.mending), geom.Mul(err*0.05, t.mending)+geom.Mul(size*easing, t.h))
}
