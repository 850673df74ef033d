//go:build amd64 || arm64

package matrix

func (m *Matrix) addByTiles(a, b *Matrix, floor float32) {
	for i := 0; i < m.Rows; i += TileRows {
		for j := 0; j < m.Cols; j += TileCols {
			addTile(&m.data[i*m.Cols+j], &a.data[i*a.rowStep], &b.data[j], m.Cols, a.rowStep, a.colStep, a.Cols, floor)
		}
	}
}

// addTile adds to a tile of sums the product of four rows of a and sixteen columns of b. Rows of sums and of b are cols apart.
//
//go:noescape
func addTile(sums, a, b *float32, cols, rowStep, colStep, depth int, floor float32)
