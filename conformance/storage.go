package conformance

import (
	"bytes"
	"slices"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/core/game"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/port"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/core/task"
)

// Storage says that the host is a [port.Storer]. Its scenarios keep their files under game
// names that begin with "Troupe optional/storage", and delete them.
const Storage Capability = "storage"

func storage() []Scenario {
	return []Scenario{
		{"storage-keeps-files", Storage, storageKeepsFiles},
		{"storage-keeps-names-apart", Storage, storageKeepsNamesApart},
		{"storage-refuses-paths", Storage, storageRefusesPaths},
		{"storage-saves-and-loads", Storage, storageSavesAndLoads},
	}
}

// Storage implements [port.Storer].
func (w *watcher) Storage(game string) port.Storage { return w.host.(port.Storer).Storage(game) }

// awaited lets frames pass until the storage has answered.
func awaited[T any](t *trial, answer *task.Future[T]) *task.Future[T] {
	t.until("the storage", answer.Done)
	return answer
}

func answer[T any](t *trial, future *task.Future[T]) T {
	t.must(awaited(t, future).Err())
	return future.Value()
}

// emptyStorage plays a scene, and removes what an earlier run may have left.
func (t *trial) emptyStorage(build func(*game.Stage)) game.Storage {
	t.play(build)
	_, ok := t.host.host.(port.Storer)
	t.require(ok, "the host is no port.Storer, and its driver does not declare that")
	t.deleteFiles()
	return t.game.Storage()
}

func (t *trial) deleteFiles() {
	files := t.game.Storage()
	for _, name := range answer(t, files.List()) {
		answer(t, files.Delete(name))
	}
	inOrder(t, "the files once all are deleted", answer(t, files.List()))
}

func storageKeepsFiles(t *trial) {
	files := t.emptyStorage(empty)
	t.is("reading no file", awaited(t, files.Read("settings")).Err(), fault.NotFound)
	answer(t, files.Delete("settings"))
	for _, data := range [][]byte{bytes.Repeat([]byte("\x00\xff\r\n"), 50_000), []byte("short"), {}} {
		files.Write("settings", data)
		t.require(bytes.Equal(answer(t, files.Read("settings")), data), "a file of %d bytes came back changed", len(data))
	}
	t.deleteFiles()
}

func storageKeepsNamesApart(t *trial) {
	files := t.emptyStorage(empty)
	names := []string{"slot", "Slot", "slot.", "slot ", "%53lot", "nul", "CON.txt", "c:a", "a*?", "セーブ"}
	for _, name := range names {
		answer(t, files.Write(name, []byte(name)))
	}
	inOrder(t, "the files", answer(t, files.List()), slices.Sorted(slices.Values(names))...)
	for _, name := range names {
		equal(t, "a file", string(answer(t, files.Read(name))), name)
	}
	t.deleteFiles()
}

func storageRefusesPaths(t *trial) {
	files := t.emptyStorage(empty)
	for _, name := range []string{"", ".", "..", "a/b", `a\b`, "a\x00"} {
		t.is("writing "+name, awaited(t, files.Write(name, nil)).Err(), fault.InvalidValue)
		t.is("reading "+name, awaited(t, files.Read(name)).Err(), fault.InvalidValue)
	}
	t.expectReport(fault.InvalidValue)
	inOrder(t, "the files", answer(t, files.List()))
}

func storageSavesAndLoads(t *trial) {
	t.emptyStorage(func(s *game.Stage) {
		showing(red)(s)
		s.Spawn(scene.At(3, 4)).SetID("mark")
	})
	answer(t, t.game.Save("one", nil))
	t.scene("other", showing(green))
	t.visit("other")
	answer(t, t.game.Load("one").Future)
	t.playing("main")
	near(t, "the mark", t.game.Current().Find("mark").Transform().Position, geom.V(3, 4))
	t.presented(t.look("the loaded scene", centre(red)))
	t.deleteFiles()
}
