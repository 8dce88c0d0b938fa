package reference_test

import (
	"context"
	"slices"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/core/port"
)

func (d faultyDriver) Read(ctx context.Context) ([]conformance.Item, error) {
	return d.Driver.(conformance.Assistant).Read(ctx)
}

func (d faultyDriver) Operate(ctx context.Context, name string, e port.Event) error {
	return d.Driver.(conformance.Assistant).Operate(ctx, name, e)
}

func (h faultyHost) MirrorUI(nodes []port.Node) {
	nodes = slices.Clone(nodes)
	for i := range nodes {
		if h.flaw.node != nil {
			h.flaw.node(&nodes[i])
		}
	}
	h.Host.(port.Mirror).MirrorUI(nodes)
}
