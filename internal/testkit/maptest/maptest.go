// Package maptest makes small Domination and Conquest maps for tests.
//
// Both are Atoll: two rows of three squares, A B C over D E F, and to their right an island, G.
// A lane joins C and G, and the border from B to E is one-way.
package maptest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"maps"
	"slices"
)

// Files are some files' contents by their names.
type Files map[string][]byte

// Size is that of the pictures.
var Size = image.Rect(0, 0, 300, 140)

// Square is the n-th territory in the pictures. Two pixels of line lie between squares.
func Square(n int) image.Rectangle {
	corner := image.Pt(20+n%3*52, 20+n/3*52)
	if n == 6 {
		corner = image.Pt(230, 20)
	}
	return image.Rect(0, 0, 50, 50).Add(corner)
}

// Paint fills a rectangle.
func Paint(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

// Painting is the picture for Conquest: white squares in black lines on a blue sea.
func Painting() *image.RGBA {
	img := image.NewRGBA(Size)
	Paint(img, Size, color.RGBA{0, 0, 200, 255})
	for n := range 7 {
		Paint(img, Square(n).Inset(-2), color.Black)
		Paint(img, Square(n), color.White)
	}
	return img
}

// Mask is the picture for Domination.
func Mask() *image.Paletted {
	var greys color.Palette
	for y := range 256 {
		greys = append(greys, color.Gray{uint8(y)})
	}
	img := image.NewPaletted(Size, greys)
	Paint(img, Size, color.White)
	for n := range 7 {
		Paint(img, Square(n), greys[n+1])
	}
	return img
}

// Conquest is atoll.map and atoll.png.
func Conquest() Files {
	return Files{"atoll.png": PNG(Painting()), "atoll.map": []byte(`[Map]
author=Map Club
image=atoll.png

[Continents]
North=3
South=2

[Territories]
Anse,45,45,North,Baie,Dune
Baie,97,45,North,Anse,Côte,Étang
Côte,149,45,North,Baie,Falaise,Grève
Dune,45,97,South,Anse,Étang
Étang,97,97,South,Dune,Falaise
Falaise,149,97,South,Côte,Étang
Grève,255,45,North,Côte
`)}
}

// Domination is atoll.map, atoll_map.gif and atoll.cards.
func Domination() Files {
	var mask bytes.Buffer
	must(gif.Encode(&mask, Mask(), nil))
	return Files{"atoll_map.gif": mask.Bytes(), "atoll.map": []byte(`; by Map Club
[files]
map atoll_map.gif
crd atoll.cards
[continents]
North 3 red
South 2 blue
[countries]
1 Anse 1 45 45
2 Baie 1 97 45
3 Côte 1 149 45
4 Dune 2 45 97
5 Étang 2 97 97
6 Falaise 2 149 97
7 Grève 1 255 45
[borders]
1 2 4
2 1 3 5
3 2 6 7
4 1 5
5 4 6
6 3 5
7 3
`), "atoll.cards": []byte(`[cards]
Cannon 1
Cannon 2
Cannon 3
Cavalry 4
Cavalry 5
Infantry 6
Infantry 7
[missions]
0 0 0 1 0 0 Take the north.
`)}
}

// PNG encodes a picture.
func PNG(img image.Image) []byte {
	var file bytes.Buffer
	must(png.Encode(&file, img))
	return file.Bytes()
}

// Zip packs the files.
func (files Files) Zip() []byte {
	var archive bytes.Buffer
	z := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, err := z.Create(name)
		must(err)
		_, err = w.Write(files[name])
		must(err)
	}
	must(z.Close())
	return archive.Bytes()
}

// must is for writes to memory, which do not fail.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
