package tween

import (
	"math"

	"github.com/troupe2d/troupe/core/geom"
)

// Ease maps the fraction of the time that has passed to the fraction of the way
// covered, which may overshoot. A nil Ease is linear.
//
// The curves here ease in: they start slowly. [Out] and [InOut] give their other forms.
type Ease func(t float64) float64

// Out returns the curve that ends as in starts.
func Out(in Ease) Ease { return func(t float64) float64 { return 1 - in(1-t) } }

// InOut returns the curve that both starts and ends as in starts.
func InOut(in Ease) Ease {
	return func(t float64) float64 {
		if t < 0.5 {
			return float64(in(t+t) / 2)
		}
		return 1 - float64(in(2-t-t)/2)
	}
}

// Linear keeps one speed.
func Linear(t float64) float64 { return t }

// Quad is t squared.
func Quad(t float64) float64 { return float64(t * t) }

// Cubic is t cubed.
func Cubic(t float64) float64 { return float64(t * t * t) }

// Quart is t to the fourth.
func Quart(t float64) float64 { return Quad(Quad(t)) }

// Sine is a quarter of a wave.
func Sine(t float64) float64 { return 1 - geom.Cos(float64(t*(math.Pi/2))) }

// Expo doubles ten times.
func Expo(t float64) float64 { return (geom.Pow(2, float64(10*t)) - 1) / 1023 }

// Circ is a quarter of a circle.
func Circ(t float64) float64 { return 1 - math.Sqrt(max(0, 1-Quad(t))) }

// Back pulls back by a tenth before it goes.
func Back(t float64) float64 {
	const pull = 1.70158
	return float64(Quad(t) * (t + float64(pull*(t-1))))
}

// Elastic swings ever wider, like a spring.
func Elastic(t float64) float64 {
	const period = 0.3
	return float64(Expo(t) * geom.Cos(float64((1-t)*(2*math.Pi/period))))
}

// Bounce is a dropped ball played backwards, so Out(Bounce) is the usual one.
func Bounce(t float64) float64 {
	// In units of the first fall's time, the ball falls for 1 and then makes three
	// hops, each half as long and a quarter as high as the arc before.
	sinceApex, half := float64((1-t)*2.75), 1.0
	for sinceApex > half && half > 0.125 {
		sinceApex -= float64(1.5 * half)
		half = float64(half / 2)
	}
	return Quad(half) - Quad(sinceApex)
}
