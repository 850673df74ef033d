// Package picture decodes a map's picture, within limits that are checked on its header.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/jsummers/gobmp"
)

const (
	// MaxSize is the most bytes that a picture's file may have.
	MaxSize = 16 << 20
	// MaxSide is the most pixels along a side.
	MaxSide = 4096
	// MaxPixels is the most pixels in all.
	MaxPixels = 5_000_000
	// MaxCostlyPixels is that for a JPEG, or a PNG that is interlaced or has 16 bits a colour: decoding
	// one takes up to 19 bytes a pixel.
	MaxCostlyPixels = 2_000_000
)

// ErrTooLarge is wrapped by the refusal of a picture that is past a limit.
var ErrTooLarge = errors.New("the picture is too large")

type format struct {
	magic  string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

const (
	jpegMagic = "\xff\xd8"
	pngMagic  = "\x89PNG"
)

// A file's first bytes tell its format: people rename pictures freely.
var formats = []format{
	{"BM", gobmp.DecodeConfig, decodeBMP},
	{"GIF8", gif.DecodeConfig, gif.Decode},
	{pngMagic, png.DecodeConfig, png.Decode},
	{jpegMagic, jpeg.DecodeConfig, jpeg.Decode},
}

// Decode reads a BMP, GIF, PNG or JPEG of at most MaxSize bytes, without holding the file in memory.
func Decode(r io.Reader) (image.RGBA64Image, error) {
	r = io.LimitReader(r, MaxSize)
	var head bytes.Buffer
	const longestMagic = 4
	if _, err := io.CopyN(&head, r, longestMagic); err != nil && err != io.EOF {
		return nil, err
	}
	for _, f := range formats {
		if bytes.HasPrefix(head.Bytes(), []byte(f.magic)) {
			return f.read(&head, r)
		}
	}
	return nil, errors.New("it is not a BMP, GIF, PNG or JPEG")
}

// read decodes a file whose first bytes are in head, and the others in rest.
func (f format) read(head *bytes.Buffer, rest io.Reader) (image.RGBA64Image, error) {
	const longestHeader = 2 << 20
	magic := bytes.NewReader(bytes.Clone(head.Bytes()))
	config, err := f.config(io.MultiReader(magic, io.TeeReader(io.LimitReader(rest, longestHeader), head)))
	if err != nil {
		return nil, damaged(err)
	}
	if err := f.checkSize(config, head.Bytes()); err != nil {
		return nil, err
	}
	decoded, err := f.decode(io.MultiReader(head, rest))
	if err != nil {
		return nil, damaged(err)
	}
	return decoded.(image.RGBA64Image), nil // as every image of the standard library is
}

func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is cut short")
	}
	return fmt.Errorf("it is damaged (%w)", err)
}

func (f format) checkSize(c image.Config, header []byte) error {
	limit, kind := MaxPixels, ""
	const interlaceAt = 28 // in a PNG
	switch deep := c.ColorModel == color.RGBA64Model || c.ColorModel == color.NRGBA64Model; {
	case f.magic == jpegMagic:
		limit, kind = MaxCostlyPixels, " for a JPEG"
	case f.magic == pngMagic && (deep || header[interlaceAt] != 0):
		limit, kind = MaxCostlyPixels, " for an interlaced or 16-bit PNG"
	}
	switch {
	case c.Width > MaxSide || c.Height > MaxSide:
		return fmt.Errorf("%w: it has %d by %d pixels, and the limit is %d a side", ErrTooLarge, c.Width, c.Height, MaxSide)
	case c.Width*c.Height > limit:
		return fmt.Errorf("%w: it has %d by %d pixels, and the limit%s is %d million in all", ErrTooLarge, c.Width, c.Height, kind, limit/1e6)
	case c.Width < 1 || c.Height < 1:
		return errors.New("it has no pixels")
	case c.ColorModel == color.CMYKModel: // which would take half as much memory again
		return errors.New("it is in printers' colours (CMYK), not a screen's")
	}
	return nil
}
