package position

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
)

// untitled is the title of a draft that has none. It is a title that marks a file as a scenario.
const untitled = "A position"

// write puts a draft into the notation, whether or not it is possible.
func write(d *api.PositionDraft, options game.Options, b *board.Board) (*file, error) {
	f := &file{placeAt: map[int]string{}}
	f.add("rules " + notation.FormatOptions(options) + "\n")
	f.line("", words("players", d.Players))
	for _, team := range d.Teams {
		f.line("", words("team", team))
	}
	title := cmp.Or(strings.TrimSpace(d.Title), untitled)
	f.add(scenario.Draft{Title: title, Briefing: strings.TrimSpace(d.Briefing), Goals: d.Goals, Turns: d.Turns, Odds: d.Odds}.Notes())
	if b != board.World() {
		f.add(notation.FormatMap(b))
	}
	f.writeCards(d, b)
	if err := f.writeTerritories(d, b); err != nil {
		return nil, err
	}
	for _, ocean := range slices.Sorted(maps.Keys(d.Seas)) {
		for _, seat := range slices.Sorted(maps.Keys(d.Seas[ocean])) {
			if n := d.Seas[ocean][seat]; n != 0 {
				f.line(ocean, []any{"sea", ocean, seat, n})
			}
		}
	}
	for _, seat := range slices.Sorted(maps.Keys(d.Missions)) {
		f.line("", []any{"mission", seat, d.Missions[seat]})
	}
	f.writeTurn(d)
	if f.stray != nil {
		return nil, api.Errorf(api.CodeInvalid, "A seat, a card or a place is named by its id, and %.40q is none.", *f.stray)
	}
	return f, nil
}

func (f *file) add(lines string) {
	f.text.WriteString(lines)
	f.lines += strings.Count(lines, "\n")
}

// line writes one that is about a place, or "".
func (f *file) line(place string, parts []any) {
	written := make([]string, len(parts))
	for i, part := range parts {
		written[i] = fmt.Sprint(part)
		if written[i] == "" || strings.ContainsFunc(written[i], func(r rune) bool { return r <= ' ' || r == '#' || r > unicode.MaxASCII }) {
			f.stray = &written[i]
		}
	}
	f.add(strings.Join(written, " ") + "\n")
	f.placeAt[f.lines] = place
}

func words[T any](first string, rest []T) []any {
	all := []any{first}
	for _, word := range rest {
		all = append(all, word)
	}
	return all
}

// writeCards comes before the territories, so that a card which is out of the game is blamed on its place.
func (f *file) writeCards(d *api.PositionDraft, b *board.Board) {
	named := slices.Concat(d.Deck, d.Traded)
	for _, seat := range slices.Sorted(maps.Keys(d.Hands)) {
		if hand := d.Hands[seat]; len(hand) > 0 {
			f.line("", append([]any{"hand"}, words(string(seat), hand)...))
			named = append(named, hand...)
		}
	}
	// The notation would stack the other cards in board order. On the traded pile, each game shuffles them anew.
	if len(d.Traded) == 0 {
		if len(d.Deck) > 0 {
			f.line("", words("deck", d.Deck))
		}
		f.add("traded rest\n")
		return
	}
	rest := slices.DeleteFunc(fixedShuffle(b), func(card string) bool {
		if i := slices.Index(named, card); i >= 0 {
			named = slices.Delete(named, i, i+1) // there are two wilds
			return true
		}
		return d.Territories[card].Ground == wire.Crater || d.Territories[card].Capital
	})
	f.line("", words("deck", slices.Concat(d.Deck, rest)))
	f.line("", words("traded", d.Traded))
}

// fixedShuffle is every card in an order that never changes, by which a draft's own top cards are told from the rest.
func fixedShuffle(b *board.Board) (ids []string) {
	cards := game.Cards{Territories: b.All}.With(game.Wild).With(game.Wild).AppendTo(nil)
	game.Seeded("position").Shuffle(cards)
	return cardIDs(b, cards)
}

func cardIDs(b *board.Board, cards []game.Card) (ids []string) {
	for _, card := range cards {
		ids = append(ids, notation.CardID(b, card))
	}
	return ids
}

func (f *file) writeTerritories(d *api.PositionDraft, b *board.Board) error {
	ids := b.IDs(b.All)
	for _, id := range slices.Sorted(maps.Keys(d.Territories)) {
		if !slices.Contains(ids, id) {
			return api.Errorf(api.CodeInvalid, "The map has no territory %.40q.", id)
		}
	}
	// A rest line stands for the commonest garrison, which keeps a link short.
	var rest garrison
	counts := map[garrison]int{}
	for _, id := range ids {
		if g, isPlain := garrisonOf(d.Territories[id]); isPlain {
			if counts[g]++; counts[g] > counts[rest] {
				rest = g
			}
		}
	}
	var capitals []string
	hasRest := false
	for _, id := range ids {
		t, given := d.Territories[id]
		if !given {
			return api.Errorf(api.CodeInvalid, "The draft does not say what is in %s.", id)
		}
		if g, isPlain := garrisonOf(t); !isPlain || g != rest {
			parts, err := territoryLine(id, t)
			if err != nil {
				return err
			}
			f.line(id, parts)
		} else if !hasRest {
			f.line(id, []any{"rest", rest.owner, rest.armies})
			hasRest = true
		}
		if t.Capital {
			capitals = append(capitals, id)
		}
	}
	if capitals != nil {
		f.line("", words("capitals", capitals))
	}
	return nil
}

// A garrison is all that a territory has, if it has only armies.
type garrison struct {
	owner  wire.Seat
	armies int
}

func garrisonOf(t wire.Territory) (g garrison, isPlain bool) {
	return garrison{t.Owner, t.Armies}, t.Ground == "" && t.Weapons == 0 && t.Owner != ""
}

func territoryLine(id string, t wire.Territory) (parts []any, err error) {
	switch owner := cmp.Or(t.Owner, "nobody"); t.Ground {
	case "":
		parts = []any{"at", id, owner, t.Armies}
	case wire.Open:
		parts = []any{"wasteland", id, owner, "open"}
	case wire.Sealed:
		parts = []any{"wasteland", id, owner, "sealed", cmp.Or(t.OpensAt, "nobody")}
	case wire.Crater:
		parts = []any{"crater", id}
		for _, seat := range slices.Sorted(maps.Keys(t.Occupants)) {
			if n := t.Occupants[seat]; n != 0 {
				parts = append(parts, seat, n)
			}
		}
	default:
		return nil, api.Errorf(api.CodeInvalid, "A territory's ground is crater, sealed, open or absent, not %.20q.", t.Ground)
	}
	if t.Weapons != 0 {
		parts = append(parts, "weapons", t.Weapons)
	}
	return parts, nil
}

func (f *file) writeTurn(d *api.PositionDraft) {
	if d.Sets != 0 {
		f.line("", []any{"sets", d.Sets})
	}
	if d.Round != 0 {
		f.line("", []any{"round", d.Round})
	}
	if d.Lead != "" {
		f.line("", []any{"lead", d.Lead})
	}
	if d.Launched {
		f.add("launched\n")
	}
	if d.Combat {
		f.line("", []any{"turn", d.Turn, "combat"})
	} else {
		f.line("", []any{"turn", d.Turn})
	}
}
