package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/rules/board"
)

// A source is a file in sources/. README.md describes its lines.
type source struct {
	id                   string
	size, centre         point
	cylindrical          bool
	view                 [2]point
	meridians, parallels float64
	evenness, landShare  float64

	continents  []string
	territories []territory
	claims      []claim
	oceans      []ocean
	channels    [][]point
	labels      map[string]point
	// lines are those that go into the rules as they are.
	lines []board.Statement
	// apart are the pairs that a lane joins, which must not touch.
	apart map[[2]int]bool
}

type territory struct {
	name      string
	continent int
	grow      int
	weight    float64
}

// A claim gives a region to a territory or to the scenery. Several claims share it, by the nearest seed.
type claim struct {
	owner int
	code  string
	seed  *point
}

type ocean struct {
	id    string
	seeds []point // on the sheet; its label is at the first
}

// idOf makes "yucatan" of "Yucatán".
func idOf(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r < unicode.MaxASCII && unicode.IsLetter(r):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

func readSource(file string) (*source, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	s := &source{id: strings.TrimSuffix(filepath.Base(file), ".txt"), labels: map[string]point{}, apart: map[[2]int]bool{}}
	for number, line := range strings.Split(string(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := s.add(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", number+1, err)
		}
	}
	return s, nil
}

func (s *source) add(line string) error {
	if name, claims, ok := strings.Cut(line, " = "); ok {
		return s.addClaims(name, strings.Fields(claims))
	}
	words := strings.Fields(line)
	keyword, words := words[0], words[1:]
	switch keyword {
	case "continent":
		s.continents = append(s.continents, strings.Join(words, " "))
		return nil
	case "missions":
		s.lines = append(s.lines, board.Statement{Keyword: keyword, Words: words})
		return nil
	case "lane", "extra":
		return s.addLanes(keyword, words)
	}
	var id string
	if (keyword == "ocean" || keyword == "label") && len(words) > 0 {
		id, words = words[0], words[1:]
	}
	points, err := parsePoints(words)
	if err != nil {
		return err
	}
	switch first := points[0]; keyword {
	case "sheet":
		s.size = first
	case "azimuthal", "cylindrical":
		s.centre, s.cylindrical = first, keyword == "cylindrical"
	case "view":
		s.view = [2]point{first, points[len(points)-1]}
	case "graticule":
		s.meridians, s.parallels = first.x, first.y
	case "reshape":
		s.evenness, s.landShare = first.x, first.y
	case "ocean":
		s.oceans = append(s.oceans, ocean{id, points})
	case "channel":
		s.channels = append(s.channels, points)
	case "label":
		s.labels[id] = first
	default:
		return fmt.Errorf("unknown word %q", keyword)
	}
	return nil
}

func parsePoints(words []string) (points []point, err error) {
	for _, word := range words {
		var p point
		if _, err := fmt.Sscanf(word, "%f,%f", &p.x, &p.y); err != nil {
			return nil, fmt.Errorf("%q is not two numbers with a comma between", word)
		}
		points = append(points, p)
	}
	if len(points) == 0 {
		return nil, errors.New("a point is missing")
	}
	return points, nil
}

func (s *source) addClaims(name string, words []string) (err error) {
	owner, t := len(s.territories), territory{name: name, continent: len(s.continents) - 1, weight: 1}
	if name == "scenery" {
		owner = draw.Scenery
	} else if t.continent < 0 {
		return errors.New("a territory comes after its continent")
	}
	for _, word := range words {
		code, seeds, shared := strings.Cut(word, "@")
		if value, ok := strings.CutPrefix(word, "grow:"); ok {
			t.grow, err = strconv.Atoi(value)
		} else if value, ok := strings.CutPrefix(word, "weight:"); ok {
			t.weight, err = strconv.ParseFloat(value, 64)
		} else if !shared {
			s.claims = append(s.claims, claim{owner, word, nil})
		} else {
			var points []point
			points, err = parsePoints(strings.Split(seeds, "@"))
			for _, seed := range points {
				s.claims = append(s.claims, claim{owner, code, &seed})
			}
		}
		if err != nil {
			return err
		}
	}
	if owner != draw.Scenery {
		s.territories = append(s.territories, t)
	}
	return nil
}

func (s *source) addLanes(keyword string, ids []string) error {
	var first int
	for i, id := range ids {
		t := slices.IndexFunc(s.territories, func(t territory) bool { return idOf(t.name) == id })
		if t < 0 {
			return fmt.Errorf("unknown territory %q", id)
		} else if i == 0 {
			first = t
		} else {
			s.apart[[2]int{min(first, t), max(first, t)}] = true
		}
	}
	s.lines = append(s.lines, board.Statement{Keyword: keyword, Words: ids})
	return nil
}

// plan returns what is to be drawn, with the labels that the source places.
func (s *source) plan(b *board.Board) *draw.Plan {
	p := draw.PlanOf(b)
	for i, o := range s.oceans {
		p.Oceans[i].At = &atlas.Point{X: o.seeds[0].x, Y: o.seeds[0].y}
	}
	for i, c := range p.Continents {
		if at, ok := s.labels[c.ID]; ok {
			p.Continents[i].At = &atlas.Point{X: at.x, Y: at.y}
		}
	}
	return p
}
