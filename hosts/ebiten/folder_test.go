//go:build !js

package ebiten

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestFolderOnTheDesktopIsTheFilesUnderItsPath(t *testing.T) {
	path := t.TempDir()
	if err := os.CopyFS(filepath.Join(path, "assets"), fstest.MapFS{"maps/cave.tmx": {Data: []byte("<map/>")}}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(path)
	for folder, file := range map[string]string{"assets": "maps/cave.tmx", "": "assets/maps/cave.tmx"} {
		if err := fstest.TestFS(NewFolder(folder), file); err != nil {
			t.Error(err)
		}
	}
}
