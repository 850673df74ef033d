package mapfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func (f *file) domination() (*Plan, error) {
	if err := f.need("continents", "countries", "borders"); err != nil {
		return nil, err
	}
	if err := f.checkCount("countries"); err != nil {
		return nil, err
	}
	f.warnOfUnknownSections("files", "continents", "countries", "borders")
	p := &Plan{Format: Domination, Author: findAuthor(f.comments)}
	for _, l := range append(f.lines(""), f.lines("files")...) {
		key, value, _ := strings.Cut(strings.Join(l.words(), " "), " ")
		switch strings.ToLower(key) {
		case "name":
			p.Title = strings.TrimSuffix(cleanShort(joinName(value)), " Map")
		case "author":
			p.Author = cleanShort(value)
		case "map":
			p.Picture = reference(l.number, value)
		case "crd":
			p.Cards = reference(l.number, value)
		}
	}
	for _, read := range []func(*Plan) error{f.dominationContinents, f.countries, f.borders} {
		if err := read(p); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// trailingComment starts at a semicolon after a space or a number. One inside a name is part of the name.
var trailingComment = regexp.MustCompile(`((?:^|\s)\d*);.*`)

func (l line) words() []string {
	if !strings.Contains(l.text, ";") {
		return strings.Fields(l.text)
	}
	return strings.Fields(trailingComment.ReplaceAllString(l.text, "$1"))
}

func joinName(words ...string) string { return strings.ReplaceAll(strings.Join(words, " "), "_", " ") }

var (
	byLine     = regexp.MustCompile(`(?i)(?:(?:^|, |\b(?:made|created|drawn|designed|map) )by:?|^authors?:) +([^(<,]+)`)
	personName = regexp.MustCompile(`^\p{Lu}[\p{L}.'-]+(?: \p{Lu}[\p{L}.'-]*){1,2}$`)
	notAPerson = regexp.MustCompile(`(?i)\b(?:map|risk|game|domination)\b`)
)

// findAuthor finds the author in a file's opening comments: after "by", or by custom alone on the first line.
func findAuthor(comments []string) string {
	for _, comment := range comments {
		if m := byLine.FindStringSubmatch(comment); m != nil {
			return strings.TrimSpace(m[1])
		}
	}
	if len(comments) > 0 && personName.MatchString(comments[0]) && !notAPerson.MatchString(comments[0]) {
		return comments[0]
	}
	return ""
}

func (f *file) dominationContinents(p *Plan) error {
	for i, l := range f.lines("continents") {
		words := l.words()
		if len(words) < 2 {
			return f.fault(l.number, "a continent is written NAME BONUS COLOUR, not %q", cleanShort(l.text))
		}
		// A name that was typed with spaces runs up to the first number.
		bonus := 1 + max(0, slices.IndexFunc(words[1:], isNumber))
		if len(words) == bonus+3 && isNumber(words[bonus+1]) && !isNumber(words[bonus+2]) {
			bonus++ // "Zone 2 5 red"
		}
		c, err := f.readContinent(l.number, joinName(words[:bonus]...), words[bonus])
		if err != nil {
			return err
		}
		c.number = i + 1
		p.Continents = append(p.Continents, c)
	}
	return nil
}

func (f *file) borders(p *Plan) error {
	for _, l := range f.lines("borders") {
		from := -1
		for _, word := range l.words() {
			number, err := strconv.Atoi(word)
			if err != nil {
				return f.fault(l.number, "a line of borders holds countries' numbers, not %q", cleanShort(word))
			}
			switch to := p.numbered(number); {
			case to < 0 && from < 0:
				return f.fault(l.number, "these are the borders of an unknown country, number %d", number)
			case to < 0:
				return f.fault(l.number, "%q has an unknown neighbour, number %d", p.Territories[from].Name, number)
			case from < 0:
				from = to
			default:
				f.join(p, l.number, from, to)
			}
		}
	}
	return nil
}

// numbered is the index of the territory with a number, or -1.
func (p *Plan) numbered(number int) int {
	for i := range p.Territories {
		if p.Territories[i].Number == number {
			return i
		}
	}
	return -1
}
