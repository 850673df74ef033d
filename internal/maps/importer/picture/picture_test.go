package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"
)

// The compressions of a BMP, and the sizes of its headers.
const (
	plain, runs8, runs4, fields                                 = 0, 1, 2, 3
	fileHeaderSize, os2HeaderSize, infoHeaderSize, v5HeaderSize = 14, 12, 40, 124
)

// pack writes numbers and bytes as a BMP has them.
func pack(parts ...any) (out []byte) {
	for _, part := range parts {
		if n, ok := part.(int); ok {
			part = int32(n)
		}
		out, _ = binary.Append(out, binary.LittleEndian, part)
	}
	return out
}

func info(width, height, depth, compression int) []byte {
	colours := 0
	if depth <= 8 {
		colours = 2 // those of redBlue
	}
	return pack(infoHeaderSize, width, height, uint16(1), uint16(depth), compression, make([]byte, 12), colours, 0)
}

func bmpFile(header, table []byte, pixels ...byte) []byte {
	return pack([]byte("BM"), 0, 0, fileHeaderSize+len(header)+len(table), header, table, pixels)
}

// letters shows a picture's rows, with a letter for each of red, blue, white and black.
func letters(img image.RGBA64Image) string {
	names := map[color.RGBA]string{{255, 0, 0, 255}: "r", {0, 0, 255, 255}: "b", {255, 255, 255, 255}: "w", {0, 0, 0, 255}: "k"}
	var rows []string
	for y := range img.Bounds().Dy() {
		row := ""
		for x := range img.Bounds().Dx() {
			row += names[color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)]
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "/")
}

var redBlue = []byte{0, 0, 255, 0, 255, 0, 0, 0}

// Each has the rows rbb and bbr.
var bmps = map[string][]byte{
	"1 bit":             bmpFile(info(3, 2, 1, plain), redBlue, 0b110<<5, 0, 0, 0, 0b011<<5, 0, 0, 0),
	"2 bits":            bmpFile(info(3, 2, 2, plain), redBlue, 0b010100<<2, 0, 0, 0, 0b000101<<2, 0, 0, 0),
	"4 bits":            bmpFile(info(3, 2, 4, plain), redBlue, 0x11, 0x00, 0, 0, 0x01, 0x10, 0, 0),
	"8 bits":            bmpFile(info(3, 2, 8, plain), redBlue, 1, 1, 0, 0, 0, 1, 1, 0),
	"top down":          bmpFile(info(3, -2, 8, plain), redBlue, 0, 1, 1, 0, 1, 1, 0, 0),
	"last row unpadded": bmpFile(info(3, 2, 8, plain), redBlue, 1, 1, 0, 0, 0, 1, 1),
	"OS/2":              bmpFile(pack(os2HeaderSize, []uint16{3, 2, 1, 8}), []byte{0, 0, 255, 255, 0, 0}, 1, 1, 0, 0, 0, 1, 1, 0),
	"runs of 8 bits":    bmpFile(info(3, 2, 8, runs8), redBlue, 0, 3, 1, 1, 0, 0, 0, 0, 0, 2, 1, 0, 9, 1, 0, 1),
	"runs of 4 bits":    bmpFile(info(3, 2, 4, runs4), redBlue, 0, 3, 0x11, 0x00, 0, 0, 2, 0x01, 1, 0x10, 0, 1),
	"16 bits":           bmpFile(info(3, 2, 16, plain), nil, pack([]uint16{0x1f, 0x1f, 0x7c00, 0, 0x7c00, 0x1f, 0x1f, 0})...),
	"16 bits, 5-6-5":    bmpFile(info(3, 2, 16, fields), pack(0xf800, 0x07e0, 0x1f), pack([]uint16{0x1f, 0x1f, 0xf800, 0, 0xf800, 0x1f, 0x1f, 0})...),
	"24 bits":           bmpFile(info(3, 2, 24, plain), nil, 255, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 255, 255, 0, 0, 255, 0, 0, 0, 0, 0),
	"32 bits":           bmpFile(info(3, 2, 32, plain), nil, pack(0xff, 0xff, 0xff0000, 0xff0000, 0xff, 0xff)...),
	"an unused alpha": bmpFile(pack(v5HeaderSize, info(3, 2, 32, fields)[4:], 0xff0000, 0xff00, 0xff, uint32(0xff000000), make([]byte, 68)), nil,
		pack(0xff, 0xff, 0xff0000, 0xff0000, 0xff, 0xff)...),
	"version 5": bmpFile(pack(v5HeaderSize, info(3, 2, 32, fields)[4:], 0xff, 0xff00, 0xff0000, make([]byte, 72)), nil,
		pack(0xff0000, 0xff0000, 0xff, 0xff, 0xff0000, 0xff0000)...),
}

