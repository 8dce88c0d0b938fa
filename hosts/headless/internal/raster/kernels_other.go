package raster

func (j *job) paint(k kernel) { j.paintPortable(k) }
