package eval

import (
	_ "embed"
	"slices"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/game"
)

// Released is the evaluation of the first release, frozen: two small networks
// for the world without house rules, which see the round and know no pace.
type Released struct {
	conventional, nuclear Net
}

//go:embed released.txt
var released string

// Tuned returns the weights that were released.
var Tuned = EmbedReleased(released)

// EmbedReleased returns a function that parses, once, weights of that kind that are part of the program.
func EmbedReleased(text string) func() *Released { return embedded(parseReleased, text) }

func parseReleased(text string) (*Released, error) {
	const blocks = 2
	r, rows := new(Released), map[string][]*float32{}
	for prefix, net := range map[string]*Net{"conventional.": &r.conventional, "nuclear.": &r.nuclear} {
		net.Blocks = make([]Block, blocks)
		for name, weights := range net.Rows {
			if slices.Contains(names[:], name) {
				weights = slices.Delete(weights, Pace, Pace+1)
			}
			rows[prefix+name] = weights
		}
	}
	return r, fill(rows, text)
}

// Judge makes Released a [Judge].
func (r *Released) Judge(s *Survey, f *field.Field, next game.Seat) Verdict {
	const landAtTheLimit = 8 // B19: in the last round, territories are all that counts
	net := &r.conventional
	if f.Rules().Weapons {
		net = &r.nuclear
	}
	s.takeCore(f, next)
	var scores [game.MaxPlayers]float64
	endgame := f.Endgame()
	for i, seat := range s.Seats[:s.Players] {
		x := &s.Features[i]
		x[late], x[searches] = float32(min(f.View.Round(), 60))/30, flag(seat == f.Me || f.Me == game.Nobody)
		net.Run(x, &s.pass)
		scores[i] = float64(float64(s.pass.Out[Score])*(1-endgame/2)) + float64(landAtTheLimit*endgame*float64(x[lands]))
	}
	return s.verdict(scores, 1)
}
