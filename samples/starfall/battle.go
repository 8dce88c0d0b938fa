package starfall

import "github.com/troupe2d/troupe/core/scene"

const lullSeconds = 1.4

// waves lists who comes, in order, and the seconds between them.
var waves = [...]struct {
	every   float64
	enemies []species
}{
	{0.4, []species{wisp, wisp, wisp, wisp, wisp, wisp, wisp, wisp}},
	{0.4, []species{rock, diver, rock, diver, diver, rock, diver, wisp, wisp, diver}},
	{0.4, []species{gunner, wisp, wisp, gunner, wisp, wisp, gunner, diver, diver, gunner}},
	{0.3, []species{gunner, rock, gunner, diver, wisp, rock, diver, gunner, wisp, diver, rock, gunner, diver, wisp}},
	{0, []species{mothership}},
}

type outcome uint8

const (
	undecided outcome = iota
	won
	lost
)

// battle sends in the waves, keeps the score and decides the outcome.
type battle struct {
	scene.Base
	Ship    *ship
	Wave    int // from 1; it is 0 before the first
	Sent    int // of this wave's enemies
	Score   int
	Outcome outcome
	Lull    scene.Delay // before the next wave
	Next    scene.Cooldown
}

func (b *battle) Update(f scene.Frame) {
	b.Next.Tick(f)
	switch {
	case b.Outcome != undecided:
	case b.Ship.Hull == 0:
		addBlast(b.Scene(), b.Ship.body.Position, 2)
		b.Ship.Actor().SetEnabled(false) // not disposed, since the HUD and the enemies still look at it
		b.end(lost)
	case b.Lull.Tick(f):
		b.Next, b.Sent = scene.Cooldown{Period: waves[b.Wave].every}, 0
		b.Wave++
	case b.Lull.Running:
	case b.Sent < len(waves[b.Wave-1].enemies):
		if b.Next.Use() {
			b.send()
		}
	case b.leader() != nil:
	case b.Wave < len(waves):
		b.Lull = scene.Wait(lullSeconds)
	default:
		b.Score += 500 * b.Ship.Hull
		for leftover := range scene.All[*shot](b.Scene()) {
			leftover.Actor().Dispose()
		}
		b.end(won)
	}
}

// send brings in the next enemy. The third of each wave carries a star.
func (b *battle) send() {
	kind, x := waves[b.Wave-1].enemies[b.Sent], space.Center().X
	if kind != mothership {
		x = b.Scene().Random("waves").Range(50, space.W-50)
	}
	b.Sent++
	addEnemy(b, kind, x, b.Sent == 3)
}

// leader returns the enemy that has been here longest, or nil.
func (b *battle) leader() *enemy {
	for e := range scene.All[*enemy](b.Scene()) {
		return e
	}
	return nil
}

func (b *battle) end(how outcome) {
	b.Outcome = how
	all := scene.Global[record](b.Scene())
	all.Best = max(all.Best, b.Score)
}
