package save_test

import (
	"errors"
	"image"
	"image/color"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/grid"
	"github.com/troupe2d/troupe/core/input"
	"github.com/troupe2d/troupe/core/internal/faulttest"
	"github.com/troupe2d/troupe/core/random"
	"github.com/troupe2d/troupe/core/save"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/core/ui"
)

// box is a component that holds anything.
type box[T any] struct {
	scene.Base
	Value T
}

// carry saves a game that holds a From, loads that in one whose box holds a To, and
// returns the load's error. Check is called on arrival.
func carry[From, To any](t *testing.T, fill func(*game.Stage) From, register func(*rig), check func(*rig, To)) (err error) {
	t.Helper()
	var data []byte
	var sum string
	a := newRig(t, game.Options{}, func(s *game.Stage) { s.Spawn(&box[From]{Value: fill(s)}) })
	b := newRig(t, game.Options{}, nil)
	save.Register[box[From]](a, "box")
	save.Register[box[To]](b, "box")
	if register != nil {
		register(a)
		register(b)
	}
	a.play(func() { data, sum = a.snapshot(), a.Checksum() })
	b.play(func() {
		arrival := ""
		if err = b.restore(data, func() { arrival = b.Checksum() }); err != nil {
			return
		}
		if reflect.TypeFor[From]() == reflect.TypeFor[To]() {
			faulttest.Equal(t, arrival, sum)
		}
		check(b, only[*box[To]](b).Value)
	})
	return err
}

type link struct {
	Value int
	Next  *link
}

type inherited struct{ Level, Small int }

type plain struct {
	inherited
	Small        int8
	Big          uint64
	Flag         bool
	Single       float32
	Complex      complex128
	Names        [2]string
	Rows         [][]int16
	None, Empty  []string
	Stock        map[string][]float64
	Places       map[geom.Vec2]*link
	Ring, Chain  *link
	Mixed        []any
	Cells        *grid.Grid[uint8]
	When         time.Time
	Font         asset.Font
	Keyed        asset.Image
	Action       input.Axis[geom.Vec2]
	secret       int `troupe:"store"`
	Cache, Spare int `troupe:"-"`
}

func somePlain(*game.Stage) plain {
	v := plain{
		inherited: inherited{-3, 4}, Small: -128, Big: math.MaxUint64, Flag: true, Single: math.SmallestNonzeroFloat32, Complex: 1 - 2i,
		Names: [2]string{"ré\x00", "\xff"}, Rows: [][]int16{{-1, 2}, nil, {}}, Empty: []string{},
		Stock: map[string][]float64{"a": {0.1, math.Inf(-1)}, "": nil}, Ring: &link{Value: 1},
		Mixed: []any{nil, 1, "two", uint8(3), link{Value: 4}, &link{Value: 5}, (*link)(nil)},
		Cells: grid.FromRows([][]uint8{{1, 2, 3}, {4, 5, 6}}), When: time.Date(2020, 2, 29, 1, 2, 3, 4, time.UTC),
		Font: asset.FontFile("a.ttf", "b.ttf"), Keyed: asset.ImageFile("a.png").WithColorKey(color.NRGBA{R: 255}),
		Action: input.Axis2D("Aim").Unnormalized(), secret: 6,
	}
	v.Ring.Next = &link{2, v.Ring}
	v.Places = map[geom.Vec2]*link{geom.V(1, 2): v.Ring, {}: nil}
	for i := range 3000 { // far past the limit on nesting
		v.Chain = &link{i, v.Chain}
	}
	return v
}

func TestPlainDataComesBackEqual(t *testing.T) {
	faulttest.OK(t, carry(t, func(s *game.Stage) plain {
		v := somePlain(s)
		v.Cache = 7
		return v
	}, func(r *rig) { save.Register[link](r, "link") }, func(_ *rig, got plain) {
		if !reflect.DeepEqual(got, somePlain(nil)) {
			t.Errorf("got %+v", got)
		}
		faulttest.Equal(t, got.Ring.Next.Next, got.Ring)
		faulttest.Equal(t, got.Places[geom.V(1, 2)], got.Ring)
	}))
}

