//go:build unix

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"mime/multipart"
	"strings"

	"nukerisk/internal/maps/importer"
	"nukerisk/internal/testkit/maptest"
)

// formBoundary is that of every form. The routes that take none pay no heed to a request's type.
const formBoundary = "between-the-files"

// costlyMaps are uploads of 255 territories, with pictures at the limits.
func costlyMaps() (requests []costly) {
	for _, m := range []struct {
		name       string
		picture    draw.Image
		neighbours int
	}{
		{"a map of 5 million pixels", image.NewNRGBA(image.Rect(0, 0, 2500, 2000)), 2},
		{"a map in 16-bit colour", image.NewNRGBA64(image.Rect(0, 0, 1600, 1250)), 2},
		{"a map of 10,000 borders", image.NewGray(image.Rect(0, 0, 1140, 1140)), 39},
	} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		form.SetBoundary(formBoundary)
		files := chessboard(m.picture, m.neighbours)
		files["padding"] = make([]byte, importer.MaxArchiveSize-megabyte)
		for name, content := range files {
			part, _ := form.CreateFormFile("file", name) // it writes to memory
			part.Write(content)
		}
		form.Close()
		requests = append(requests, costly{m.name, "maps", body.Bytes()})
	}
	return requests
}

// chessboard is a Conquest map of squares that fill a picture.
func chessboard(picture draw.Image, neighbours int) maptest.Files {
	const side, territories = 16, 255
	size := picture.Bounds().Size().Div(side)
	maptest.Paint(picture, picture.Bounds(), color.Black)
	var text strings.Builder
	text.WriteString("[Map]\nimage=board.png\n[Continents]\nAll=1\n[Territories]\n")
	for t := range territories {
		square := image.Rectangle{Max: size}.Add(image.Pt(t%side*size.X, t/side*size.Y)).Inset(1)
		maptest.Paint(picture, square, color.White)
		fmt.Fprintf(&text, "%d,%d,%d,All", t, square.Min.X+9, square.Min.Y+9)
		for n := range neighbours {
			fmt.Fprintf(&text, ",%d", (t+n+1)%territories)
		}
		text.WriteString("\n")
	}
	return maptest.Files{"board.map": []byte(text.String()), "board.png": maptest.PNG(picture)}
}
