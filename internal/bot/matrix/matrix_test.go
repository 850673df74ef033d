package matrix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func random(rng *rand.Rand, rows, cols int) Matrix {
	data := make([]float32, rows*cols)
	for i := range data {
		if rng.IntN(3) > 0 {
			data[i] = float32(rng.NormFloat64())
		}
	}
	return Of(data, cols)
}

// The same bits from every kernel are what lets a seed play alike on every platform.
func TestEveryKernelGivesTheSameProduct(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 200 {
		rows, depth, cols := TileRows*(1+rng.IntN(3)), 1+rng.IntN(40), TileCols*(1+rng.IntN(3))
		a, b, start := random(rng, rows, depth), random(rng, depth, cols), random(rng, rows, cols)
		if n%2 == 1 {
			a = random(rng, depth, rows).T()
		}
		floor := []float32{0, -math.MaxFloat32}[n/2%2]
		plain, fast := Of(slices.Clone(start.data), cols), Of(slices.Clone(start.data), cols)
		plain.add(&a, &b, floor, portable)
		fast.add(&a, &b, floor, fastest)
		left := a.Copy(make([]float32, rows*depth))
		for i := range rows {
			for j := range cols {
				want := float64(start.Row(i)[j])
				for k := range depth {
					want += float64(left.Row(i)[k]) * float64(b.Row(k)[j])
				}
				got, other := plain.Row(i)[j], fast.Row(i)[j]
				if math.Abs(float64(got)-max(want, float64(floor))) > 1e-4 || math.Float32bits(got) != math.Float32bits(other) {
					t.Fatalf("case %d at %d, %d: the kernels give %v and %v, for %v", n, i, j, got, other, want)
				}
			}
		}
	}
}

func TestShapesMustFit(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a product was made of a 4 by 3 and a 2 by 16 matrix")
		}
	}()
	m := Of(make([]float32, 64), 16)
	m.Add(Of(make([]float32, 12), 3), Of(make([]float32, 32), 16))
}

func BenchmarkProduct(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	left, right, sums := random(rng, 4, 256), random(rng, 256, 32), random(rng, 4, 32)
	for name, k := range map[string]kernel{"portable": portable, "fastest": fastest} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				clear(sums.data)
				sums.add(&left, &right, 0, k)
			}
		})
	}
}
