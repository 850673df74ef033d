package mined

import (
	"fmt"
	"strconv"
	"strings"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
	"nukerisk/internal/study/scenario/goal"
	"nukerisk/internal/text/names"
)

// describe writes a puzzle's title, briefing, nudge and reason.
func describe(s *scenario.Scenario, theme Theme) ([]notation.Note, error) {
	words, ok := phrasings[theme]
	if !ok || len(s.Keys) != 1 || len(s.Goals) != 1 {
		return nil, fmt.Errorf("a mined puzzle has one goal, one key and a known theme, not %s", names.Quote(string(theme)))
	}
	p := &s.Start().Position
	title, stakes := stakesOf(p, s.Goals[0], s.Seat)
	reason := keyNames(p.Rules().Board, s.Keys[0]).Replace(words.reason)
	if s.Best == 100 {
		reason += " It needs no luck."
	} else {
		reason += fmt.Sprintf(" It works %d times in 100.", s.Best)
	}
	return []notation.Note{
		{Key: "title", Text: title},
		{Key: "briefing", Text: fmt.Sprintf("You are %s, in round %d. %s %s", s.Seat.Name(), p.Round(), stakes, means(p, s))},
		{Key: "nudge", Text: words.nudge},
		{Key: "reason", Text: reason},
	}, nil
}

// keyNames fills in a phrasing from a key, such as "launch peru from pacific" or "intercept peru 2".
func keyNames(b *board.Board, key string) *strings.Replacer {
	var place, source string
	for _, word := range strings.Fields(key)[1:] {
		if t, ok := b.Territory(word); ok {
			place = b.Name(t)
		} else if o, ok := b.Ocean(word); ok {
			source = game.SeaSite(o).Name(b)
		} else if n, err := strconv.Atoi(word); err == nil && n == 0 {
			source = "no interceptor"
		} else if err == nil {
			source = "exactly " + names.Count(n, "interceptor", "interceptors")
		}
	}
	return strings.NewReplacer("PLACE", place, "SOURCE", source)
}

// stakesOf returns a title that does not give the theme away, and a sentence on how the goal stands.
func stakesOf(p *game.Position, g goal.Goal, me game.Seat) (title, stakes string) {
	b := p.Rules().Board
	switch g.Kind {
	case goal.Out:
		return "The fall of " + g.Seat.Name(), fmt.Sprintf("%s is down to %s%s.", g.Seat.Name(), remnant(p, g.Seat), arsenal(p, g.Seat))
	case goal.Take:
		t := g.Places.First()
		return "The battle for " + b.Name(t), fmt.Sprintf("%s holds %s with %s.", p.Owner(t).Name(), b.Name(t), armies(p.Armies(t)))
	case goal.TakeContinent:
		return "All of " + g.Continent.Name, fmt.Sprintf("Of %s you lack %s.", g.Continent.Name, goal.Named(b, g.Ground(p).Minus(p.Owned(me))))
	case goal.Deny:
		return g.Seat.Name() + "'s purse", fmt.Sprintf("%s owns %s, and has an income of %d.", g.Seat.Name(), continents(p, g.Seat), p.Income(g.Seat).Total)
	case goal.HoldContinent:
		return "The defence of " + g.Continent.Name, g.Continent.Name + " is yours, and your rivals mean to break it."
	case goal.Hold:
		return "The defence of " + goal.Named(b, g.Places), "Your rivals mean to clear you out of " + goal.Named(b, g.Places) + "."
	case goal.Builds:
		return "A bigger budget", fmt.Sprintf("As things stand, your income is %d.", p.Income(me).Total)
	}
	return me.Name() + "'s last stand", fmt.Sprintf("You are down to %s, and your rivals mean to finish you.", remnant(p, me))
}

func armies(n int) string  { return names.Count(n, "army", "armies") }
func weapons(n int) string { return names.Count(n, "weapon", "weapons") }

func remnant(p *game.Position, seat game.Seat) string {
	return armies(p.TotalArmies(seat)) + " in " + goal.Named(p.Rules().Board, p.Held(seat))
}

func arsenal(p *game.Position, seat game.Seat) string {
	if p.TotalWeapons(seat) == 0 {
		return ""
	}
	return ", with " + weapons(p.TotalWeapons(seat))
}

func continents(p *game.Position, seat game.Seat) string {
	var owned []string
	for i := range p.Rules().Board.Continents {
		if c := &p.Rules().Board.Continents[i]; p.OwnsContinent(seat, c) {
			owned = append(owned, c.Name)
		}
	}
	return names.List(owned)
}

// means says what the player has to work with.
func means(p *game.Position, s *scenario.Scenario) string {
	if p.Step() == game.StepIntercept {
		salvo := p.Salvo()
		return fmt.Sprintf("%s has fired %s at %s, and you have %d in range.", salvo.Launcher.Name(), weapons(salvo.Weapons), p.Rules().Board.Name(salvo.Target), p.Cover(salvo.Target))
	}
	var has []string
	for _, thing := range []struct {
		n         int
		one, many string
	}{{p.BuildsLeft(), "build", "builds"}, {p.TotalWeapons(s.Seat), "weapon", "weapons"}, {p.HandSize(s.Seat), "card", "cards"}} {
		if thing.n > 0 {
			has = append(has, names.Count(thing.n, thing.one, thing.many))
		}
	}
	var sentences []string
	if s.LeadUp() > 0 {
		sentences = append(sentences, "Your first roll has cost each side an army.")
	} else if p.Step() == game.StepCombat {
		sentences = append(sentences, "Your builds are spent.")
	}
	if len(has) > 0 {
		sentences = append(sentences, "You have "+names.List(has)+".")
	}
	for seat := range p.Survivors().Without(s.Seat).All() {
		if p.HandSize(seat) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s holds %s.", seat.Name(), names.Count(p.HandSize(seat), "card", "cards")))
		}
	}
	return strings.Join(sentences, " ")
}
