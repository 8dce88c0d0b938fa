package particle

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// dice is an emitter's own random stream, a SplitMix64. The engine's streams are
// state, so none of those will do.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// stir makes all that follows depend on a word.
func (d *dice) stir(word uint64) { *d = dice(d.next() ^ word) }

func (d *dice) float() float64 { return geom.Mul(float64(d.next()>>11), 1.0/(1<<53)) }

func (d *dice) pick(r Range) float64 { return r.Min + geom.Mul(r.Max-r.Min, d.float()) }

func (d *dice) heading() geom.Vec2 { return geom.Heading(geom.Mul(2*math.Pi, d.float())) }