func TestEveryKindOfBMP(t *testing.T) {
	for name, file := range bmps {
		img, err := Decode(bytes.NewReader(file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := letters(img); got != "rbb/bbr" {
			t.Errorf("%s: got %s", name, got)
		}
		if _, err := Decode(bytes.NewReader(file[:len(file)-6])); err == nil || err.Error() != "it is cut short" {
			t.Errorf("%s, cut short: got %v", name, err)
		}
	}
}

func TestAnIndexPastThePaletteIsItsFirstColour(t *testing.T) {
	img, err := Decode(bytes.NewReader(bmpFile(info(2, 1, 8, plain), redBlue, 1, 200, 0, 0)))
	if err != nil || letters(img) != "br" {
		t.Errorf("got %v, %v", img, err)
	}
}

func encoded(img image.Image) map[string][]byte {
	var g, p, j bytes.Buffer
	if err := errors.Join(gif.Encode(&g, img, nil), png.Encode(&p, img), jpeg.Encode(&j, img, nil)); err != nil {
		panic(err)
	}
	return map[string][]byte{"GIF": g.Bytes(), "PNG": p.Bytes(), "JPEG": j.Bytes()}
}

func TestOtherFormatsAreToldByTheirBytes(t *testing.T) {
	for name, file := range encoded(image.NewPaletted(image.Rect(0, 0, 2, 1), color.Palette{color.White})) {
		if img, err := Decode(bytes.NewReader(file)); err != nil || letters(img) != "ww" {
			t.Errorf("%s: got %v, %v", name, img, err)
		}
	}
	if _, err := Decode(strings.NewReader("<svg/>")); err == nil || !strings.Contains(err.Error(), "not a BMP") {
		t.Errorf("an SVG: got %v", err)
	}
}

func pngHeader(width, height uint32, depth, interlace byte) []byte {
	const rgb = 2
	be := binary.BigEndian
	chunk := append(be.AppendUint32(be.AppendUint32([]byte("IHDR"), width), height), depth, rgb, 0, 0, interlace)
	return be.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...), crc32.ChecksumIEEE(chunk))
}

// These files end after their headers, so one that passes the limits is cut short instead.
func TestLimitsAreCheckedOnTheHeader(t *testing.T) {
	jpegHeader := []byte("\xff\xd8\xff\xc2\x00\x0b\x08\x06\x00\x06\x00\x01\x01\x11\x00\xff\xda\x00\x08")
	for _, c := range []struct {
		file []byte
		want string
	}{
		{bmpFile(info(MaxSide+1, 1, 24, plain), nil), "4097 by 1 pixels, and the limit is 4096 a side"},
		{bmpFile(info(2500, -2001, 24, plain), nil), "the limit is 5 million"},
		{bmpFile(info(2500, 2000, 1, plain), redBlue), "cut short"},
		{bmpFile(info(-5, 5, 24, plain), nil), "bad width -5"},
		{[]byte("GIF89a\x00\x00\x05\x00\x00\x00\x00"), "no pixels"},
		{[]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "65535 by 65535"},
		{pngHeader(30000, 30000, 8, 0), "30000 by 30000"},
		{pngHeader(1500, 1500, 8, 0), "cut short"},
		{pngHeader(1500, 1500, 16, 0), "16-bit PNG is 2 million"},
		{pngHeader(1500, 1500, 8, 1), "16-bit PNG is 2 million"},
		{jpegHeader, "JPEG is 2 million"},
		{[]byte("\xff\xd8\xff\xc2\x00\x14\x08\x00\x10\x00\x10\x04\x01\x11\x00\x02\x11\x00\x03\x11\x00\x04\x11\x00\xff\xda\x00\x08"), "CMYK"},
	} {
		_, err := Decode(bytes.NewReader(c.file))
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, ErrTooLarge) != strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func FuzzBMP(f *testing.F) {
	for _, file := range bmps {
		f.Add(file[2:])
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		img, err := Decode(bytes.NewReader(append([]byte("BM"), rest...)))
		if err != nil {
			return
		}
		if size := img.Bounds().Size(); size.X*size.Y > MaxPixels || img.RGBA64At(size.X-1, size.Y-1).A != 0xffff {
			t.Errorf("a picture of %v that is too large, or not opaque", size)
		}
	})
}
