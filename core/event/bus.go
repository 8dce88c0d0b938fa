package event

// Source is anything with a bus.
type Source interface {
	Events() *Bus
}

// Bus carries events of any kinds. The zero value is ready.
type Bus struct {
	channels []channel
	report   func(error)
	closed   bool
}

// NewBus returns a bus that gives report the failures of its handlers, so that
// they are not lost when an emitter ignores them.
func NewBus(report func(error)) *Bus { return &Bus{report: report} }

// Events returns b, which makes a bus its own [Source].
func (b *Bus) Events() *Bus { return b }

// Dispose cancels every subscription and refuses new ones.
func (b *Bus) Dispose() {
	for i := range b.channels {
		b.channels[i].close()
	}
	b.channels, b.closed = nil, true
}
