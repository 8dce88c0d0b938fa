module github.com/troupe2d/troupe/conformance/run

go 1.26.0

require (
	github.com/jezek/xgb v1.1.1
	github.com/troupe2d/troupe/conformance v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/hosts/ebiten v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/hosts/glfw v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/hosts/headless v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/hosts/sdl v0.0.0-00010101000000-000000000000
	github.com/troupe2d/troupe/rendererport v0.0.0-00010101000000-000000000000
)

replace (
	github.com/troupe2d/troupe/conformance => ../
	github.com/troupe2d/troupe/core => ../../core
	github.com/troupe2d/troupe/hosts/ebiten => ../../hosts/ebiten
	github.com/troupe2d/troupe/hosts/glfw => ../../hosts/glfw
	github.com/troupe2d/troupe/hosts/headless => ../../hosts/headless
	github.com/troupe2d/troupe/hosts/sdl => ../../hosts/sdl
	github.com/troupe2d/troupe/rendererport => ../../rendererport
)
