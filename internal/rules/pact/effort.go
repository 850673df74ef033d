package pact

import "nukerisk/internal/rules/game"

// An Effort is what one member of a coalition, past or present, has been seen to do against its enemy.
type Effort struct {
	By, For, Against game.Seat
	// Since and Until are the coalition's first and last rounds. A notice makes both earlier.
	Since, Until int
	// LastBlow is the round of his latest blow at the enemy, or 0.
	LastBlow int
}

// efforts returns those of both members of each of seat's coalitions that was not broken.
func (b *Book) efforts(seat game.Seat) (efforts []Effort) {
	for i := range b.deals {
		d := &b.deals[i]
		if d.Kind != Coalition || !d.Binds(seat) || d.Status != Active && d.Status != Expired {
			continue
		}
		for _, member := range [...]game.Seat{d.From, d.To} {
			effort := Effort{By: member, For: d.Partner(member), Against: d.Against, Since: d.LastRound - d.Rounds, Until: d.LastRound}
			if blow, dealt := b.Blows.Last(member, d.Against, Conquest, Salvo, Strike); dealt && !blow.InFog {
				effort.LastBlow = blow.Round
			}
			efforts = append(efforts, effort)
		}
	}
	return efforts
}
