module github.com/troupe2d/troupe/tools/depcheck

go 1.26.0
