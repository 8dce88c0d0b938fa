package conformance

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"sync"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/graphics"
)

// files is a game's assets. A scenario can hold a file back, and so decides when
// each load ends.
type files struct {
	mu             sync.Mutex
	data           map[string][]byte
	gates          map[string]chan struct{}
	opened, closed map[string]int
}

func newFiles() *files {
	return &files{data: map[string][]byte{}, gates: map[string]chan struct{}{}, opened: map[string]int{}, closed: map[string]int{}}
}

// put stores an image as a PNG file, and returns the picture that names it.
func (f *files) put(name string, img image.Image) graphics.Picture {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return f.putBytes(name, data.Bytes())
}

func (f *files) putBytes(name string, data []byte) graphics.Picture {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.data[name] = data
	return graphics.Whole(asset.ImageFile(name))
}

// putHeld is put for a file that does not open until release.
func (f *files) putHeld(name string, img image.Image) graphics.Picture {
	picture := f.put(name, img)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.gates[name] = make(chan struct{})
	return picture
}

func (f *files) release(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	close(f.gates[name])
	delete(f.gates, name)
}

// openAll frees the loads that are still held back.
func (f *files) openAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, gate := range f.gates {
		close(gate)
	}
	clear(f.gates)
}

// opens counts the attempts to open a file.
func (f *files) opens(name string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.opened[name]
}

func (f *files) closes(name string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.closed[name]
}

func (f *files) Open(name string) (fs.File, error) {
	f.mu.Lock()
	f.opened[name]++
	gate := f.gates[name]
	data, ok := f.data[name]
	f.mu.Unlock()
	if gate != nil {
		<-gate
	}
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return file{bytes.NewReader(data), f, name}, nil
}

type file struct {
	*bytes.Reader
	files *files
	name  string
}

func (file) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }

func (f file) Close() error {
	f.files.mu.Lock()
	defer f.files.mu.Unlock()
	f.files.closed[f.name]++
	return nil
}

// awaitOpen waits until a load has asked for the file.
func (t *trial) awaitOpen(name string) {
	t.until("a load of "+name, func() bool { return t.files.opens(name) > 0 })
}

// deliver releases a held file, and waits until its load is done with it.
func (t *trial) deliver(name string) {
	t.awaitOpen(name)
	t.files.release(name)
	t.until("the closing of "+name, func() bool { return t.files.closes(name) == t.files.opens(name) })
}
