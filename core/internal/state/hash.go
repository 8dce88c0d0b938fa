package state

import "math"

// Hash is a Sink that makes a 64-bit checksum. Each word passes through a
// one-to-one mix, so changing any single number always changes the sum.
type Hash struct{ sum uint64 }

// Sum returns the checksum so far.
func (h *Hash) Sum() uint64 { return h.sum }

// Uint implements Sink.
func (h *Hash) Uint(word uint64) {
	z := (h.sum + 0x9e3779b97f4a7c15) ^ word
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	h.sum = z ^ z>>29
}

// Float implements Sink. Every NaN counts as the same, since their bits differ
// between CPUs.
func (h *Hash) Float(x float64) {
	if math.IsNaN(x) {
		h.Uint(0x7ff8 << 48)
	} else {
		h.Uint(math.Float64bits(x))
	}
}

// Text implements Sink.
func (h *Hash) Text(s string) {
	h.Uint(uint64(len(s)))
	for i := range len(s) {
		h.Uint(uint64(s[i]))
	}
}
