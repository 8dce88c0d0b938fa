//go:build !amd64 || purego

package broad

func nearFours([]Pair, []Halo) (mask uint64, done int) { return 0, 0 }
