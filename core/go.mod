module github.com/troupe2d/troupe/core

go 1.26.0
