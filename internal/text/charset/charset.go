// Package charset turns the bytes of a file that somebody saved into text.
package charset

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet/consts"
	"github.com/wlynxg/chardet/probe"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, UTF-16, Windows-1252 or Windows-1251, and drops a byte order mark.
// It never fails: any bytes are some text, and the caller's parser says what is wrong with it.
func Decode(src []byte) string {
	unmarkedUTF16 := probe.NewUTF1632Probe()
	unmarkedUTF16.ExpectedRatio = 2.0 / 3 // of characters that are Latin-1; the default refuses a short file with curly quotes
	// The detector is offered only these. With all that it knows, it takes some western files for Turkish or Mac Roman.
	detector := probe.NewCharSetGroupProbe(consts.AllLangFilter, []probe.Probe{
		unmarkedUTF16,
		certainUTF8{probe.NewUTF8Probe()},
		probe.NewLatin1Probe(),
		probe.NewSingleByteCharSetProbe(probe.NewWindows1251RussianModel(), false, nil),
	})
	detector.Feed(src)
	decoder := unicode.BOMOverride(named(detector.CharSetName()).NewDecoder())
	var text strings.Builder
	text.Grow(len(src))
	io.Copy(&text, transform.NewReader(bytes.NewReader(src), decoder)) // these decoders replace what they cannot read
	return strings.ToValidUTF8(text.String(), "\uFFFD")                // what follows a UTF-8 mark is passed on unchecked
}

// named returns one of the encodings that the detector is offered. The index of all
// encodings would add the tables of Chinese, Japanese and Korean to a browser's engine.
func named(name string) encoding.Encoding {
	switch name {
	case consts.UTF8:
		return unicode.UTF8
	case consts.UTF16, consts.UTF16Le:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case consts.UTF16Be:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case consts.Windows1251:
		return charmap.Windows1251
	}
	return charmap.Windows1252
}

// certainUTF8 accepts all valid UTF-8. The library's own probe wants several accents
// before it is sure, and would let a stored game with only one be read as Windows-1252.
type certainUTF8 struct{ *probe.UTF8Probe }

func (certainUTF8) Feed(src []byte) consts.ProbingState {
	if utf8.Valid(src) {
		return consts.FoundItProbingState
	}
	return consts.NotMeProbingState
}
