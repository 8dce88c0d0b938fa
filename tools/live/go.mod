module github.com/troupe2d/troupe/tools/live

go 1.26.0

require (
	github.com/fsnotify/fsnotify v1.9.0
	github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000
)

require golang.org/x/sys v0.50.0 // indirect

replace github.com/troupe2d/troupe/core => ../../core
