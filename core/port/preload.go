package port

import "github.com/troupe2d/troupe/core/asset"

// Preloader is a Presentation or an Overlay that can hold what it does not show.
type Preloader interface {
	// Preload replaces the list of such assets. They count in each Sync as shown
	// ones do. Kinds that a renderer has no use for, such as sounds, are ignored.
	Preload(assets []asset.Any)
}
