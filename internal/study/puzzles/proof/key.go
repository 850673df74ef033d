package proof

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// A Key picks out the moves that make up a puzzle's idea.
type Key func(*game.Position, *game.Move) bool

// verbs are what a key may ask of a move.
var verbs = map[string]Key{
	"place":     kind(game.MovePlace),
	"arm":       kind(game.MoveArm),
	"trade":     kind(game.MoveTrade),
	"nuke":      kind(game.MoveNuke),
	"launch":    kind(game.MoveLaunch),
	"intercept": kind(game.MoveIntercept),
	"move":      kind(game.MoveStrategic),
	"attack":    isAttack,
	"sortie":    func(p *game.Position, m *game.Move) bool { return isAttack(p, m) && p.Craters().Has(m.From) },
	"finish":    func(p *game.Position, m *game.Move) bool { return impact(p, m).Conquest },
	"waste":     func(p *game.Position, m *game.Move) bool { return impact(p, m).Wasteland },
	"soften":    func(p *game.Position, m *game.Move) bool { return impact(p, m).Survivors > 0 },
	"double":    func(p *game.Position, m *game.Move) bool { return m.Kind == game.MoveLaunch && p.SalvoOf(m).Doubled },
	"undoubled": func(_ *game.Position, m *game.Move) bool { return m.Undoubled },
	"submarine": func(_ *game.Position, m *game.Move) bool {
		return slices.ContainsFunc(m.Volleys, func(v game.Volley) bool { return v.Site.AtSea() })
	},
}

func kind(k game.MoveKind) Key {
	return func(_ *game.Position, m *game.Move) bool { return m.Kind == k }
}

func isAttack(_ *game.Position, m *game.Move) bool {
	return m.Kind == game.MoveAttack || m.Kind == game.MoveBlitz
}

// impact is what a launch would do if nothing were shot down. It is zero for any other move.
func impact(p *game.Position, m *game.Move) game.Impact {
	if m.Kind != game.MoveLaunch {
		return game.Impact{}
	}
	return p.Impact(p.SalvoOf(m), 0)
}

// aim is where a move takes effect.
func aim(p *game.Position, m *game.Move) game.Site {
	switch m.Kind {
	case game.MoveArm:
		return m.Site
	case game.MoveNuke:
		return game.Site(m.Cards[0])
	case game.MoveIntercept:
		return game.LandSite(p.Salvo().Target)
	}
	return game.LandSite(m.To)
}

// ParseKey reads "VERB [SITE] [N] [from SITE]": a kind of move, perhaps aimed at one site, and
// perhaps firing so many weapons, or some from one site.
func ParseKey(rules *game.Rules, text string) (Key, error) {
	verb, rest, _ := strings.Cut(text, " ")
	is, ok := verbs[verb]
	if !ok {
		return nil, names.Unknown("key", verb, slices.Sorted(maps.Keys(verbs)))
	}
	all := []Key{is}
	isSource := false
	for word := range strings.FieldsSeq(rest) {
		var site game.Site
		if word == "from" {
			isSource = true
			continue
		} else if n, err := strconv.Atoi(word); err == nil {
			all = append(all, func(_ *game.Position, m *game.Move) bool { return m.Fired() == n })
			continue
		} else if t, ok := rules.Board.Territory(word); ok {
			site = game.LandSite(t)
		} else if o, ok := rules.Board.Ocean(word); ok {
			site = game.SeaSite(o)
		} else {
			return nil, errors.New("the key names " + names.Quote(word) + ", which is no territory, ocean or number")
		}
		if isSource {
			all = append(all, func(_ *game.Position, m *game.Move) bool {
				return slices.ContainsFunc(m.Volleys, func(v game.Volley) bool { return v.Site == site })
			})
		} else {
			all = append(all, func(p *game.Position, m *game.Move) bool { return aim(p, m) == site })
		}
	}
	return func(p *game.Position, m *game.Move) bool {
		return !slices.ContainsFunc(all, func(k Key) bool { return !k(p, m) })
	}, nil
}
