package spar

import (
	"slices"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A suitor accepts every pact, and asks each rival in turn for peace until all have agreed.
type suitor struct {
	standing pact.Standing
	asked    int
}

func (s *suitor) Brief(standing pact.Standing) { s.standing = standing }

func (s *suitor) Consider(*game.View, pact.Terms) bool { return true }

func (s *suitor) Propose(v *game.View) (terms pact.Terms, ok bool) {
	rivals := v.Survivors() &^ v.Rules().Side(v.Viewer)
	for _, p := range s.standing.Active {
		if p.Binds(v.Viewer) && (p.Kind == pact.Alliance || p.Kind == pact.NonAggression) {
			rivals = rivals.Without(p.Partner(v.Viewer))
		}
	}
	if rivals == 0 {
		return terms, false
	}
	// One who refuses an alliance may yet agree to the longest truce.
	s.asked++
	terms = pact.Terms{Kind: pact.Alliance, From: v.Viewer, To: slices.Collect(rivals.All())[s.asked%rivals.Len()]}
	if s.asked/rivals.Len()%3 == 2 {
		terms.Kind, terms.Rounds = pact.NonAggression, pact.MaxRounds
	}
	return terms, true
}

// Turncoat makes a player who asks everybody for peace, and plays as a veteran who has promised nothing.
func Turncoat(seed uint64) bot.Bot { return &turncoat{player: veteran.New(veteran.Sound, seed)} }

type turncoat struct {
	suitor
	player *veteran.Player
}

func (t *turncoat) Move(v *game.View) game.Move { return t.player.Move(v) }

// Sniper makes a player who asks everybody for peace, keeps two fifths of its
// forces as weapons, and breaks its word for an elimination.
func Sniper(seed uint64) bot.Bot {
	style := Hunter
	style.Arms, style.Stockpile = 0.4, 0.8
	return &sniper{player: veteran.New(style, seed)}
}

type sniper struct {
	suitor
	player *veteran.Player
}

func (s *sniper) Move(v *game.View) game.Move {
	s.player.Brief(s.standing)
	return s.player.Move(v)
}

// Farmer makes a player who asks everybody for an alliance, and then earns a card
// a turn without a fight: it lays waste one of its own territories, and enters the
// one that it wasted the turn before (T15). Where it cannot, it is a turtle. It goes
// to war once it outweighs all the others, or in round 85.
func Farmer(seed uint64) bot.Bot {
	return &farmer{peace: veteran.New(Turtle, seed), war: veteran.New(veteran.Sound, seed)}
}

type farmer struct {
	suitor
	peace, war *veteran.Player
	f          field.Field
}

func (p *farmer) Move(v *game.View) game.Move {
	f := &p.f
	if f.Load(v); ripe(f) {
		return p.war.Move(v)
	}
	if m, ok := p.farm(); ok {
		return m
	}
	p.peace.Brief(p.standing)
	return p.peace.Move(v)
}

func ripe(f *field.Field) bool {
	const harvest, lead = 85, 1.2
	others := 0.0
	for rival := range f.Rivals {
		others += f.Strength(rival)
	}
	return f.View.Round() >= harvest || f.In.Len() == 2 || f.Strength(f.Me) > lead*others
}

// farm returns the script's move, if it has two plots beside a stack.
func (p *farmer) farm() (m game.Move, ok bool) {
	f, v := &p.f, p.f.View
	if !f.MayLaunch || f.Mine().Empty() {
		return m, false
	}
	barn := f.Largest(f.Mine())
	beside := f.Links[barn].And(f.Owned[f.Me])
	plots, fallow := f.Lone(beside.And(f.Occupied)), beside.And(f.Wastelands)
	if plots.Len()+fallow.Len() < 2 || f.Spare(barn) < 1 {
		return m, false
	}
	sown, open := fallow.Minus(v.OpenWastelands()), fallow.And(v.OpenWastelands())
	switch step := v.Step(); {
	case step == game.StepBuild && f.MustTrade():
		return f.Me.Trade(f.BestSet()), true
	case step == game.StepBuild && f.MayArm && f.Weapons[barn] == 0 && f.Rules().Affordable(f.Builds) > 0:
		return f.Me.Arm(game.LandSite(barn), 1), true
	case step == game.StepBuild:
		return f.Move(field.Order{Kind: field.Place, To: barn, N: f.Builds}, nil), true
	case step != game.StepCombat:
		return m, false
	case sown.Empty() && !plots.Empty() && f.Weapons[barn] > 0:
		return f.Me.Launch(plots.First(), game.Volley{Site: game.LandSite(barn), Weapons: 1}), true
	case !open.Empty():
		return f.Me.Move(barn, open.First(), 1, 0), true
	}
	return f.Me.End(), !sown.Empty()
}
