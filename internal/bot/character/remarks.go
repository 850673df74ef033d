package character

import "nukerisk/internal/rules/game"

// An Occasion is something that a character may remark on. Each is known to
// all who hear the remark, in fog too (V3), and a remark adds no fact to it.
type Occasion uint8

// The occasions.
const (
	StrikesFirst Occasion = iota
	StruckFirst
	Betrays
	Betrayed
	Doomsday
)

// A Cue is a seat's occasion to speak.
type Cue struct {
	Seat     game.Seat
	Occasion Occasion
}

// Cues returns the occasions among a move's events. Betrayals are not events.
func Cues(events []game.Event) (cues []Cue) {
	first := false
	for _, e := range events {
		switch {
		case e.Kind == game.FirstStrike:
			first = true
		case e.Kind == game.Launched && first && e.Seat != e.Other:
			cues = append(cues, Cue{e.Seat, StrikesFirst}, Cue{e.Other, StruckFirst})
		case e.Kind == game.DoomsdayBegan:
			cues = append(cues, Cue{e.Seat, Doomsday})
		}
	}
	return cues
}

// Remark returns what the character says on an occasion, if anything. Any number picks the wording.
func (c *Character) Remark(occasion Occasion, pick int) string {
	lines := c.remarks[occasion]
	if len(lines) == 0 {
		return ""
	}
	return lines[pick%len(lines)]
}
