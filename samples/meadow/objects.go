package meadow

import (
	"errors"
	"slices"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/audio"
	"github.com/troupe2d/troupe/core/collide"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/tiled"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

// The collision layers. Tiles are on the default one.
const (
	ramblerLayer = collide.DefaultLayer << (1 + iota)
	objectLayer
)

func sensor(shape collide.Shape) *collide.Collider {
	return collide.Trigger(shape).SetLayer(objectLayer).SetMask(ramblerLayer)
}

// gem goes into the rambler's bag at a touch.
type gem struct {
	scene.Base
	Which find
}

func addGem(s *game.Stage, o tiled.Object, mapName string) error {
	which := find{mapName, o.ID}
	if !slices.Contains(scene.Global[progress](s).Found, which) {
		// A tile object's actor comes with the picture and animation that the editor shows.
		s.Add(o.Actor().Add(sensor(collide.Circle(7)).SetOffset(0, 8), &gem{Which: which}))
	}
	return nil
}

func (g *gem) Start() {
	scene.Require[*collide.Collider](g.Actor()).OnEnter(g, func(c collide.Contact) {
		particle.Play(g.Scene(), g.Actor().Transform().Position, sparkle)
		scene.Require[*graphics.Renderable](c.Other.Actor()).Flash(gold, 0.35)
		all := scene.Global[progress](g.Scene())
		all.Found = append(all.Found, g.Which)
		audio.Play(g.Scene(), gemSound)
		g.Actor().Dispose()
	})
}

// door leads to the place that its object's properties name.
type door struct {
	scene.Base
	To      place
	Entered bool
}

func addDoor(s *game.Stage, o tiled.Object) error {
	to, hasMap := o.Properties.Text("map")
	entrance, hasEntrance := o.Properties.Text("entrance")
	if !hasMap || !hasEntrance {
		return errors.New(`a door needs the properties "map" and "entrance"`)
	}
	s.Add(o.Actor().Add(sensor(collide.Box(o.Size.X, o.Size.Y)), &door{To: place{to, entrance}}))
	return nil
}

func (d *door) Start() {
	scene.Require[*collide.Collider](d.Actor()).OnEnter(d, func(c collide.Contact) {
		d.Entered = true
		scene.Global[progress](d.Scene()).Doors++
		c.Other.Actor().SetEnabled(false) // this scene plays on while it fades
	})
}

// Update asks for the change in every step, since a request is not part of the
// state and Entered is. Equal requests merge.
func (d *door) Update(scene.Frame) {
	if d.Entered {
		explore.Go(game.StageOf(d.Scene()).Game(), d.To).Fade(kit.FadeSeconds)
	}
}

func addGlow(s *game.Stage, o tiled.Object) error {
	tint, ok := o.Properties.Color("color")
	if !ok {
		return errors.New(`a glow needs the property "color"`)
	}
	light := graphics.Whole(asset.ImageFile("assets/glow.png"))
	s.Add(o.Actor().Add(graphics.Sprite(light).SetColor(tint).SetBlend(graphics.Additive).SetLayer(1), particle.New(motes(tint))))
	return nil
}
