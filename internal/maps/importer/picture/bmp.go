package picture

import (
	"image"
	"io"

	"github.com/jsummers/gobmp"
)

// decodeBMP uses gobmp because it also reads 16 bits, run lengths and OS/2's header, which old paint programs wrote.
func decodeBMP(r io.Reader) (image.Image, error) {
	img, err := gobmp.Decode(io.MultiReader(r, endOfFile{}))
	if pixels, ok := img.(*image.NRGBA); ok {
		// Some declare an alpha channel and leave it at zero, which would hide the whole map.
		for i := 3; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i] = 0xff
		}
	}
	return img, err
}

// endOfFile is what gobmp reads after the last byte.
type endOfFile struct{}

// Read supplies the last row's padding, which some programs leave out. Any longer read fails, and not
// with io.EOF, which gobmp would take for the proper end of a run-length picture.
func (endOfFile) Read(p []byte) (int, error) {
	const longestPadding = 3
	if len(p) > longestPadding {
		return 0, io.ErrUnexpectedEOF
	}
	clear(p)
	return len(p), nil
}
