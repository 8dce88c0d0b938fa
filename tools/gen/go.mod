module github.com/troupe2d/troupe/tools/gen

go 1.26.0

require github.com/mmcloughlin/avo v0.6.0

require golang.org/x/exp v0.0.0-20261009195045-ca0d7ba23607

require (
	github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000
	golang.org/x/mod v0.42.0 // indirect
	golang.org/x/sync v0.24.0 // indirect
	golang.org/x/tools v0.52.0
)

replace github.com/troupe2d/troupe/core => ../../core
