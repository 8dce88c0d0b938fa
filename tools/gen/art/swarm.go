package main

import "fmt"

// swarm is five kinds of insect in ten colours, each an 11x11 file of its own.
func swarm() map[string]canvas {
	kinds := [][]string{
		{"43.....32", "443.0.332", "343303322", ".3330322.", "..22022..", ".3320231.", ".321.121.", "..1...1.."},
		{"..1...1..", "...111...", "..43032..", ".4430322.", ".3130212.", ".3330222.", ".2310121.", "..21011.."},
		{"...343...", "....2....", "444323443", ".332.233.", ".4432344.", "....2....", "....2....", "....1....", "....1...."},
		{".44...44.", ".443.344.", "..33333..", ".3030322.", "23030#21.", ".2020211.", "..10111.."},
		{"..3...3..", "...3.3...", "...444...", "..33422..", ".3334222.", "331343121", "333232221", ".21.1.11."},
	}
	lime := ramp{leaf[1], leaf[2], leaf[3], leaf[4], gold[4]}
	hues := []ramp{cream, gold, orange, red, blossom, violet, blue, water, teal, lime}
	files := map[string]canvas{}
	for kind, rows := range kinds {
		for hue, shades := range hues {
			c := newCanvas(11, 11)
			c.stencil(1, 1, shades, rows...)
			files[fmt.Sprintf("swarm/art/%d-%d.png", kind, hue)] = c.outlined()
		}
	}
	return files
}
