//go:build !amd64 || purego

package raster

func (j *job) paint(k kernel) { j.paintPortable(k) }
