// Package save tells a game's saves about its own types, and reads their headers.
// Saving and loading themselves are methods of game.Game.
//
// A save holds each component and global under the name given to [Register], and
// each of its stored fields under the field's name. So types may be renamed and
// moved, and fields added, removed and reordered, with no harm to old saves. For
// any other change there is [Migrate].
package save

import (
	"reflect"
	"unsafe"

	"github.com/troupe2d/troupe/core/asset"
	"github.com/troupe2d/troupe/core/internal/check"
	"github.com/troupe2d/troupe/core/internal/state"
)

// Types is what a game has registered.
type Types state.Types

// Game is what has Types: a *game.Game.
type Game interface{ SaveTypes() *Types }

func typesOf(g Game) *state.Types { return (*state.Types)(g.SaveTypes()) }

// Register gives T its name in saves. Every component and global that stores
// anything needs one, and so does the type of any value in an interface field.
// T is the type itself, not a pointer to it.
func Register[T any](g Game, name string) { typesOf(g).Register(name, reflect.TypeFor[T]()) }

// Provide is Register for every game, for a library to call from an init function
// and nowhere else. Begin the name with the library's own and a dot.
func Provide[T any](name string) { state.Builtin[T](name) }

// Migrate opens the saves in which a component or global has an earlier form,
// whose name was oldName. Register its present type, New, under another name.
//
// The fields of now that still fit what was saved are filled in, and convert sets
// the rest from old. Old needs only the fields that convert reads. It runs before
// any actor is put together, so it may copy pointers to actors but not use them.
func Migrate[Old, New any](g Game, oldName string, convert func(old *Old, now *New) error) {
	check.NotNil("the migration", convert != nil)
	typesOf(g).Migrate(oldName, reflect.TypeFor[Old](), reflect.TypeFor[New](), func(old, now any) error {
		return convert(old.(*Old), now.(*New))
	})
}

// Retire opens the saves that hold a type which the game no longer has, by leaving
// its values out.
func Retire(g Game, name string) { typesOf(g).Retire(name) }

// Share has saves hold a name in place of what value points to: a sheet, a tileset,
// or a row of the game's own tables. A load then points to that very value, as the
// game has it now. Anything that is not shared comes back as a copy.
func Share[T any](g Game, name string, value *T) {
	check.NotNil("the shared value", value != nil)
	typesOf(g).Share(name, reflect.TypeFor[T](), unsafe.Pointer(value))
}

// ShareImage is Share for a canvas, or an image made in memory. A file needs none,
// since its path is its name.
func ShareImage(g Game, name string, image asset.Image) {
	if made := reflect.ValueOf(image).FieldByName("made"); !made.IsNil() {
		typesOf(g).Share(name, made.Type().Elem(), made.UnsafePointer())
	}
}
