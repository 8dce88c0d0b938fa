package sled

import (
	"math/bits"

	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/physics"
	"github.com/troupe2d/troupe/physics/actors"
	"github.com/troupe2d/troupe/physics/couple"
)

const (
	longestRide = 60 * 60 // steps
	rewindPace  = 2       // steps undone in each step
	pushOff     = 90      // the speed at the start
	starReach   = 26
	// The shares of its speed that the sled loses each second: to the air, and to its brake.
	airDrag, braking = 0.15, 2.2
)

// lookAhead is where the middle of the view is, from the sled.
var lookAhead = geom.V(190, 60)

type fate int

const (
	seated fate = iota
	thrown
	home
)

// motion is what a rewind puts back.
type motion struct {
	physics.Pose
	Velocity geom.Vec2
	Spin     float64
}

// moment is the ride after one step.
type moment struct {
	Sled, Rider motion
	Fate        fate
	Taken       uint8 // a bit for each star
}

func (m moment) stars() int { return bits.OnesCount8(m.Taken) }

// ride runs, halts and rewinds the sled. While it is halted its two bodies are
// disabled, which takes them out of the world.
type ride struct {
	graphics.Drawing
	Controls    *input.Controller
	Sled, Rider *actors.Body
	Scarf       *actors.Cloth
	Powder      *particle.Emitter
	Eye         *scene.Transform
	Seat        physics.ID // the joint
	// History goes past Now after a rewind, until the sled sets off again.
	History          []moment
	Now              int
	Running          bool
	Crashes, Rewinds int
}

func addRide(s *scene.Scene, controls *input.Controller, eye *scene.Transform) (*ride, error) {
	r := &ride{Controls: controls, Eye: eye, Sled: addSledge(s), Rider: addRider(s), Powder: particle.New(powder)}
	s.Spawn(scene.At(0, 0), r.Powder)
	heading := geom.Heading(0.31)
	sled := motion{Pose: physics.Pose{Position: start, Angle: heading.Angle()}, Velocity: heading.Scale(pushOff)}
	rider := sled
	rider.Position = start.Add(seat.Rotate(sled.Angle))
	r.History = []moment{{Sled: sled, Rider: rider}}
	r.SetDepth(traceDepth)
	s.Spawn(r).SetID("ride")
	r.backToStart()
	// The scarf is for show, and must not nudge the rider.
	return r, actors.World(s).Detach(couple.Contact)
}

func (r *ride) now() moment { return r.History[r.Now] }

// Phase comes after the world's step, so the bodies are as that left them.
func (r *ride) Phase() scene.Phase { return scene.LateUpdate }

func (r *ride) Update(f scene.Frame) {
	if r.Running {
		r.advance(f)
	}
	back := rewind.Reader(r.Controls)
	switch {
	case r.now().Fate == home:
	case restart.Reader(r.Controls).Pressed():
		r.backToStart()
	case back.Held() || back.Pressed():
		r.Rewinds += back.Presses()
		r.goTo(max(r.Now-rewindPace, 0))
	case toggle.Reader(r.Controls).Pressed() && r.Running:
		r.goTo(r.Now)
	case toggle.Reader(r.Controls).Pressed() && !r.over():
		r.setOff()
	}
	if r.Running || back.Held() {
		r.Eye.Position = r.Eye.Position.Lerp(framed(r.now().Sled.Position.Add(lookAhead)), min(f.Per(9), 1))
	}
	r.Scarf.Pin(0, r.neck())
}

func (r *ride) neck() geom.Vec2 { return r.Rider.Actor().Transform().World().Point(neck) }

// over reports whether the only way on is back.
func (r *ride) over() bool { return r.Now >= longestRide || r.now().Sled.Position.Y > world.Max().Y }

// advance notes what the world's step did.
func (r *ride) advance(f scene.Frame) {
	before := r.now()
	now := moment{Sled: motionOf(r.Sled), Rider: motionOf(r.Rider), Fate: before.Fate, Taken: before.Taken}
	for i, star := range stars {
		if bit := uint8(1) << i; now.Taken&bit == 0 && now.Fate == seated && star.Dist(now.Rider.Position) < starReach {
			now.Taken |= bit
			audio.Play(r.Scene(), starSound)
			particle.Play(r.Scene(), star, sparkle)
		}
	}
	drag := airDrag
	switch {
	case now.Fate == home:
		drag = braking
	case now.Fate == seated && (touches(r.Rider) || now.Sled.Position.Y > world.Max().Y):
		now.Fate = thrown
		r.Crashes++
		_ = actors.World(r.Scene()).Remove(r.Seat) // it is there while the rider is seated
		audio.Play(r.Scene(), crashSound)
		particle.Play(r.Scene(), now.Rider.Position, puff)
	case now.Fate == seated && now.Sled.Position.X > finishLine && touches(r.Sled):
		now.Fate = home
		audio.Play(r.Scene(), homeSound)
		particle.Play(r.Scene(), geom.V(finishLine, 640), confetti)
	}
	r.throwPowder(now.Sled, now.Sled.Velocity.Dist(before.Sled.Velocity))
	now.Sled.Velocity = now.Sled.Velocity.Scale(max(1-f.Per(drag), 0))
	r.Sled.SetVelocity(now.Sled.Velocity)
	r.History, r.Now = append(r.History, now), r.Now+1
	if r.over() {
		r.goTo(r.Now)
	}
}

// goTo halts the sled at a moment of its history.
func (r *ride) goTo(step int) {
	r.Now, r.Running = step, false
	put(r.Sled, r.now().Sled)
	put(r.Rider, r.now().Rider)
}

func (r *ride) backToStart() {
	r.goTo(0)
	for _, t := range [...]*scene.Transform{r.Sled.Actor().Transform(), r.Rider.Actor().Transform()} {
		t.Teleport(t.Position)
	}
	r.Eye.Teleport(framed(start.Add(lookAhead)))
	old := r.Scarf
	r.Scarf = addScarf(r.Scene(), r.neck())
	if old != nil {
		old.Actor().Dispose()
	}
}

func (r *ride) setOff() {
	r.History, r.Running = r.History[:r.Now+1], true
	r.Sled.SetEnabled(true)
	r.Rider.SetEnabled(true)
	audio.Play(r.Scene(), pushSound)
	if r.now().Fate != seated {
		return
	}
	var err error
	r.Seat, err = actors.World(r.Scene()).Add(physics.Joint{Kind: physics.Weld, A: r.Sled.ID(), B: r.Rider.ID(), AnchorA: seat})
	if err != nil {
		panic(err)
	}
}

func motionOf(b *actors.Body) motion {
	t := b.Actor().Transform()
	return motion{physics.Pose{Position: t.Position, Angle: t.Rotation}, b.Velocity(), b.Spin()}
}

func put(b *actors.Body, m motion) {
	b.SetEnabled(false)
	t := b.Actor().Transform()
	t.Position, t.Rotation = m.Position, m.Angle
	b.SetVelocity(m.Velocity)
	b.SetSpin(m.Spin)
}

func touches(b *actors.Body) bool {
	for range b.Contacts() {
		return true
	}
	return false
}
