package picture

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math/bits"
)

// golang.org/x/image/bmp reads neither 16 bits, run lengths nor OS/2's header, all of which old paint programs wrote.

// The compressions of a BMP.
const (
	plain       = 0
	runs8       = 1
	runs4       = 2
	fields      = 3
	alphaFields = 6
)

const (
	fileHeaderSize = 14
	os2HeaderSize  = 12
	infoHeaderSize = 40
	v5HeaderSize   = 124
)

var le = binary.LittleEndian

type bmp struct {
	width, height, depth int
	topDown              bool
	compression          uint32
	masks                [3]uint32 // of red, green and blue
	palette              color.Palette
}

func bmpConfig(r io.Reader) (image.Config, error) {
	b, err := readBMPHeader(r)
	return image.Config{Width: b.width, Height: b.height, ColorModel: color.RGBAModel}, err
}

func decodeBMP(file io.Reader) (image.Image, error) {
	r := bufio.NewReader(file)
	b, err := readBMPHeader(r)
	if err != nil {
		return nil, err
	}
	bounds := image.Rect(0, 0, b.width, b.height)
	if b.depth > 8 {
		img := image.NewRGBA(bounds)
		return img, b.eachRow(r, func(y int, row []byte) { b.unpackColours(img.Pix[y*img.Stride:], row) })
	}
	img := image.NewPaletted(bounds, b.palette)
	if b.compression != plain {
		return img, b.expandRuns(img, r)
	}
	return img, b.eachRow(r, func(y int, row []byte) {
		for x := range b.width {
			img.Pix[y*img.Stride+x] = b.index(row, x)
		}
	})
}

// readBMPHeader reads up to the pixels.
func readBMPHeader(r io.Reader) (b bmp, err error) {
	var head [fileHeaderSize + v5HeaderSize]byte
	if _, err := io.ReadFull(r, head[:fileHeaderSize+4]); err != nil {
		return b, err
	}
	info := head[fileHeaderSize:]
	pixelsAt, size := int64(le.Uint32(head[10:])), int64(le.Uint32(info))
	if size != os2HeaderSize && (size < 16 || size > v5HeaderSize) {
		return b, fmt.Errorf("a BMP header of %d bytes", size)
	}
	if _, err := io.ReadFull(r, info[4:size]); err != nil {
		return b, err
	}
	entrySize := int64(4)
	if size == os2HeaderSize {
		b.width, b.height, b.depth, entrySize = int(le.Uint16(info[4:])), int(le.Uint16(info[6:])), int(le.Uint16(info[10:])), 3
	} else {
		b.width, b.height = int(int32(le.Uint32(info[4:]))), int(int32(le.Uint32(info[8:])))
		b.depth, b.compression = int(le.Uint16(info[14:])), le.Uint32(info[16:])
	}
	if b.height < 0 {
		b.height, b.topDown = -b.height, true
	}
	const masksEnd = infoHeaderSize + 12
	if (b.compression == fields || b.compression == alphaFields) && size == infoHeaderSize {
		if _, err := io.ReadFull(r, info[size:masksEnd]); err != nil {
			return b, err
		}
		size = masksEnd
	}
	if err := b.setMasks(info[infoHeaderSize:]); err != nil {
		return b, err
	}
	between := pixelsAt - fileHeaderSize - size
	if b.depth <= 8 {
		colours := int64(1) << b.depth
		if used := int64(le.Uint32(info[32:])); used > 0 {
			colours = min(colours, used)
		}
		if between > 0 { // else the writer left the offset out
			colours = min(colours, between/entrySize)
		}
		if err := b.readPalette(r, int(colours), int(entrySize)); err != nil {
			return b, err
		}
		between -= colours * entrySize
	}
	_, err = io.CopyN(io.Discard, r, max(0, between))
	return b, err
}