func TestFloatsKeepEveryBit(t *testing.T) {
	type floats struct {
		One   float64
		Many  []float64
		Small float32
	}
	const nan, negativeZero, smallNaN = 0xfff0_0000_0000_0123, 1 << 63, 0x7f80_0001
	faulttest.OK(t, carry(t, func(*game.Stage) floats {
		return floats{math.Float64frombits(nan), []float64{math.Float64frombits(negativeZero)}, math.Float32frombits(smallNaN)}
	}, nil, func(_ *rig, got floats) {
		faulttest.Equal(t, [...]uint64{math.Float64bits(got.One), math.Float64bits(got.Many[0])}, [...]uint64{nan, negativeZero})
		faulttest.Equal(t, math.Float32bits(got.Small), smallNaN)
	}))
}

func TestPointersFindTheirLikeInTheNewGame(t *testing.T) {
	type pointers struct {
		Child, Gone, Loose *scene.Actor
		Body, GoneBody     *scene.Transform
		Diary              *diary
		Loot, Own          *random.Stream
		Scene              *scene.Scene
		Game               *game.Game
	}
	faulttest.OK(t, carry(t, func(s *game.Stage) (p pointers) {
		p.Child = s.Spawn(scene.At(1, 2)).SetID("child")
		parent := s.Spawn(scene.At(10, 20)).SetID("parent")
		s.Spawn().SetID("elder").SetParent(parent)
		p.Child.SetParent(parent).Transform().Scale = geom.Vec2{}
		parent.SetEnabled(false)
		p.Gone, p.Loose = s.Spawn(scene.At(5, 6)), scene.NewActor(scene.At(7, 8)).SetID("loose")
		p.Body, p.GoneBody = p.Child.Transform(), p.Gone.Transform()
		p.Gone.Dispose()
		p.Diary, p.Loot, p.Own = scene.Global[diary](s), s.Random("loot"), random.New(5).Stream("own")
		p.Diary.Sum, p.Scene, p.Game = 12, s.Scene, s.Game()
		p.Own.Uint64()
		return p
	}, func(r *rig) { save.Register[diary](r, "diary") }, func(r *rig, p pointers) {
		s, own := r.Current(), random.New(5).Stream("own")
		own.Uint64()
		for i, holds := range []bool{
			p.Child == s.Find("child"), p.Body == p.Child.Transform(), p.Body.WorldPosition() == geom.V(11, 22), p.Body.Scale == geom.Vec2{},
			p.Child.Enabled(), !p.Child.Active(), slices.Equal(slices.Collect(s.Find("parent").Children()), []*scene.Actor{s.Find("elder"), p.Child}),
			p.Gone.Disposed(), p.GoneBody.Disposed(), p.GoneBody.Position == geom.V(5, 6), s.Spawn().ID() == "actor-6",
			p.Loose.Scene() == nil, s.Add(p.Loose) == s.Find("loose"), p.Loose.Transform().Position == geom.V(7, 8),
			p.Diary == scene.Global[diary](r), p.Diary.Sum == 12, p.Loot == s.Random("loot"), p.Own.Uint64() == own.Uint64(),
			p.Scene == s.Scene, p.Game == r.Game,
		} {
			if !holds {
				t.Errorf("claim %d is false", i)
			}
		}
	}))
}

