module github.com/troupe2d/troupe/physics

go 1.26.0

require github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/core => ../core
