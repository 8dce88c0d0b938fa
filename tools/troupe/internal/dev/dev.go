// Package dev keeps a game up to date while it is being written, in a window or a browser.
package dev

import (
	"context"

	"github.com/troupe2d/troupe/tools/troupe/internal/build"
	"github.com/troupe2d/troupe/tools/troupe/internal/watch"
)

// follow calls rebuild at once and after each change to the game's code, until ctx
// ends. A change during a call leads to another.
func follow(ctx context.Context, game build.Game, embedded bool, extra []watch.Pattern, rebuild func()) {
	files := watch.Set{Root: game.Root}
	for ctx.Err() == nil {
		// With a broken go.mod there is no list, and the last one serves.
		if packages, err := game.Packages(ctx); err == nil {
			files = watch.Of(game.Root, packages, embedded)
			files.Data = append(files.Data, extra...)
		}
		before := files.Scan()
		rebuild()
		files.Wait(ctx, before)
	}
}
