module github.com/troupe2d/troupe/tools/troupe

go 1.26.0

require (
	github.com/yuin/goldmark v1.8.8
	golang.org/x/mod v0.44.0
)
