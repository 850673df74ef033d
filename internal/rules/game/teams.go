package game

import (
	"iter"

	"nukerisk/internal/rules/board"
)

// Teams (S) meet the base game at Side, SideOwned, SideOccupied, lastSide,
// checkNotTeammate and checkGift. Without teams a side is one player.

// seatSides gives each player his side (S1).
func (r *Rules) seatSides(teams []Seats) error {
	var teamed Seats
	for _, team := range teams {
		switch {
		case team.Len() < 2:
			return refuse("S1", "A team has two seats or more")
		case team&^r.seated != 0:
			return refuse("S1", "%s is in a team, but is not one of the players", (team &^ r.seated).First())
		case team&teamed != 0:
			return refuse("S1", "%s is in two teams", (team & teamed).First())
		case team == r.seated:
			return refuse("S1", "There must be at least two sides, and this team has every player")
		case r.Goal == GoalMissions:
			return refuse("S1", "Teams cannot play with goal=missions")
		}
		teamed |= team
		for seat := range team.All() {
			r.side[seat] = team
		}
	}
	for seat := range (r.seated.With(Neutral) &^ teamed).All() {
		r.side[seat] = SeatsOf(seat)
	}
	return nil
}

// Side returns seat and his teammates. It is empty for Nobody and Unknown.
func (r *Rules) Side(seat Seat) Seats { return r.side[seat] }

// Teammates returns the others of seat's side (S2).
func (r *Rules) Teammates(seat Seat) Seats { return r.side[seat].Without(seat) }

// InOrder yields some players in order of play.
func (r *Rules) InOrder(seats Seats) iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for _, seat := range r.Players {
			if seats.Has(seat) && !yield(seat) {
				return
			}
		}
	}
}

// SideOwned returns what seat and his teammates own.
func (p *Position) SideOwned(seat Seat) board.Set {
	if len(p.rules.Teams) == 0 {
		return p.owned[seat]
	}
	return p.ownedBy(p.rules.side[seat])
}

func (p *Position) ownedBy(seats Seats) (owned board.Set) {
	for seat := range seats.All() {
		owned = owned.Or(p.owned[seat])
	}
	return owned
}

// SideOccupied returns what seat and his teammates occupy: where he may build, and move through (S3).
func (p *Position) SideOccupied(seat Seat) board.Set {
	return p.SideOwned(seat).Minus(p.wastelands.all)
}

// TeammatesOwn returns what seat may not attack, launch at or nuke (S2).
func (p *Position) TeammatesOwn(seat Seat) board.Set { return p.ownedBy(p.rules.Teammates(seat)) }

// Hostile returns what other sides occupy, and neutral.
func (p *Position) Hostile(seat Seat) board.Set { return p.OccupiedByAnyone().Minus(p.SideOwned(seat)) }

// lastSide returns the one side that is in, or none, and whether the game is over for that (B18, S6).
func (p *Position) lastSide() (side Seats, over bool) {
	if p.in == 0 {
		return 0, true
	}
	side = p.rules.side[p.in.First()]
	return side, p.in&^side == 0
}

func (p *Position) checkNotTeammate(seat Seat, t board.Territory) error {
	if p.rules.Teammates(seat).Has(p.owner[t]) {
		return refuse("S2", "%s is %s's, who is %s's teammate", p.name(t), p.owner[t], seat)
	}
	return nil
}

// receiver returns whose the pieces are that seat moves to a place (S3).
func (p *Position) receiver(seat Seat, to board.Territory) Seat {
	if p.wastelands.all.Has(to) {
		return seat
	}
	return p.keeper(seat, LandSite(to))
}

// givesAll reports whether a strategic move of so many armies would leave seat with none (S3).
func (p *Position) givesAll(seat Seat, to board.Territory, armies int) bool {
	return p.receiver(seat, to) != seat && armies == p.TotalArmies(seat)
}

func (p *Position) checkGift(m *Move) error {
	if p.givesAll(m.Seat, m.To, m.N) {
		return refuse("S3", "%s may not give the last army to a teammate", m.Seat)
	}
	return nil
}
