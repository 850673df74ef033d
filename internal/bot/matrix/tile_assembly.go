//go:build amd64 || arm64

package matrix

// addTile adds to a tile of sums the product of four rows of a and sixteen columns of b. Rows of sums and of b are cols apart.
//
//go:noescape
func addTile(sums, a, b *float32, cols, rowStep, colStep, depth int, floor float32)
