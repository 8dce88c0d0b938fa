module github.com/troupe2d/troupe/tools/bench

go 1.26.0

require github.com/troupe2d/troupe/core v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/core => ../../core

require github.com/troupe2d/troupe/rendererport v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/rendererport => ../../rendererport

require github.com/troupe2d/troupe/hosts/headless v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/hosts/headless => ../../hosts/headless

require github.com/troupe2d/troupe/hosts/ebiten v0.0.0-00010101000000-000000000000

replace github.com/troupe2d/troupe/hosts/ebiten => ../../hosts/ebiten
