// Package matrix multiplies the small matrices of the general's network. Libraries
// fuse or reorder the arithmetic to suit the processor, and a bot must play alike on
// all: so here each product is rounded, and added in order.
package matrix

import "math"

// A product is worked out a tile at a time, and its size must be a whole number of tiles.
const (
	TileRows = 4
	TileCols = 16
)

// A Matrix is a view of some numbers.
type Matrix struct {
	Rows, Cols       int
	data             []float32
	rowStep, colStep int
}

// Of views numbers as rows of so many columns.
func Of(data []float32, cols int) Matrix {
	return Matrix{Rows: len(data) / cols, Cols: cols, data: data, rowStep: cols, colStep: 1}
}

// Padded rounds a count of rows up to whole tiles.
func Padded(rows int) int { return (rows + TileRows - 1) / TileRows * TileRows }

// T is the transpose. It can be the left factor of a product, or be copied.
func (m Matrix) T() Matrix {
	m.Rows, m.Cols, m.rowStep, m.colStep = m.Cols, m.Rows, m.colStep, m.rowStep
	return m
}

// Row returns a row of a matrix that is no transpose.
func (m Matrix) Row(i int) []float32 { return m.data[i*m.rowStep:][:m.Cols] }

// Copy writes the matrix into room, row by row, and returns the copy.
func (m Matrix) Copy(room []float32) Matrix {
	for i := range m.Rows {
		for j := range m.Cols {
			room[i*m.Cols+j] = m.data[i*m.rowStep+j*m.colStep]
		}
	}
	return Of(room[:m.Rows*m.Cols], m.Cols)
}

// Zero returns a matrix of zeros, made in room.
func Zero(room []float32, rows, cols int) Matrix {
	clear(room[:rows*cols])
	return Matrix{Rows: rows, Cols: cols, data: room[:rows*cols], rowStep: cols, colStep: 1}
}

// Reshape views the same numbers, of a matrix that is no transpose, as rows of another length.
func (m Matrix) Reshape(cols int) Matrix { return Of(m.data, cols) }

// Add adds the product of a and b to m.
func (m *Matrix) Add(a, b Matrix) { m.add(&a, &b, -math.MaxFloat32, fastest) }

// AddRectified is Add, after which whatever is below 0 becomes 0.
func (m *Matrix) AddRectified(a, b Matrix) { m.add(&a, &b, 0, fastest) }

// Gate sets to 0 each number of m for which the corresponding number of open is 0.
func (m *Matrix) Gate(open Matrix) {
	for i, value := range open.data[:len(m.data)] {
		var keep uint32 // with no branch, which would be a toss-up
		if math.Float32bits(value) != 0 {
			keep = math.MaxUint32
		}
		m.data[i] = math.Float32frombits(math.Float32bits(m.data[i]) & keep)
	}
}

// A kernel adds a product to m, and raises what is then below a floor.
type kernel int

const (
	portable kernel = iota
	vector
)

func (m *Matrix) add(a, b *Matrix, floor float32, k kernel) {
	if m.Rows != a.Rows || a.Cols != b.Rows || b.Cols != m.Cols || m.Rows%TileRows != 0 || m.Cols%TileCols != 0 || m.colStep != 1 || b.colStep != 1 {
		panic("matrix: the shapes do not fit")
	}
	if k == vector && a.Cols > 0 {
		m.addByTiles(a, b, floor)
		return
	}
	var room [256]term
	for i := range m.Rows {
		terms := room[:0]
		for k := range a.Cols {
			if factor := a.data[i*a.rowStep+k*a.colStep]; factor != 0 {
				terms = append(terms, term{factor, int32(k * b.Cols)})
			}
		}
		for j := 0; j < m.Cols; j += registers {
			addTerms((*[registers]float32)(m.Row(i)[j:]), terms, b.data[j:], floor)
		}
	}
}

// A term is a number of the left factor that is not 0, and where its row of the right factor starts.
type term struct {
	factor float32
	row    int32
}

// registers is how many sums the portable kernel works on at once.
const registers = 8

func addTerms(sums *[registers]float32, terms []term, right []float32, floor float32) {
	a, b, c, d, e, f, g, h := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
	for _, t := range terms {
		w, x := (*[registers]float32)(right[t.row:]), t.factor
		a, b, c, d = a+float32(x*w[0]), b+float32(x*w[1]), c+float32(x*w[2]), d+float32(x*w[3])
		e, f, g, h = e+float32(x*w[4]), f+float32(x*w[5]), g+float32(x*w[6]), h+float32(x*w[7])
	}
	for j, sum := range [...]float32{a, b, c, d, e, f, g, h} {
		if sum <= floor { // max would be a call in WebAssembly, and a sixth of a bot's time
			sum = floor
		}
		sums[j] = sum
	}
}
