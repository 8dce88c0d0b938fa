package starfall

import (
	"embed"
	"math"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/samples/internal/kit"
)

//go:embed art
var art embed.FS

var (
	nebula     = graphics.Whole(asset.ImageFile("art/nebula.png"))
	craft      = graphics.GridSheet(asset.ImageFile("art/craft.png"), graphics.Grid{Width: 24, Height: 24})
	bossSheet  = graphics.GridSheet(asset.ImageFile("art/boss.png"), graphics.Grid{Width: 88, Height: 52})
	blastSheet = graphics.GridSheet(asset.ImageFile("art/blast.png"), graphics.Grid{Width: 32, Height: 32})

	white, gold, teal, red = graphics.RGB(0xffffff), graphics.RGB(0xfbdd66), graphics.RGB(0x66dcc3), graphics.RGB(0xff5a50)
)

// The rows of craft.
const (
	shipRow = iota
	wispRow
	diverRow
	gunnerRow
	rockRow
	starRow
	boltRow
	orbRow
)

// The depths, back to front. The sky is at 0.
const (
	enemyDepth = 1 + iota
	shipDepth
	blastDepth
	shotDepth
)

func loop(sheet *graphics.Sheet, row int) *graphics.SpriteAnimation {
	return graphics.Animate(sheet, kit.RowClip("loop", row, 10))
}

// sky is a Drawer. Its stars need no state: each one's place follows from the time.
type sky struct{ graphics.Drawing }

func (s *sky) Draw(pen *graphics.Pen) {
	pen.Sprite(nebula, space)
	for i := range 72 {
		near := i % 6 / 2 * (i % 2) // most are far away
		fallen := geom.Mul(s.Scene().Clock().Now(), float64(9+i%5+near*near*22))
		y := math.Mod(float64(i*i*37)+fallen, space.H+8) - 8
		shade := graphics.RGB(0xb0d4ff)
		shade.A = uint8(90 + 50*near)
		pen.Rect(shade, geom.R(float64((i*149+i*i*7)%400), y, 1, float64(1+near*near)))
	}
}

// fleeting ends its actor after a while, and can fade it meanwhile.
type fleeting struct {
	scene.Base
	Life  scene.Delay
	Fades bool
}

func (e *fleeting) Update(f scene.Frame) {
	if e.Life.Tick(f) {
		e.Actor().Dispose()
	} else if e.Fades {
		scene.Require[*graphics.Renderable](e.Actor()).SetOpacity(geom.Clamp(2*e.Life.Remaining, 0, 1))
	}
}

func addBlast(s *scene.Scene, at geom.Vec2, scale float64) {
	playAt(s, blastSound, at).SetPitch(1 / scale)
	particle.Play(s, at, embers)
	s.Spawn(
		&scene.Transform{Position: at},
		graphics.Sprite(blastSheet.Frame(0)).SetScale(scale, scale).SetDepth(blastDepth),
		graphics.Animate(blastSheet, graphics.Clip{Name: "burn", Frames: []int{0, 1, 2, 3, 4, 5, 6, 7}, FPS: 20, Once: true}),
		&fleeting{Life: scene.Wait(0.4)},
	)
}

// addEcho leaves a picture of the ship behind in a dash.
func addEcho(s *scene.Scene, at geom.Vec2) {
	s.Spawn(
		&scene.Transform{Position: at},
		graphics.Sprite(craft.Frame(0)).SetColor(teal).SetOpacity(0.4).SetBlend(graphics.Additive).SetDepth(enemyDepth),
		&fleeting{Life: scene.Wait(0.2), Fades: true},
	)
}
