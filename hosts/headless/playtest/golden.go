package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
)

// Picture returns the window as the last frame left it.
func (p *Player) Picture() *image.RGBA {
	p.t.Helper()
	if p.driver == nil {
		p.t.Fatalf("there is no picture: the window never opened")
	}
	return p.driver.Pixels()
}

// Golden compares the Picture with testdata/NAME.png, exactly, since the headless
// host draws the same on every CPU. If they differ, it marks the test as failed
// and writes NAME.actual.png and NAME.diff.png beside that file; a later pass
// removes them.
//
// With go test -update, or PLAYTEST_UPDATE=1 in the environment, it writes the
// file instead.
func (p *Player) Golden(name string) {
	p.t.Helper()
	if !filepath.IsLocal(name) {
		p.t.Fatalf("%q cannot name a golden picture: want a path inside testdata", name)
	}
	if err := checkGolden(filepath.Join("testdata", name), p.Picture(), updating()); err != nil {
		p.t.Errorf("golden picture %q (%s): %v", name, p.where(), err)
	}
}

func checkGolden(stem string, got image.Image, update bool) error {
	golden, actual, diff := stem+".png", stem+".actual.png", stem+".diff.png"
	if err := errors.Join(remove(actual), remove(diff)); err != nil {
		return err
	}
	want, err := readPNG(golden)
	var marked image.Image
	if err == nil {
		if marked, err = compare(got, want); err == nil {
			return nil // and an update leaves the file's bytes alone
		}
	}
	if update {
		return writePNG(golden, got)
	}
	written, failure := "\n\tactual:     "+absolute(actual), writePNG(actual, got)
	if marked != nil {
		written, failure = written+"\n\tdifference: "+absolute(diff), errors.Join(failure, writePNG(diff, marked))
	}
	if failure != nil {
		return errors.Join(err, failure)
	}
	return fmt.Errorf("%w\n\twanted:     %s%s\nIf the actual picture is right, run the test again with -update", err, absolute(golden), written)
}

// compare says how two pictures differ, if they do, and shows those pixels in
// magenta over a dim copy of the rest.
func compare(got, want image.Image) (image.Image, error) {
	marked := image.NewNRGBA(got.Bounds().Union(want.Bounds()))
	count, largest, area := 0, uint8(0), image.Rectangle{}
	for y := range marked.Rect.Dy() {
		for x := range marked.Rect.Dx() {
			a, b := colorAt(got, x, y), colorAt(want, x, y)
			if at := image.Pt(x, y); a == b && at.In(got.Bounds()) && at.In(want.Bounds()) {
				grey := a.R/12 + a.G/6 + a.B/12
				marked.SetNRGBA(x, y, color.NRGBA{grey, grey, grey, 255})
				continue
			}
			marked.SetNRGBA(x, y, color.NRGBA{255, 0, 255, 255})
			count, area = count+1, area.Union(image.Rect(x, y, x+1, y+1))
			largest = max(largest, apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
		}
	}
	switch a, b := got.Bounds().Size(), want.Bounds().Size(); {
	case a != b:
		return marked, fmt.Errorf("the picture is %dx%d, and should be %dx%d", a.X, a.Y, b.X, b.Y)
	case count > 0:
		return marked, fmt.Errorf("%d pixels differ, within %v, by up to %d in a channel", count, area, largest)
	}
	return nil, nil
}

// colorAt returns a pixel as a PNG holds it.
func colorAt(picture image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

func readPNG(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s", path)
	} else if err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return picture, nil
}

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, picture), os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}

// remove deletes a file if it is there. It asks first, so that a test can pass in
// a folder that is read-only.
func remove(path string) error {
	if _, err := os.Lstat(path); err != nil {
		return nil
	}
	return os.Remove(path)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
