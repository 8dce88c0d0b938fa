package rendererport

import "time"

// Pacer times a host's frames, and spaces them out when no display does. The
// zero value is ready.
type Pacer struct {
	last, due time.Time
}

// FrameRate returns the rate for a Pacer, given the display's refresh rate or
// zero if that is unknown.
func FrameRate(hidden, unthrottled bool, refresh float64) float64 {
	switch {
	case hidden:
		return 20 // loads go on, without spinning a core
	case unthrottled:
		return 0
	case refresh <= 0:
		refresh = 60
	}
	// Platforms round the display's rate. Just over it, vsync leads where there is any.
	return refresh + 1
}

// Next sleeps as needed to keep to at most rate frames a second, or not at all
// if rate is zero. It returns the seconds since it last returned, which is zero
// the first time.
func (p *Pacer) Next(rate float64) float64 {
	if wait := p.schedule(time.Now(), rate); wait > 0 {
		time.Sleep(wait)
	}
	last := p.last
	p.last = time.Now()
	if last.IsZero() {
		return 0
	}
	return p.last.Sub(last).Seconds()
}

// schedule returns how long a frame that is ready now must wait.
func (p *Pacer) schedule(now time.Time, rate float64) time.Duration {
	if rate <= 0 || p.due.IsZero() {
		p.due = now
		return 0
	}
	interval := time.Duration(float64(time.Second) / rate)
	p.due = p.due.Add(interval)
	// A late frame earns up to half an interval of credit: enough that jitter
	// under vsync causes no sleep, and too little for a burst after a stall.
	if earliest := now.Add(-interval / 2); p.due.Before(earliest) {
		p.due = earliest
	}
	return max(p.due.Sub(now), 0)
}