func TestArtComesBackAsACopyUnlessItIsShared(t *testing.T) {
	type art struct {
		Frame, Pixels  graphics.Picture
		Canvas, Second asset.Image
	}
	canvas, dot := asset.Canvas("map", 3, 2), image.NewRGBA(image.Rect(0, 0, 1, 1))
	copy(dot.Pix, []byte{1, 2, 3, 4})
	fill := func(*game.Stage) art {
		return art{sheet.Named("rock"), graphics.Whole(asset.ImageOf("dot", dot)), canvas, canvas}
	}
	faulttest.OK(t, carry(t, fill, nil, func(_ *rig, got art) {
		region, err := got.Frame.Region(image.Pt(32, 8))
		faulttest.OK(t, err)
		faulttest.Equal(t, region.Rect, image.Rect(8, 0, 16, 8))
		faulttest.Equal(t, string(got.Pixels.Image().Pixels().Pix), "\x01\x02\x03\x04")
		faulttest.Equal(t, got.Canvas.IsCanvas() && got.Canvas.Size() == image.Pt(3, 2) && got.Canvas == got.Second && got.Canvas != canvas, true)
	}))
	faulttest.OK(t, carry(t, fill, func(r *rig) {
		save.Share(r, "things", sheet)
		save.ShareImage(r, "map", canvas)
	}, func(_ *rig, got art) {
		faulttest.Equal(t, got.Frame, sheet.Frame(1))
		faulttest.Equal(t, got.Canvas, canvas)
	}))
}

func TestTheChecksumCannotTellSharedValuesFromCopies(t *testing.T) {
	sum := func(second func(first *link) *link) (sum string) {
		r := newRig(t, game.Options{}, func(s *game.Stage) {
			first := &link{1, &link{Value: 2}}
			s.Spawn(&box[[2]*link]{Value: [2]*link{first, second(first)}})
		})
		r.play(func() { sum = r.Checksum() })
		return sum
	}
	faulttest.Equal(t, sum(func(first *link) *link { return first }), sum(func(*link) *link { return &link{1, &link{Value: 2}} }))
}

func TestFieldsMayComeGoMoveAndWiden(t *testing.T) {
	type before struct {
		Gone       map[string]*link
		Lives      uint8
		Path       []int8
		Slots      [1]string
		Name, Coin string
	}
	type after struct {
		Title string `troupe:"as=Name"`
		New   int
		Path  []float64
		Slots [2]string
		Lives int
	}
	faulttest.OK(t, carry(t, func(*game.Stage) before {
		return before{map[string]*link{"a": {}}, 200, []int8{-1, 2}, [1]string{"key"}, "Ada", "gold"}
	}, nil, func(_ *rig, got after) {
		if want := (after{"Ada", 0, []float64{-1, 2}, [2]string{"key"}, 200}); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}))
}

func TestAValueThatNoLongerFitsIsRefused(t *testing.T) {
	for _, err := range []error{
		carry(t, func(*game.Stage) int { return 300 }, nil, func(*rig, uint8) {}),
		carry(t, func(*game.Stage) float64 { return 0.5 }, nil, func(*rig, int) {}),
		carry(t, func(*game.Stage) string { return "" }, nil, func(*rig, bool) {}),
		carry(t, func(*game.Stage) []int { return []int{1, 2} }, nil, func(*rig, [1]int) {}),
	} {
		faulttest.Is(t, err, fault.BadData)
		mentions(t, err, "test.save", ".Value", "save.Migrate")
	}
}

