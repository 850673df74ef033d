//go:build simd

package matrix

// With the tag simd, whoever runs the program must supply tile_wasm.wat, as the site's worker does.
const fastest = vector

func addTile(sums, a, b *float32, cols, rowStep, colStep, depth int, floor float32) {
	const size = 4
	addTileInBytes(sums, a, b, int32(size*cols), int32(size*rowStep), int32(size*colStep), int32(depth), floor)
}

//go:wasmimport matrix addTile
//go:noescape
func addTileInBytes(sums, a, b *float32, cols, rowStep, colStep, depth int32, floor float32)
