package state

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"

	"github.com/troupe2d/troupe/core/fault"
)

const (
	magic   = "\x89TSAVE\r\n"
	version = 1
	// maxInfo bounds the part of a file that can be read alone.
	maxInfo = 4 << 20
)

// head is how a file of any version begins.
type head struct {
	Magic              [len(magic)]byte
	Version, InfoSize  uint32
	PackedSize, Size   uint64 // of the body
	InfoSum, PackedSum uint32
	Sum                uint32 // of the fields above
}

const headSize = 44

func (h *head) bytes() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, h) // its size is fixed
	return data
}

func (h *head) sum() uint32 { return crc32.ChecksumIEEE(h.bytes()[:headSize-4]) }

// Seal returns the file that holds an info and a body. It refuses one that Open
// would refuse under the same limit.
func Seal(info, body []byte, limit int64) ([]byte, error) {
	if len(info) > maxInfo {
		return nil, fault.New(fault.LimitExceeded, "its header takes %d bytes, past the limit of %d", len(info), maxInfo)
	}
	var file bytes.Buffer
	file.Write(make([]byte, headSize))
	file.Write(info)
	packer, _ := flate.NewWriter(&file, flate.BestSpeed) // the level is valid
	if _, err := packer.Write(body); errors.Join(err, packer.Close()) != nil {
		return nil, fault.New(fault.HostFailure, "it could not be compressed")
	}
	if size := int64(max(file.Len(), len(body))); size > limit {
		return nil, oversize(uint64(size), limit)
	}
	packed := file.Bytes()[headSize+len(info):]
	h := head{
		[len(magic)]byte([]byte(magic)), version, uint32(len(info)), uint64(len(packed)), uint64(len(body)),
		crc32.ChecksumIEEE(info), crc32.ChecksumIEEE(packed), 0,
	}
	h.Sum = h.sum()
	copy(file.Bytes(), h.bytes())
	return file.Bytes(), nil
}

func oversize(size uint64, limit int64) error {
	return fault.New(fault.LimitExceeded, "it is too large: %d bytes, past the limit of %d", size, limit)
}

func edited(part string) error {
	return fault.New(fault.BadData, "it has been edited or damaged: %s", part)
}

// File is a save whose info has been read.
type File struct {
	info []byte
	head head
	from io.Reader
}

// Open reads the start of a file of a known size, as far as its info.
func Open(from io.Reader, size, limit int64) (*File, error) {
	if size > limit {
		return nil, oversize(uint64(size), limit)
	}
	f := &File{from: from}
	start, err := f.next(uint64(min(size, headSize)))
	switch {
	case err != nil:
		return nil, err
	case !bytes.HasPrefix([]byte(magic), start[:min(len(start), len(magic))]):
		return nil, fault.New(fault.BadData, "it is not a save")
	case size < headSize:
		return nil, fault.New(fault.BadData, "it is truncated: it has only %d bytes", size)
	}
	h := &f.head
	_, _ = binary.Decode(start, binary.LittleEndian, h) // the size has been checked
	whole := headSize + uint64(h.InfoSize) + h.PackedSize
	switch {
	case h.Sum != h.sum() || h.Version == 0:
		return nil, edited("its start does not match its checksum")
	case h.Version > version:
		return nil, fault.New(fault.Unsupported, "it is in the newer format %d, and this game reads up to %d", h.Version, version)
	case max(h.Size, h.PackedSize) > uint64(limit):
		return nil, oversize(max(h.Size, h.PackedSize), limit)
	case h.InfoSize > maxInfo:
		return nil, oversize(uint64(h.InfoSize), maxInfo)
	case uint64(size) < whole:
		return nil, fault.New(fault.BadData, "it is truncated: it has %d of its %d bytes", size, whole)
	case uint64(size) > whole:
		return nil, edited("there are bytes after its end")
	}
	if f.info, err = f.next(uint64(h.InfoSize)); err == nil && crc32.ChecksumIEEE(f.info) != h.InfoSum {
		err = edited("its header does not match its checksum")
	}
	return f, err
}

// ReadInfo decodes the info, which is JSON.
func (f *File) ReadInfo(info any) error {
	if err := json.Unmarshal(f.info, info); err != nil {
		return fault.Wrap(fault.BadData, err, "its header is malformed")
	}
	return nil
}

func (f *File) next(n uint64) ([]byte, error) {
	data := make([]byte, n)
	if _, err := io.ReadFull(f.from, data); err != nil {
		return nil, fault.Wrap(fault.HostFailure, err, "it could not be read")
	}
	return data, nil
}

// Body reads the rest.
func (f *File) Body() ([]byte, error) {
	packed, err := f.next(f.head.PackedSize)
	if err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(packed) != f.head.PackedSum {
		return nil, edited("its data does not match its checksum")
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(f.head.Size)+1))
	if err != nil || uint64(len(body)) != f.head.Size {
		return nil, edited("its data does not unpack to its stated size")
	}
	return body, nil
}
