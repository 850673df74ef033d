package notation

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"nukerisk/internal/text/charset"
)

// MaxFileSize is the most bytes that a file may have, and that its game may
// come to with all its chance written out.
const MaxFileSize = 16 << 20

var errTooLarge = fmt.Errorf("the game is larger than the limit of %d MB", MaxFileSize>>20)

// Load reads a file's bytes, but no more than it takes to see that it is too large.
func Load(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxFileSize+1)) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// eachLine hands over each line of a file that says something. Its error is an [*Error].
func eachLine(src []byte, read func(l *line, number int) error) error {
	text, err := decode(src)
	if err != nil {
		return err
	}
	number := 0
	for rest := range strings.SplitSeq(text, "\n") {
		number++
		if l := (line{rest: rest}); l.more() {
			if err := read(&l, number); err != nil {
				return atLine(number, err)
			}
		}
	}
	return nil
}

// decode turns a file, however an editor saved it, into UTF-8 with plain line ends.
func decode(src []byte) (string, error) {
	if len(src) > MaxFileSize {
		return "", &Error{1, errTooLarge}
	}
	text := charset.Decode(src)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	before, _, hasZero := strings.Cut(text, "\x00")
	switch number := 1 + strings.Count(before, "\n"); {
	case hasZero && (number == 1 || strings.ContainsFunc(before, isBinary)):
		return "", &Error{1, errors.New("this is not a text file in UTF-8 or UTF-16")}
	case hasZero:
		return "", &Error{number, errors.New("this line has zero bytes in it: the file is damaged, or is not text")}
	}
	return text, nil
}

func isBinary(r rune) bool { return r < ' ' && !isSpace(r) }

var (
	textEscapes   = strings.NewReplacer(`\`, `\\`, "\r\n", `\n`, "\r", `\n`, "\n", `\n`, "\x00", "\uFFFD")
	textUnescapes = strings.NewReplacer(`\\`, `\`, `\n`, "\n")
)

// escape writes any string as a TEXT, which stays on its line.
func escape(text string) string { return textEscapes.Replace(strings.ToValidUTF8(text, "\uFFFD")) }
