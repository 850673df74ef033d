package spar

import (
	"slices"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A zeal is how much a coalition's member does against its enemy.
type zeal int

const (
	idle    zeal = iota // leaves him alone
	selfish             // attacks him only as it would without the coalition
	loyal               // strikes him in every round, as the bots do
)

// A recruiter asks for a coalition in every turn, until it is at peace with all its rivals but one. It keeps the peace.
type recruiter struct {
	player   bot.Bot
	zeal     zeal
	standing pact.Standing
	asked    int
}

func newVeteran(seed uint64) character.BaseBot { return veteran.New(veteran.Sound, seed) }

func newGeneral(seed uint64) character.BaseBot {
	return general.New(eval.Learnt(), general.Standard, seed)
}

func recruiterOf(level func(uint64) character.BaseBot, zeal zeal) func(uint64) bot.Bot {
	return func(seed uint64) bot.Bot {
		base := level(seed)
		r := &recruiter{player: character.Plain.Play(base, character.ReducedIntensity), zeal: zeal}
		if zeal == idle {
			base.Diplomacy().Spare = r.enemyLand
		}
		return r
	}
}

// enemyLand returns what the enemies of Me's coalitions hold.
func (r *recruiter) enemyLand(f *field.Field) (land board.Set) {
	for _, p := range r.standing.Active {
		if p.Kind == pact.Coalition && p.Binds(f.Me) {
			land = land.Or(f.Land(p.Against))
		}
	}
	return land
}

func (r *recruiter) Brief(standing pact.Standing) { r.standing = standing }

// Move has the player take each coalition for a mere peace, unless it is loyal.
func (r *recruiter) Move(v *game.View) game.Move {
	told := r.standing
	told.Active = slices.Clone(told.Active)
	for i := range told.Active {
		if p := &told.Active[i]; r.zeal != loyal && p.Kind == pact.Coalition && p.Binds(v.Viewer) {
			p.Kind = pact.NonAggression
		}
	}
	return bot.Move(r.player, v, told)
}

func (r *recruiter) Consider(v *game.View, terms pact.Terms) bool {
	return terms.Kind == pact.Coalition && r.atWar(v).Len() > 1
}

// atWar returns the rivals with whom the viewer has no coalition.
func (r *recruiter) atWar(v *game.View) game.Seats {
	rivals := v.Survivors() &^ v.Rules().Side(v.Viewer)
	for _, p := range r.standing.Active {
		if p.Kind == pact.Coalition && p.Binds(v.Viewer) {
			rivals = rivals.Without(p.Partner(v.Viewer))
		}
	}
	return rivals
}

// Propose asks each rival in turn to join it against the strongest of the others.
func (r *recruiter) Propose(v *game.View) (terms pact.Terms, ok bool) {
	const rounds = 3
	rivals := slices.Collect(r.atWar(v).All())
	if len(rivals) < 2 {
		return terms, false
	}
	var f field.Field
	f.Load(v)
	slices.SortStableFunc(rivals, func(a, b game.Seat) int { return int(f.Strength(b)) - int(f.Strength(a)) })
	r.asked++
	return pact.Terms{Kind: pact.Coalition, From: v.Viewer, To: rivals[1+r.asked%(len(rivals)-1)], Against: rivals[0], Rounds: rounds}, true
}
