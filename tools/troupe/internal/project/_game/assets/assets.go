// Package assets puts the game's files inside its program.
package assets

import "embed"

// Files holds everything in this folder and below it, so keep drafts elsewhere.
//
//go:embed *
var Files embed.FS
