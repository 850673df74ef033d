package review

import (
	"cmp"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/text/names"
)

// A Stop is how a game was ended early. Unless it was abandoned or claimed, B19 names the winner.
type Stop struct {
	Why                string
	Abandoned, Claimed bool
	// By are those who abandoned or claimed it.
	By []game.Seat
}

// Result tells how a game ended: by the rules, or with a stop.
func Result(record *notation.Record, progress *Progress, stop *Stop, teller narrate.Teller) *api.Result {
	state := record.State()
	result := &api.Result{
		Stopped: !state.Over(), Ending: wire.GameEnding(state.Ending().String()),
		Standings: Standings(&state.Position, progress), Missions: missions(state), Seed: record.Seed(),
	}
	winners, enders := state.Winners(), game.Seats(0)
	if result.Stopped {
		winners, enders, result.Abandoned = state.Leaders(), game.SeatsOf(stop.By...), stop.Abandoned
	}
	words := sideWords{state.Rules(), teller}
	switch {
	case result.Abandoned && enders == 0:
		winners, result.Text = 0, "Nobody was left to play on, so nobody wins"
	case result.Abandoned:
		winners, result.Text = 0, words.names(enders)+" ended the game without everybody's consent, so nobody wins"
	case result.Stopped && stop.Claimed:
		winners = state.Rules().Side(enders.First())
		result.Text = words.do(winners, "wins", "win") + ", since every rival has resigned"
	default:
		result.Text = words.howItEnded(&state.Position, winners, result.Standings)
	}
	result.Winners = wire.SeatsOf(state.Rules(), winners)
	result.EndedBy = wire.SeatsOf(state.Rules(), enders)
	// A claim or a goal can win from behind.
	if i := slices.IndexFunc(result.Standings, func(r api.Rank) bool { return winners.Has(r.Seats[0].InGame()) }); i > 0 {
		won := result.Standings[i]
		result.Standings = slices.Insert(slices.Delete(result.Standings, i, i+1), 0, won)
	}
	return result
}

func missions(state *game.State) map[wire.Seat]wire.Mission {
	all := map[wire.Seat]wire.Mission{}
	var v game.View
	for _, seat := range state.Rules().Players {
		state.Glance(seat, &v)
		if mission := wire.MissionOf(&v, seat); mission != nil {
			all[wire.SeatOf(seat)] = *mission
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all
}

// Standings ranks the sides still in as B19 does (S6), and then the fallen, the
// last to fall first. It takes a position that hides nothing.
func Standings(p *game.Position, progress *Progress) (ranks []api.Rank) {
	rules, lasted := p.Rules(), map[wire.Seat]int{}
	for _, first := range rules.Players {
		side := rules.Side(first)
		if rules.FirstOf(side) != first {
			continue
		}
		rank, fell := api.Rank{Seats: wire.SeatsOf(rules, side), Occupied: p.SideOccupied(first).Len(), Out: true}, -1
		for seat := range side.All() {
			rank.Forces += p.Strength(seat)
			rank.Out, fell = rank.Out && !p.In(seat), max(fell, slices.Index(progress.Fallen, seat))
		}
		if lasted[rank.Seats[0]] = fell; !rank.Out {
			lasted[rank.Seats[0]] = game.MaxPlayers
		}
		ranks = append(ranks, rank)
	}
	slices.SortStableFunc(ranks, func(a, b api.Rank) int {
		return cmp.Or(lasted[b.Seats[0]]-lasted[a.Seats[0]], b.Occupied-a.Occupied, b.Forces-a.Forces)
	})
	return ranks
}

// sideWords speaks of one player or of several.
type sideWords struct {
	rules  *game.Rules
	teller narrate.Teller
}

func (w sideWords) names(seats game.Seats) string {
	return names.List(names.Of(slices.Collect(w.rules.InOrder(seats)), w.teller.WinnerName))
}

// do names the seats, with the verb that agrees with them.
func (w sideWords) do(seats game.Seats, one, several string) string {
	if seats.Len() > 1 {
		return w.names(seats) + " " + several
	}
	return w.names(seats) + " " + one
}

func (w sideWords) howItEnded(p *game.Position, winners game.Seats, ranks []api.Rank) string {
	when := " as the last round ends"
	switch ending := p.Ending(); {
	case ending == game.NotEnded:
		when = " as the game is stopped"
	case ending == game.ByElimination && winners == 0:
		return "Nobody has an army left"
	case ending == game.ByElimination:
		return w.do(winners, "is", "are") + " the last with armies"
	case ending != game.ByRoundLimit:
		return w.teller.Result(winners, ending)
	}
	switch {
	case winners == 0:
		return "The leaders are level in territories and in forces" + when
	case ranks[0].Occupied == ranks[1].Occupied:
		return w.do(winners, "is level in territories, and has", "are level in territories, and have") + " the greater forces" + when
	}
	return w.do(winners, "occupies", "occupy") + " the most territories" + when
}
