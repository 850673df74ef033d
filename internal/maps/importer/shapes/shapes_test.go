package shapes

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"testing"

	"nukerisk/internal/testkit/maptest"
)

func seeds() []Seed {
	var list []Seed
	for n, neighbours := range [][]int{{1, 3}, {0, 2, 4}, {1, 5, 6}, {0, 4}, {1, 3, 5}, {2, 4}, {2}} {
		list = append(list, Seed{maptest.Square(n).Min.Add(image.Pt(25, 25)), n + 1, neighbours})
	}
	return list
}

// checkSquares requires each square to be its territory's, but for a margin, and the open sea to be nobody's.
func checkSquares(t *testing.T, l *Land, margin int) {
	t.Helper()
	if missing := l.Missing(); len(missing) > 0 || !l.Mend() {
		t.Fatalf("no shapes for %v", missing)
	}
	for n := range 7 {
		square := maptest.Square(n).Inset(margin)
		for y := square.Min.Y; y < square.Max.Y; y++ {
			for x := square.Min.X; x < square.Max.X; x++ {
				if l.At(x, y) != n {
					t.Fatalf("%d,%d belongs to %d, want %d", x, y, l.At(x, y), n)
				}
			}
		}
	}
	if l.At(70, 45) < 0 || l.At(71, 45) < 0 || l.At(71, 71) < 0 {
		t.Error("the lines between the squares are still there")
	}
	if l.At(200, 45) >= 0 || l.At(5, 5) >= 0 {
		t.Error("the sea was taken for land")
	}
}

func TestFlood(t *testing.T) {
	for name, spoil := range map[string]func(*image.RGBA, []Seed){
		"a clean picture": func(*image.RGBA, []Seed) {},
		"a broken line":   func(img *image.RGBA, _ []Seed) { maptest.Paint(img, image.Rect(70, 44, 72, 47), color.White) },
		"a point on a letter": func(img *image.RGBA, _ []Seed) {
			maptest.Paint(img, image.Rect(43, 42, 48, 49), color.Black)
		},
		"a sea that is all but white": func(img *image.RGBA, _ []Seed) {
			maptest.Paint(img, image.Rect(180, 0, 300, 140), color.Gray{254})
			maptest.Paint(img, image.Rect(0, 0, 300, 15), color.Gray{254})
			maptest.Paint(img, maptest.Square(6), color.White)
		},
		"a point on the coast": func(_ *image.RGBA, s []Seed) { s[6].Point = image.Pt(229, 45) },
		"a coloured territory": func(img *image.RGBA, _ []Seed) {
			maptest.Paint(img, maptest.Square(4), color.RGBA{250, 220, 150, 255})
		},
		"a lane drawn inland": func(img *image.RGBA, _ []Seed) {
			maptest.Paint(img, image.Rect(160, 30, 245, 32), color.RGBA{255, 0, 0, 255})
		},
	} {
		t.Run(name, func(t *testing.T) {
			img, s := maptest.Painting(), seeds()
			spoil(img, s)
			checkSquares(t, Flood(img, s), 1)
		})
	}
}

func TestFloodOfAJPEG(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, maptest.Painting(), &jpeg.Options{Quality: 70}); err != nil {
		t.Fatal(err)
	}
	img, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	checkSquares(t, Flood(img.(image.RGBA64Image), seeds()), 3)
}

func TestAPointInTheSeaGetsADiscAndNotTheSea(t *testing.T) {
	s := seeds()
	s[6].Point = image.Pt(230, 110)
	l := Flood(maptest.Painting(), s)
	if !slices.Equal(l.Missing(), []int{6}) {
		t.Fatalf("missing %v", l.Missing())
	}
	if !l.Mend() || l.At(230, 110) != 6 || l.At(5, 5) >= 0 {
		t.Error("the island is not a disc at its point")
	}
}

func TestAnIsletKeepsOutOfItsNeighbour(t *testing.T) {
	img, s := maptest.Painting(), seeds()
	maptest.Paint(img, image.Rect(176, 40, 181, 45), color.White)
	s[6].Point = image.Pt(177, 42)
	if l := Flood(img, s); l.At(180, 44) != 6 || l.At(173, 42) != 2 {
		t.Errorf("the islet is %d's, and the coast beside it %d's", l.At(180, 44), l.At(173, 42))
	}
}

func TestAMaskLosesItsSpecksAndKeepsItsIslands(t *testing.T) {
	mask, s := maptest.Mask(), seeds()
	s[0].Point = image.Pt(-40, 900) // a mask needs no points
	maptest.Paint(mask, image.Rect(30, 30, 32, 32), color.Gray{7})
	maptest.Paint(mask, image.Rect(20, 19, 70, 20), color.Gray{6})
	maptest.Paint(mask, image.Rect(240, 100, 250, 110), color.Gray{7})
	l := FromMask(mask, s)
	checkSquares(t, l, 0)
	if l.At(45, 19) == 5 || l.At(245, 105) != 6 {
		t.Errorf("the soft edge is %d's, and the islet %d's", l.At(45, 19), l.At(245, 105))
	}
}

func TestAThickLineIsClosedAndAStraitIsNot(t *testing.T) {
	for height, closed := range map[int]bool{50: true, 6: false} {
		mask := maptest.Mask()
		maptest.Paint(mask, image.Rect(180, 20, 230, 20+height), color.Gray{7})
		l := FromMask(mask, seeds())
		if l.Mend(); l.At(177, 22) >= 0 != closed {
			t.Errorf("a gap of 6 by %d pixels: closed is not %v", height, closed)
		}
	}
}

func TestDotsAreWidened(t *testing.T) {
	mask := maptest.Mask()
	maptest.Paint(mask, maptest.Size, color.White)
	for n := range 7 {
		maptest.Paint(mask, maptest.Square(n).Inset(22), color.Gray{uint8(n + 1)})
	}
	l := FromMask(mask, seeds())
	if l.Mend(); l.At(45+9, 45) != 0 || l.At(71, 45) >= 0 {
		t.Error("a dot did not become a disc")
	}
}

func TestLinesAreWidenedAndTheirCaptionsDropped(t *testing.T) {
	mask := image.NewGray(image.Rect(0, 0, 700, 100))
	maptest.Paint(mask, mask.Rect, color.White)
	for n := range 7 {
		maptest.Paint(mask, image.Rect(100*n, 20, 100*n+100, 30), color.Gray{uint8(n + 1)})
		maptest.Paint(mask, image.Rect(100*n+20, 60, 100*n+80, 85), color.Gray{uint8(n + 1)})
	}
	l := FromMask(mask, seeds())
	if l.Mend(); l.At(50, 36) != 0 || l.At(50, 70) >= 0 {
		t.Errorf("beside the line is %d, and in its caption %d", l.At(50, 36), l.At(50, 70))
	}
}

func TestALargePictureIsHalved(t *testing.T) {
	mask := image.NewGray(image.Rect(0, 0, 1500, 1000))
	maptest.Paint(mask, image.Rect(1000, 600, 1200, 800), color.Gray{3})
	if l := FromMask(mask, seeds()); l.Width != 750 || l.At(550, 350) != 2 || l.At(490, 350) >= 0 {
		t.Errorf("%d pixels wide, with %d in the square", l.Width, l.At(550, 350))
	}
}
