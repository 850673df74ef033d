package autoplay

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/bot/spread"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/table/journal"
)

var errNotPlacing = api.Errorf(api.CodeConflict, "There are no starting armies of yours to place now.")

// placer returns the awaited seat's view, if it has starting armies of its own to place.
func (s Situation) placer() (*game.View, error) {
	v := s.Match.View(s.Match.Awaited())
	if v.Step() != game.StepDeploy || v.Reserve(v.Viewer) == 0 {
		return nil, errNotPlacing
	}
	return v, nil
}

// Spread suggests where the awaited seat's starting armies go, by the ids of the territories.
func (s Situation) Spread() (map[string]int, error) {
	v, err := s.placer()
	if err != nil {
		return nil, err
	}
	armies := map[string]int{}
	for t, n := range spread.Balanced.Plan(v) {
		armies[v.Rules().Board.ID(t)] = n
	}
	return armies, nil
}

// Deploy has all the awaited seat's starting armies placed as its person says. The rules
// take them one at a time, in turn with the others' (B2), so the plan is kept with the seat.
func (s Situation) Deploy(d *journal.Draft, armies map[string]int) error {
	v, err := s.placer()
	if err != nil {
		return err
	}
	b, reserve, total := v.Rules().Board, v.Reserve(v.Viewer), 0
	own := b.IDs(v.Owned(v.Viewer))
	for _, id := range slices.Sorted(maps.Keys(armies)) {
		if !slices.Contains(own, id) {
			return api.Errorf(api.CodeInvalid, "Starting armies go on your own territories, and %.40q is not one.", id)
		} else if n := armies[id]; n < 0 || n > reserve {
			return api.Errorf(api.CodeInvalid, "A territory gets from 0 to %d armies, not %d.", reserve, n)
		}
		total += armies[id]
	}
	if total != reserve {
		return api.Errorf(api.CodeInvalid, "You have %d armies to place, not %d.", reserve, total)
	}
	var plan []string
	for t := range v.Owned(v.Viewer).All() {
		if n := armies[b.ID(t)]; n > 0 {
			plan = append(plan, fmt.Sprint(b.ID(t), " ", v.Armies(t)+n))
		}
	}
	seat := *s.awaitedSeat()
	seat.PlaceRest, seat.Deployment = true, strings.Join(plan, ",")
	d.WriteSeat(seat)
	return nil
}

// placeFor returns the next starting army of a person's own: by his plan, or else by the balanced spread.
func placeFor(seat journal.Seat, v *game.View) (game.Move, bool) {
	if !seat.IsPerson() || v.Step() != game.StepDeploy || v.Deploying() != v.Viewer {
		return game.Move{}, false
	}
	wanted := map[string]int{}
	for entry := range strings.SplitSeq(seat.Deployment, ",") {
		id, armies, _ := strings.Cut(entry, " ")
		wanted[id], _ = strconv.Atoi(armies)
	}
	for t := range v.Owned(v.Viewer).All() {
		if v.Armies(t) < wanted[v.Rules().Board.ID(t)] {
			return v.Viewer.Place(t, 1), true
		}
	}
	return v.Viewer.Place(spread.Balanced.Next(v), 1), true
}
