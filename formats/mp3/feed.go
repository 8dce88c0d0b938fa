package mp3

import (
	"bytes"
	"io"
	"slices"
)

// feed returns frames for the library, with nothing between them.
func feed(frames []frame) io.Reader {
	if frames[0].version() != mpeg1 {
		return struct{ io.Reader }{bytes.NewReader(repack(frames))} // it would scan whatever can seek
	}
	return &joined{frames: frames}
}

type joined struct {
	frames []frame
	rest   []byte
}

func (j *joined) Read(p []byte) (int, error) {
	if len(j.rest) == 0 {
		if len(j.frames) == 0 {
			return 0, io.EOF
		}
		j.rest, j.frames = j.frames[0], j.frames[1:]
	}
	n := copy(p, j.rest)
	j.rest = j.rest[n:]
	return n, nil
}

// repack moves the sound of MPEG 2 or 2.5 frames, unchanged, into unpadded MPEG 2 frames of
// one size. The library gets the size of a padded one wrong, and refuses MPEG 2.5, which at
// 11,025 and 12,000 has the same bands as MPEG 2 at 16,000.
func repack(frames []frame) []byte {
	header := frame{0xff, 0xf3, frames[0][2] & 0x0c, frames[0][3]}
	if frames[0].version() == mpeg25 {
		header[2] = 2 << 2
	}
	largest := len(slices.MaxFunc(frames, func(a, b frame) int { return len(a) - len(b) }))
	for header.size() < largest && header[2]>>4 < 14 {
		header[2] += 1 << 4
	}
	_, front := header.side()
	room := header.size() - front

	// A frame's sound starts some bytes back, in the room that those before it left, and
	// runs to where the next one's starts. Each keeps its distance back.
	const farthest = 255
	pool, starts := make([]byte, farthest), make([]int, 0, len(frames)+1)
	for _, f := range frames {
		from, to := f.side()
		starts, pool = append(starts, len(pool)-int(f[from])), append(pool, f[to:]...)
	}
	starts = append(starts, len(pool))
	spread := make([]byte, farthest+room*len(frames))
	for i, f := range frames {
		from, _ := f.side()
		copy(spread[farthest+i*room-int(f[from]):], pool[starts[i]:max(starts[i], starts[i+1])])
	}
	file := make([]byte, 0, header.size()*len(frames))
	for i, f := range frames {
		from, to := f.side()
		file = append(append(append(file, header[:3]...), f[3]), f[from:to]...)
		file = append(file, spread[farthest+i*room:][:room]...)
	}
	return file
}
