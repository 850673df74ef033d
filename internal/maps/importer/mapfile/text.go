package mapfile

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/text/charset"
)

const (
	// MaxSize is the most bytes that a map file or a cards file may have.
	MaxSize = 1 << 20
	// MaxLines is the most lines that it may have, blank ones aside.
	MaxLines = 10_000
	// MaxName is the most characters in a name.
	MaxName = 100
)

type line struct {
	number int
	text   string
}

type section struct {
	name  string // in lower case
	start int
	lines []line
}

// A file is a text cut into its sections.
type file struct {
	name     string
	comments []string // those before the first section
	sections []*section
	warnings *Warnings
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func split(name string, src []byte, warnings *Warnings) (*file, error) {
	current := &section{start: 1}
	f := &file{name: name, sections: []*section{current}, warnings: warnings}
	if len(src) > MaxSize {
		return nil, f.fault(0, "the file is larger than the limit of %d MB", MaxSize>>20)
	}
	// DOS editors end a file with Ctrl-Z, and some pad it with zeros.
	whole := strings.TrimRight(lineEnds.Replace(charset.Decode(src)), "\x00\x1a\n")
	number, filled := 0, 0
	for text := range strings.Lines(whole) {
		number++
		if strings.ContainsRune(text, 0) {
			return nil, f.fault(number, "this is not a text file: it has a zero byte")
		}
		// A spreadsheet pads every line with commas.
		if text = strings.TrimSpace(strings.TrimRight(text, ", \t\n")); text == "" {
			continue
		}
		if filled++; filled > MaxLines {
			return nil, f.fault(number, "the file has more than the limit of %d lines", MaxLines)
		}
		if title, ok := heading(text); ok {
			current = &section{name: title, start: number}
			f.sections = append(f.sections, current)
		} else if text[0] != ';' {
			current.lines = append(current.lines, line{number, text})
		} else if current.name == "" {
			f.comments = append(f.comments, cleanShort(text[1:]))
		}
	}
	return f, nil
}

func heading(text string) (string, bool) {
	inside, opens := strings.CutPrefix(text, "[")
	inside, after, closes := strings.Cut(inside, "]")
	after = strings.TrimSpace(after)
	title := strings.ToLower(strings.TrimSpace(inside))
	return title, opens && closes && title != "" && (after == "" || after[0] == ';')
}

func (f *file) has(name string) bool {
	return slices.ContainsFunc(f.sections, func(s *section) bool { return s.name == name })
}

// lines gives the lines of every section of a name. Those before the first heading are under "".
func (f *file) lines(name string) (lines []line) {
	for _, s := range f.sections {
		if s.name == name {
			lines = append(lines, s.lines...)
		}
	}
	return lines
}

// start is the line of a section's heading.
func (f *file) start(name string) int {
	for _, s := range f.sections {
		if s.name == name {
			return s.start
		}
	}
	return 1
}

// need refuses a file that lacks a section.
func (f *file) need(titles ...string) error {
	for _, title := range titles {
		if !f.has(strings.ToLower(title)) {
			return f.fault(f.sections[len(f.sections)-1].start, "the file has no [%s] section", title)
		}
	}
	return nil
}

// warnOfUnknownSections warns of the sections that are not known.
func (f *file) warnOfUnknownSections(known ...string) {
	for _, s := range f.sections[1:] {
		if !slices.Contains(known, s.name) {
			f.warn(s.start, "the section [%s] is not known, and was skipped", cleanShort(s.name))
		}
	}
}

func (f *file) fault(line int, format string, args ...any) error {
	return Faultf(f.name, line, format, args...)
}

func (f *file) warn(line int, format string, args ...any) {
	f.warnings.Addf(f.name, line, format, args...)
}

// Printable drops what could steer a terminal or turn the writing round.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, text)
}

// clean makes a name printable, with single spaces and composed accents.
func clean(text string) string {
	return norm.NFC.String(strings.Join(strings.Fields(Printable(text)), " "))
}

// cleanShort cleans a text and cuts it to MaxName characters. It is for titles, and for words quoted in a fault.
func cleanShort(text string) string {
	text = clean(text)
	if utf8.RuneCountInString(text) > MaxName {
		return string([]rune(text)[:MaxName-1]) + "…"
	}
	return text
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// coordinate reads a number of pixels, which some editors write with a fraction.
func coordinate(text string) (int, bool) {
	const far = 1e6
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(v) <= far) {
		return 0, false
	}
	return int(math.Round(v)), true
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}