func TestMigrationsAndRetirementsOpenEarlierSaves(t *testing.T) {
	type heroThen struct {
		scene.Base
		Health string
		Coins  int
		Pet    *scene.Actor
	}
	type hero struct {
		scene.Base
		Health, Coins int
		Pet           *scene.Actor
	}
	type purse struct{ Cents int }
	var data []byte
	a := newRig(t, game.Options{}, func(s *game.Stage) {
		h := &heroThen{Health: "***", Coins: 9, Pet: s.Spawn().SetID("pet")}
		s.Spawn(&box[int]{}, h, &box[*heroThen]{Value: h})
		h.SetEnabled(false)
		scene.Global[link](s).Value = 4
	})
	save.Register[heroThen](a, "hero")
	save.Register[box[int]](a, "relic")
	save.Register[box[*heroThen]](a, "fan")
	save.Register[link](a, "money")
	a.play(func() { data = a.snapshot() })

	var refusal error
	b := newRig(t, game.Options{}, nil)
	save.Register[hero](b, "hero/2")
	save.Register[box[*hero]](b, "fan")
	save.Register[purse](b, "purse")
	save.Migrate(b, "hero", func(old *struct{ Health string }, now *hero) error {
		now.Health = len(old.Health)
		return refusal
	})
	save.Migrate(b, "money", func(old *link, now *purse) error {
		now.Cents = 100 * old.Value
		return nil
	})
	b.play(func() {
		mentions(t, b.restore(data, nil), `"relic"`, "not registered")
		save.Retire(b, "relic")
		refusal = errors.New("too old")
		faulttest.Is(t, b.restore(data, nil), refusal)
		refusal = nil
		faulttest.OK(t, b.restore(data, nil))
		h := only[*hero](b)
		if h.Health != 3 || h.Coins != 9 || h.Pet != b.Current().Find("pet") || h.Enabled() || only[*box[*hero]](b).Value != h {
			t.Errorf("got %+v", h)
		}
		faulttest.Equal(t, scene.Global[purse](b).Cents, 400)
	})
}

func TestWhatCannotBeSavedIsAnErrorThatNamesIt(t *testing.T) {
	type tree struct{ Kids []tree }
	for _, c := range []struct {
		setup func(*game.Stage)
		want  []string
	}{
		{func(s *game.Stage) { s.Spawn(&box[int]{}) }, []string{"save.Register[save_test.box[int]]"}},
		{func(s *game.Stage) { scene.Global[link](s) }, []string{"save.Register[save_test.link]"}},
		{func(s *game.Stage) { s.Spawn(&box[any]{Value: geom.V(1, 2)}) }, []string{"field Value", "save.Register[geom.Vec2]"}},
		{func(s *game.Stage) { s.Spawn(&box[*ui.Node]{Value: ui.Row()}) }, []string{"field Value", "ui.Node has no stored field"}},
		{func(s *game.Stage) {
			loop := make([]tree, 1)
			loop[0].Kids = loop
			s.Spawn(&box[[]tree]{Value: loop})
		}, []string{"holds itself"}},
	} {
		r := newRig(t, game.Options{}, c.setup)
		save.Register[box[any]](r, "any")
		save.Register[box[*ui.Node]](r, "node")
		save.Register[box[[]tree]](r, "tree")
		r.play(func() {
			mentions(t, r.Snapshot(nil).Err(), c.want...)
			faulttest.Equal(t, len(r.reported), 1)
		})
	}
}

func TestNamesAndTypesAreRegisteredOnce(t *testing.T) {
	r := newRig(t, game.Options{}, nil)
	save.Register[link](r, "link")
	save.Register[link](r, "link")
	faulttest.Panics(t, fault.Duplicate, func() { save.Register[link](r, "other") })
	faulttest.Panics(t, fault.Duplicate, func() { save.Register[diary](r, "link") })
	faulttest.Panics(t, fault.Duplicate, func() { save.Retire(r, "troupe.Transform") })
	faulttest.Panics(t, fault.InvalidValue, func() { save.Register[*diary](r, "diary") })
	faulttest.Panics(t, fault.InvalidValue, func() { save.Register[diary](r, "") })
}

func TestALargePlainMapMakesASmallSave(t *testing.T) {
	r := newRig(t, game.Options{}, func(s *game.Stage) {
		s.Spawn(tilemap.New(tilemap.FromSheet(sheet), tilemap.Layout{Width: 8, Height: 8}, grid.New[tilemap.Tile](1024, 1024)))
	})
	r.play(func() {
		if size := len(r.snapshot()); size > 16<<10 {
			t.Errorf("a million equal cells took %d bytes", size)
		}
	})
}
