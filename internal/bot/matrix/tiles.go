//go:build amd64 || arm64 || (wasm && simd)

package matrix

func (m *Matrix) addByTiles(a, b *Matrix, floor float32) {
	for i := 0; i < m.Rows; i += TileRows {
		for j := 0; j < m.Cols; j += TileCols {
			addTile(&m.data[i*m.Cols+j], &a.data[i*a.rowStep], &b.data[j], m.Cols, a.rowStep, a.colStep, a.Cols, floor)
		}
	}
}
