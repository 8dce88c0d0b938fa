package rendererport

import (
	"context"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/graphics"
	"github.com/troupe2d/troupe/core/port"
)

var _ port.Reloader = (*renderer)(nil)

// savedFiles are paths as the disk spells them, which a game on Windows or macOS need not.
type savedFiles []string

func (s savedFiles) has(path string) bool {
	return slices.ContainsFunc(s, func(saved string) bool { return strings.EqualFold(saved, path) })
}

// Reload reads on the loop, so that an atlas's image changes in the same frame as its sheet.
func (r *renderer) Reload(paths []string) (failures []error) {
	saved := savedFiles(paths)
	for source, img := range r.images.entries {
		if source.Size() != (image.Point{}) || !saved.has(source.Name()) {
			continue
		}
		var err error
		if img.newer, err = r.images.decoder.load(context.Background(), source.Name()); err != nil {
			failures = append(failures, err)
			continue
		}
		if key, ok := source.ColorKey(); ok {
			clearColor(img.newer, key)
		}
		if err := r.misfit(img); err != nil {
			failures = append(failures, fault.Wrap(fault.OutOfBounds, err, "image %q is now too small for what is shown of it", source.Name()))
		}
	}
	for path, f := range r.typesetter.fonts.entries {
		if saved.has(path) {
			if err := r.typesetter.reload(f); err != nil {
				failures = append(failures, err)
			}
		}
	}
	r.adoptImages()
	r.renew(saved)
	slices.SortFunc(failures, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return failures
}

// adoptImages gives each image its newer pixels, once they have every frame that is
// held. It reports whether any has changed, in which case renew must follow.
func (r *renderer) adoptImages() (changed bool) {
	for _, img := range r.images.entries {
		if img.newer == nil || r.misfit(img) != nil {
			continue
		}
		if img.pending && img.cancel != nil {
			img.cancel()
		}
		for _, cut := range img.cutouts {
			r.images.freeCutout(cut)
		}
		clear(img.cutouts)
		img.pixels, img.size, img.newer = img.newer, img.newer.Rect.Size(), nil
		img.pending, img.result, changed = false, nil, true
	}
	return changed
}

// misfit returns why an image's newer pixels cannot stand in for its present ones.
func (r *renderer) misfit(img *sharedImage) (err error) {
	check := func(picture graphics.Picture) {
		if err == nil && picture.Image() == img.source {
			_, err = picture.Region(img.newer.Rect.Size())
		}
	}
	for _, p := range r.presentations {
		p.eachHold(func(l *lease) {
			if l.cutout != nil {
				check(l.picture)
			}
		}, func(t *tileLayer) {
			for _, art := range slices.AppendSeq(slices.Clone(t.plain), maps.Values(t.others)) {
				for i := 0; art != nil && i < len(art.pictures); i++ {
					check(art.pictures[i])
				}
			}
		})
	}
	return err
}

// eachHold visits all that holds an image.
func (p *presentation) eachHold(onLease func(*lease), onTiles func(*tileLayer)) {
	for _, v := range slices.Concat(p.visuals, p.arrivals) {
		if v.gone {
			continue
		}
		switch custom := v.custom.(type) {
		case nil:
			onLease(&v.figure.wanted)
			onLease(&v.figure.showing)
		case *backdropLayer:
			onLease(&custom.lease)
		case *sketch:
			for _, l := range custom.leases {
				onLease(&l.lease)
			}
		case *tileLayer:
			onTiles(custom)
		}
	}
	for _, h := range p.preloads {
		onLease(&h.lease)
	}
	for _, art := range p.sprayArt {
		onLease(&art.lease)
	}
}

// renew has everything cut its pictures and set its text again by the next Sync, and
// has what failed try again if its file is among those saved.
func (r *renderer) renew(saved savedFiles) {
	for _, p := range r.presentations {
		retry := func(l *lease) bool { return l.err != nil && (!l.broken || saved.has(l.picture.Image().Name())) }
		p.eachHold(func(l *lease) {
			if retry(l) {
				*l = p.acquire(l.picture)
			}
			l.cutout = nil
		}, func(t *tileLayer) {
			for i := range t.leases {
				if l := &t.leases[i]; retry(l) {
					*l = p.acquire(l.picture)
					t.images[l.picture.Image()] = l.image
				}
			}
			t.forgetArt()
		})
		for _, v := range slices.Concat(p.visuals, p.arrivals) {
			v.revision = 0 // which no Renderable has
		}
		for _, l := range p.fonts {
			if l.file.err != nil && saved.has(l.file.path) {
				l.file, l.reported = r.typesetter.fonts.hold(l.file.path), false
			}
		}
	}
}

// forgetArt has every tile learnt again.
func (t *tileLayer) forgetArt() {
	if t.loaded {
		t.palette = palette{tilemap: t.tilemap, images: t.images, others: t.others}
		clear(t.others)
		t.ready, t.doubted, t.kept, t.badErr = false, true, nil, nil
	}
}

// reload gives a font file its newer face, or returns why it cannot.
func (t *typesetter) reload(f *fontFile) error {
	newer := loadFont(context.Background(), t.fonts.assets, f.path, t.fonts.limit)
	if newer.err != nil {
		return newer.err
	}
	f.cancel()
	t.glyphs.evict(func(key glyphKey, _ *glyph) bool { return key.face == f.face })
	f.face, f.result = newer.face, nil
	t.fonts.revision++
	return nil
}
