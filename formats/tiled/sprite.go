package tiled

import (
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
)

// Actor returns a detached actor with a Transform at the object's Center, turned
// as it is. For a tile object it also has a Renderable that looks as in the
// editor, and plays the tile's animation.
func (o Object) Actor() *scene.Actor { return o.actorAt(o.Center) }

func (o Object) actorAt(at geom.Vec2) *scene.Actor {
	actor := scene.NewActor(&scene.Transform{Position: at, Rotation: o.Rotation})
	if o.Tile == nil || o.Size.X <= 0 || o.Size.Y <= 0 {
		return actor
	}
	fit := graphics.Stretch
	if o.Tile.set.keepShape {
		fit = graphics.Contain
	}
	offset := o.Center.Sub(at).Rotate(-o.Rotation)
	sprite := graphics.Sprite(o.Tile.Picture).SetSize(o.Size.X, o.Size.Y).SetFit(fit).
		SetOffset(offset.X, offset.Y).SetFlip(o.FlipX, o.FlipY).SetVisible(!o.Hidden).SetLayer(o.drawnOn)
	if l := o.Layer; l != nil {
		sprite.SetColor(l.Tint).SetOpacity(l.Opacity).SetVisible(!o.Hidden && !l.Hidden)
	}
	actor.Add(sprite)

	animation := &tileAnimation{}
	for _, frame := range o.Tile.frames {
		if tile, err := o.Tile.set.tile(int(frame.ID)); err == nil {
			animation.Frames, animation.Pictures = append(animation.Frames, frame), append(animation.Pictures, tile.Picture)
		}
	}
	if len(animation.Frames) > 0 {
		sprite.SetPicture(animation.Pictures[0])
		actor.Add(animation)
	}
	return actor
}

// tileAnimation keeps a tile object in time with the same tile in the map. Unlike
// a clip's, its frames may come from several images.
type tileAnimation struct {
	scene.Base
	Frames   []tilemap.Frame
	Pictures []graphics.Picture
	sprite   *graphics.Renderable
}

func (a *tileAnimation) Attach() { a.sprite = scene.Require[*graphics.Renderable](a.Actor()) }

func (a *tileAnimation) Phase() scene.Phase { return scene.LateUpdate }

func (a *tileAnimation) Update(scene.Frame) {
	a.sprite.SetPicture(a.Pictures[tilemap.Animation{Frames: a.Frames}.At(a.Scene().Clock().Now())])
}