// setMasks also refuses a depth and a compression that do not go together.
func (b *bmp) setMasks(given []byte) error {
	switch c, d := b.compression, b.depth; {
	case c == plain && (d == 1 || d == 2 || d == 4 || d == 8), c == runs8 && d == 8, c == runs4 && d == 4:
	case c == plain && d == 16:
		b.masks = [3]uint32{0x7c00, 0x03e0, 0x001f}
	case c == plain && (d == 24 || d == 32):
		b.masks = [3]uint32{0xff0000, 0x00ff00, 0x0000ff}
	case (c == fields || c == alphaFields) && (d == 16 || d == 32):
		b.masks = [3]uint32{le.Uint32(given), le.Uint32(given[4:]), le.Uint32(given[8:])}
		if min(b.masks[0], b.masks[1], b.masks[2]) == 0 {
			return errors.New("a BMP with no bits for a colour")
		}
	default:
		return fmt.Errorf("a BMP of %d bits with compression %d", d, c)
	}
	return nil
}

// readPalette fills the palette up with black, so that no index is out of range.
func (b *bmp) readPalette(r io.Reader, colours, entrySize int) error {
	entries := make([]byte, 256*entrySize)
	_, err := io.ReadFull(r, entries[:colours*entrySize])
	for ; len(entries) > 0; entries = entries[entrySize:] {
		b.palette = append(b.palette, color.RGBA{entries[2], entries[1], entries[0], 0xff})
	}
	return err
}

// rowAt is where the file's n-th row lies in the picture.
func (b *bmp) rowAt(n int) int {
	if b.topDown {
		return n
	}
	return b.height - 1 - n
}

func (b *bmp) eachRow(r io.Reader, use func(y int, row []byte)) error {
	row := make([]byte, (b.width*b.depth+31)/32*4)
	for n := range b.height {
		// Some writers leave the last row unpadded.
		if got, err := io.ReadFull(r, row); got*8 < b.width*b.depth {
			return err
		}
		use(b.rowAt(n), row)
	}
	return nil
}

// index is the n-th pixel of some packed bytes.
func (b *bmp) index(packed []byte, n int) uint8 {
	bit := n * b.depth
	return packed[bit/8] >> (8 - b.depth - bit%8) & uint8(1<<b.depth-1)
}

func (b *bmp) unpackColours(rgba, row []byte) {
	size := b.depth / 8
	for x := range b.width {
		var word [4]byte
		copy(word[:], row[x*size:][:size])
		for c, mask := range b.masks {
			shift := bits.TrailingZeros32(mask)
			rgba[4*x+c] = uint8(uint64(le.Uint32(word[:])&mask>>shift) * 0xff / uint64(mask>>shift))
		}
		rgba[4*x+3] = 0xff
	}
}

// expandRuns reads pairs of a count and a colour, among which a count of zero starts an escape.
func (b *bmp) expandRuns(img *image.Paletted, r io.Reader) error {
	const endOfRow, endOfPicture, jump = 0, 1, 2
	var buffer [256]byte
	x, n := 0, 0
	put := func(count int, packed []byte) {
		period := len(packed) * 8 / b.depth
		for i := range min(count, b.width-x) {
			img.Pix[b.rowAt(n)*img.Stride+x+i] = b.index(packed, i%period)
		}
		x = min(x+count, b.width)
	}
	for n < b.height {
		if _, err := io.ReadFull(r, buffer[:2]); err != nil {
			return err
		}
		switch count, code := int(buffer[0]), int(buffer[1]); {
		case count > 0:
			put(count, buffer[1:2])
		case code == endOfRow:
			x, n = 0, n+1
		case code == endOfPicture:
			return nil
		case code == jump:
			if _, err := io.ReadFull(r, buffer[:2]); err != nil {
				return err
			}
			x, n = min(x+int(buffer[0]), b.width), n+int(buffer[1])
		default:
			literal := buffer[:(code*b.depth+15)/16*2]
			if _, err := io.ReadFull(r, literal); err != nil {
				return err
			}
			put(code, literal)
		}
	}
	return nil
}
