package diplomacy

import (
	"fmt"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// idleness returns a bot's complaint about a partner who has let two of his turns in a coalition go by without
// a blow at its enemy. It stands until he strikes one, or for some rounds after the coalition's end. In fog nobody can tell.
func idleness(bot, partner game.Seat, s *pact.Standing, p *game.Position) (complaint string) {
	const patience, remembered = 2, 8 // rounds
	if p.Rules().Fog {
		return ""
	}
	for _, e := range s.Efforts {
		now := min(p.Round(), e.Until+1)
		isDue := now >= e.Since+patience && p.Round() <= e.Until+remembered
		if e.By == partner && e.For == bot && p.In(e.Against) && isDue && e.LastBlow < now-patience {
			complaint = fmt.Sprintf("You have not lifted a finger against %s.", s.NameOf(e.Against))
		}
	}
	return complaint
}

// objectToCoalition returns a reason to refuse a coalition, or to end one: the partner does not do his share, or has no need of help.
func (e *Negotiator) objectToCoalition(f *field.Field, terms pact.Terms) string {
	partner := terms.Partner(f.Me)
	if complaint := idleness(f.Me, partner, &e.standing, f.View.Position); complaint != "" {
		return complaint
	}
	if power(f, terms.Against) < power(f, partner) {
		return unlessFog(f, fmt.Sprintf("You are more of a danger than %s is.", e.standing.NameOf(terms.Against)))
	}
	return ""
}

// coalitionGain returns what it is worth to cut the enemy's lead, less what the coalition costs: the war
// on him, and the peace with the partner. It also returns the reason to give if that is too little.
func (e *Negotiator) coalitionGain(f *field.Field, terms pact.Terms, b balance) (gain float64, doubt string) {
	const clearLead, warCost = 1.1, 0.05 // the second is a share of Me's strength
	partner, enemy, stronger := terms.Partner(f.Me), power(f, terms.Against), max(b.mine, b.theirs)
	switch {
	case enemy < stronger:
		return -b.mine, "That is not the player whom I fear."
	case enemy < runaway*stronger && e.lastEnemyBeside(f, partner, terms.Against):
		return -b.mine, "You would have nobody else to fear, and I would pay for it."
	}
	return enemy - float64(clearLead*stronger) - float64(warCost*b.mine) + min(0, borderGain(f, partner)), "That war would cost me more than it gains."
}

// lastEnemyBeside reports whether a partner has made his peace with others, and with Me's would have only one enemy left.
func (e *Negotiator) lastEnemyBeside(f *field.Field, partner, enemy game.Seat) bool {
	others := f.View.Survivors() &^ f.Rules().Side(partner) &^ f.Rules().Side(f.Me) &^ f.Rules().Side(enemy)
	for other := range others.All() {
		if !e.atPeace(partner, other) {
			return false
		}
	}
	return others != 0
}
