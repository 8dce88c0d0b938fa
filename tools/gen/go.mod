module github.com/troupe2d/troupe/tools/gen

go 1.26.0
