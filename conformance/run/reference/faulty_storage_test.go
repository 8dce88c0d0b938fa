package reference_test

import "github.com/troupe2d/troupe/core/port"

func (h faultyHost) Storage(game string) port.Storage {
	files := h.Host.(port.Storer).Storage(game)
	if h.flaw.fileName == nil {
		return files
	}
	return faultyStorage{files, h.flaw.fileName}
}

type faultyStorage struct {
	port.Storage
	rename func(string) string
}

func (s faultyStorage) Write(name string, data []byte) error {
	return s.Storage.Write(s.rename(name), data)
}
