package rendererport

import (
	"slices"

	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/life"
	"github.com/troupe2d/troupe/core/particle"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/tilemap"
	"github.com/troupe2d/troupe/core/tiling"
)

// presentation keeps a visual for each drawn component of one scene.
type presentation struct {
	renderer *renderer
	scene    *scene.Scene
	lifetime life.Lifetime

	visuals  []*visual // back to front
	arrivals []*visual // not yet in visuals
	joined   []*visual // both, oldest first: much as they and their components lie in memory
	movers   []mover   // reorder's scratch space
	serial   uint64
	ySorted  graphics.LayerMask
	fraction float64
	marked   float64 // the scene's time at the last Mark
	lag      float64 // how far what is drawn is behind the scene's time

	tileLayers []*visual // those of the visuals that are tilemaps
	tileRows   tileRows

	held      map[*sharedImage]int
	fonts     []*fontLease
	preloads  []*preload
	sprayArt  map[graphics.Picture]*sprayArt
	readiness port.Readiness
}

func (r *renderer) Prepare(s *scene.Scene) port.Presentation {
	p := &presentation{renderer: r, scene: s, held: map[*sharedImage]int{}, fraction: 1}
	if r.closed || s.Disposed() {
		_ = p.lifetime.Dispose() // it has no cleanups yet
		return p
	}
	p.marked = s.Clock().Now()
	r.presentations = append(r.presentations, p)
	scene.Watch(s, &p.lifetime, p.notice)
	return p
}

// notice makes the visual for a component that has joined the scene, if it has one.
func (p *presentation) notice(c scene.Component) {
	switch c := c.(type) {
	case *graphics.Renderable:
		p.add(&visual{renderable: c, transform: c.Actor().Transform(), actor: c.Actor(), figure: new(figure)})
	case *tilemap.Map:
		p.add(&visual{actor: c.Actor(), custom: &tileLayer{palette: palette{tilemap: c}}})
	case *tilemap.Backdrop:
		p.add(&visual{actor: c.Actor(), custom: &backdropLayer{backdrop: c}})
	case *tiling.Map:
		p.add(&visual{actor: c.Actor(), custom: colorLayer{c}})
	case *particle.Emitter:
		p.add(&visual{actor: c.Actor(), custom: &spray{emitter: c}})
	case graphics.Drawer:
		p.add(&visual{actor: c.Actor(), custom: &sketch{drawer: c, pen: new(graphics.Pen)}})
	}
}

func (p *presentation) add(v *visual) {
	p.serial++
	v.serial, v.unsorted = p.serial, true
	p.arrivals, p.joined = append(p.arrivals, v), append(p.joined, v)
}

func (p *presentation) Sync(fraction float64) port.Readiness {
	if p.lifetime.Disposed() {
		return port.Readiness{}
	}
	p.beginSync()
	p.fraction, p.lag = fraction, max(0, (1-fraction)*(p.scene.Clock().Now()-p.marked))
	ySorted := graphics.SortedByY(p.scene)
	resort := ySorted != p.ySorted
	p.ySorted = ySorted

	changed, anyGone := len(p.arrivals) > 0, false
	for _, v := range p.joined {
		if v.renderable != nil {
			p.syncFigure(v)
		} else {
			p.syncCustom(v)
		}
		if byY := ySorted.Has(v.layer); v.stale || resort || byY && v.nested {
			p.rank(v)
		} else if byY && (v.moving || v.shifted) {
			v.rankByY()
		}
		v.shifted = false
		changed, anyGone = changed || v.unsorted, anyGone || v.gone
	}
	if anyGone {
		p.joined = slices.DeleteFunc(p.joined, func(v *visual) bool { return v.gone })
	}
	if changed || anyGone {
		p.reorder()
	}
	return p.endSync()
}

// beginSync takes in the loads that have ended.
func (p *presentation) beginSync() {
	p.renderer.images.poll()
	p.renderer.typesetter.fonts.poll()
	p.readiness = port.Readiness{}
}

// endSync starts the loads that are now wanted, and frees what no longer is.
func (p *presentation) endSync() port.Readiness {
	p.settlePreloads()
	p.expireSprayArt()
	images := p.renderer.images
	images.sweep()
	p.readiness.Images = len(p.held)
	for _, img := range images.loading {
		if p.held[img] > 0 {
			p.readiness.Loading++
		}
	}
	p.settleFonts()
	return p.readiness
}

func (p *presentation) Mark() {
	p.marked = p.scene.Clock().Now()
	for _, v := range p.joined {
		if v.shown && v.transform != nil {
			v.mark()
		}
	}
}

// discard releases what a visual holds.
func (p *presentation) discard(v *visual) {
	if v.gone {
		return
	}
	v.gone, v.shown = true, false
	if v.custom != nil {
		v.custom.release(p)
	} else {
		p.release(&v.figure.wanted)
		p.release(&v.figure.showing)
		p.releaseLabel(v.figure.label)
	}
}

func (p *presentation) Close() {
	if p.lifetime.Disposed() {
		return
	}
	_ = p.lifetime.Dispose() // its one cleanup only stops the watching
	for _, v := range slices.Concat(p.visuals, p.arrivals) {
		p.discard(v)
	}
	p.visuals, p.arrivals, p.joined = nil, nil, nil
	for _, h := range p.preloads {
		p.endPreload(h)
	}
	for _, art := range p.sprayArt {
		p.release(&art.lease)
	}
	p.closeText()
	r := p.renderer
	r.images.sweep()
	r.presentations = slices.DeleteFunc(r.presentations, func(other *presentation) bool { return other == p })
	if r.adoptImages() { // this may have held the frames that they lack
		r.renew(nil)
	}
}
