// Icons draws the trefoil of web/public/app.icon.svg as the PNG files that phones
// need. Run it from the root of the project: go run ./tools/icons
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"log"
	"math"
	"os"
)

var (
	ink   = color.NRGBA{0x0a, 0x12, 0x18, 0xff}
	brass = color.NRGBA{0xcd, 0xb3, 0x7e, 0xff}
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	empty = color.NRGBA{0xff, 0xff, 0xff, 0}
)

// An icon reaches so far from its centre to its edge, in the SVG's units. A
// phone may crop it to four fifths of that, and shows only a badge's outline.
var icons = []struct {
	name        string
	pixels      int
	reach       float64
	ground, pen color.NRGBA
}{
	{"icon-192", 192, 17, ink, brass},
	{"icon-512", 512, 17, ink, brass},
	{"badge", 96, 10.5, empty, white},
}

// shades is few, since the whole client has a budget of bytes.
const shades = 4

func inTrefoil(x, y float64) bool {
	radius, degrees := math.Hypot(x, y), math.Atan2(y, x)*180/math.Pi
	inBlade := radius >= 3 && radius <= 10 && math.Mod(degrees+420, 120) <= 60
	return inBlade || radius <= 1.9 || radius >= 11.7 && radius <= 12.9
}

// cover is the part of a pixel that the trefoil covers.
func cover(x, y, pixels int, reach float64) (part float64) {
	const samples = 4
	at := func(pixel, sample int) float64 {
		return ((float64(pixel)+(float64(sample)+0.5)/samples)/float64(pixels)*2 - 1) * reach
	}
	for i := range samples * samples {
		if px, py := at(x, i%samples), at(y, i/samples); inTrefoil(px, py) && math.Hypot(px, py) <= reach {
			part += 1.0 / (samples * samples)
		}
	}
	return part
}

func between(from, to color.NRGBA) (palette color.Palette) {
	for shade := range shades {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-1-shade) + int(b)*shade) / (shades - 1)) }
		palette = append(palette, color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)})
	}
	return palette
}

func main() {
	for _, icon := range icons {
		picture := image.NewPaletted(image.Rect(0, 0, icon.pixels, icon.pixels), between(icon.ground, icon.pen))
		for i := range picture.Pix {
			picture.Pix[i] = uint8(math.Round(cover(i%icon.pixels, i/icon.pixels, icon.pixels, icon.reach) * (shades - 1)))
		}
		var file bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture)
		if err == nil {
			err = os.WriteFile("web/public/"+icon.name+".png", file.Bytes(), 0o666)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
