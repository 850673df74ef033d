//go:build !amd64 && !arm64 && !(wasm && simd)

package matrix

const fastest = portable

func (m *Matrix) addByTiles(a, b *Matrix, floor float32) { m.add(a, b, floor, portable) }
