package reference

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/troupe2d/troupe/conformance"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/ui"
	"github.com/troupe2d/troupe/hosts/headless"
)

// mirrored is the headless host with the simplest port.Mirror: a list of the nodes.
type mirrored struct {
	*headless.Host
	driver *driver
}

func (m mirrored) MirrorUI(nodes []port.Node) { m.driver.nodes = slices.Clone(nodes) }

func (m mirrored) Run(config port.Config, loop port.Loop) error {
	return m.Host.Run(config, assisted{loop, m.driver})
}

// assisted adds what the screen reader has asked for to each frame's events.
type assisted struct {
	port.Loop
	driver *driver
}

func (a assisted) Frame(tick port.Tick) bool {
	tick.Events, a.driver.asked = slices.Concat(tick.Events, a.driver.asked), nil
	return a.Loop.Frame(tick)
}

func (d *driver) Read(context.Context) (items []conformance.Item, _ error) {
	inside := map[int]int{} // the depth of each node's children
	for _, n := range d.nodes {
		item := conformance.Item{
			Role: n.Role, Depth: inside[n.Parent], Name: n.Name, Value: n.Text, Bounds: n.Bounds,
			Focused: n.Focused, Disabled: n.Disabled, Checked: n.Checked,
		}
		switch n.Role {
		case ui.RoleLabel:
			item.Name, item.Value = n.Text, ""
		case ui.RoleSlider, ui.RoleProgress:
			item.Value = strconv.FormatFloat(n.Number, 'f', -1, 64)
		case ui.RoleScroller, ui.RoleStick:
			item.Role = ui.RoleGroup
		}
		inside[n.ID], items = item.Depth+1, append(items, item)
	}
	return items, nil
}

func (d *driver) Operate(_ context.Context, name string, e port.Event) error {
	i := slices.IndexFunc(d.nodes, func(n port.Node) bool { return n.Name == name })
	if i < 0 {
		return fmt.Errorf("no node is named %q", name)
	}
	e.ID = d.nodes[i].ID
	d.asked = append(d.asked, e)
	return nil
}
