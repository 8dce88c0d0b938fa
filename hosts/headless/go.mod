module github.com/troupe2d/troupe/hosts/headless

go 1.26.0

require github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/core => ../../core

require (
	github.com/troupe2d/troupe/rendererport v0.0.0-00010101000000-000000000000
	golang.org/x/image v0.48.0
	golang.org/x/sys v0.50.0
)

require (
	github.com/go-text/typesetting v0.3.5 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/troupe2d/troupe/rendererport => ../../rendererport
