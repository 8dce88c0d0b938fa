package headless

import (
	"bytes"
	"io"
	"maps"
	"slices"
	"sync"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/port"
)

// Memory is a [port.Storage] that touches no disk. A test can fill one, give it to
// one host after another, and look in it. The zero value is empty, and it is safe
// for any goroutine.
type Memory struct {
	// Capacity, unless zero, is how many bytes it has room for: a write that would
	// pass it fails, as on a full disk.
	Capacity int

	mutex sync.Mutex
	files map[string][]byte
}

// Storage implements [port.Storer]. It returns Options.Storage, or else memory of
// the host's own, whatever the game.
func (h *Host) Storage(string) port.Storage {
	if h.options.Storage != nil {
		return h.options.Storage
	}
	return &h.memory
}

// Read returns a copy of a file, or a fault.NotFound.
func (m *Memory) Read(name string) ([]byte, error) {
	if err := port.CheckName(name); err != nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fault.New(fault.NotFound, "there is no file %s", name)
	}
	return slices.Clone(data), nil
}

// Open implements [port.Storage].
func (m *Memory) Open(name string) (io.ReadCloser, int64, error) {
	data, err := m.Read(name)
	if err != nil {
		return nil, 0, err
	}
	return io.NopCloser(bytes.NewReader(data)), int64(len(data)), nil
}

// Write implements [port.Storage].
func (m *Memory) Write(name string, data []byte) error {
	if err := port.CheckName(name); err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	used := len(data) // beside the file that it replaces, as on a disk
	for _, file := range m.files {
		used += len(file)
	}
	if m.Capacity > 0 && used > m.Capacity {
		return fault.New(fault.HostFailure, "cannot write %s: the storage is full", name)
	}
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = slices.Clone(data)
	return nil
}

// List implements [port.Storage].
func (m *Memory) List() ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.Sorted(maps.Keys(m.files)), nil
}

// Delete implements [port.Storage].
func (m *Memory) Delete(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, name)
	return port.CheckName(name)
}
