package folder

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/troupe2d/troupe/tools/troupe/internal/scratch"
)

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	if files, err := Read(os.DirFS(dir)); err != nil || !slices.Equal(files.Names(), want) {
		t.Errorf("the folder has %q (%v), want %q", files.Names(), err, want)
	}
}

func TestCreateLeavesNothingIfOneFileCannotBeWritten(t *testing.T) {
	dir := scratch.Folder(t, "z", "a file, where a folder is needed")
	scratch.Fails(t, Files{"a/b": nil, "z/c": nil}.Create(dir), "z")
	wantNames(t, dir, "z")
}

func TestSyncReplacesOnlyWhatItWrote(t *testing.T) {
	dir := scratch.Folder(t, "mine", "kept")
	scratch.Must(t, Files{"old/a": nil, "b": []byte("1")}.Sync(dir))
	scratch.Must(t, Files{"b": []byte("2")}.Sync(dir))
	wantNames(t, dir, manifest, "b", "mine")

	scratch.Fails(t, Files{"b": []byte("3"), "mine": nil}.Sync(dir), "already has mine")
	if b, mine := scratch.Read(t, dir, "b"), scratch.Read(t, dir, "mine"); b != "2" || mine != "kept" {
		t.Errorf("b is %q and mine is %q", b, mine)
	}
}

func TestSyncDeletesNothingOutsideItsFolder(t *testing.T) {
	dir := scratch.Folder(t, "outside", "", "out/"+manifest, "../outside\r\nstale\r\n", "out/stale", "")
	scratch.Must(t, Files{}.Sync(filepath.Join(dir, "out")))
	wantNames(t, dir, "out/"+manifest, "outside")
}
