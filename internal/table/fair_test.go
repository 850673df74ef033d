package table

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/table/match"
)

// A fair table keeps four promises, which docs/architecture.md lists. This test has random
// people make random requests under a fake clock, with restarts. The file fair_model_test.go
// follows what they are entitled to, and checks the promises after each step.

var fairRuns = flag.Int("fair-runs", 120, "how many random tables TestATableIsFair plays")

func TestATableIsFair(t *testing.T) {
	happened := map[string]int{}
	for seed := range uint64(*fairRuns) {
		random := rand.New(rand.NewPCG(seed, 0))
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inLobby(t, anyTable(random), func(r *room) {
				w := newWorld(r, random, seed, happened)
				if w.chance(5, 6) {
					w.seatEverybody()
				}
				for range 120 {
					w.step()
				}
				w.finish()
			})
		})
	}
	// The promises are tried only if these come about.
	for _, what := range []string{
		"a seat passes after the wait", "a seat passes once another agrees", "a resigned seat passes", "a pass is used", "a bot stands in", "the host is out",
		"the role is taken over", "a pause ends", "a game is deleted", "a game is abandoned", "a stalled game is ranked", "a rematch is joined",
	} {
		if happened[what] == 0 {
			t.Errorf("it never happened that %s", what)
		}
	}
}

// anyTable is for three among craters. Sometimes blue stands beside the host, and can wipe him out.
func anyTable(random *rand.Rand) api.NewTable {
	blue := []string{"japan", "japan", "peru"}[random.IntN(3)]
	position := "rules fallout\nplayers red blue green\nrest green 1\nat brazil red 1\nat " + blue + " blue 60\nhand red wild\nhand blue wild\nhand green brazil\n"
	for _, id := range board.World().IDs(board.World().All) {
		if id != "brazil" && id != blue && id != "madagascar" {
			position += "crater " + id + "\n"
		}
	}
	clocks := []api.Clock{{}, {}, {TurnSeconds: 60}, {TurnSeconds: 3600, BankSeconds: 7200}, {TurnSeconds: 3 * 86400, BankSeconds: 86400}}
	return api.NewTable{From: &api.Origin{Record: position + "turn red combat\n"}, Seats: threeSeats, Clock: clocks[random.IntN(len(clocks))]}
}

func (w *world) chance(times, in int) bool { return w.random.IntN(in) < times }

func oneOf[T any](w *world, choices ...T) T { return choices[w.random.IntN(len(choices))] }

func (w *world) seatEverybody() {
	w.ask(w.devices[1], sitAt(wire.Blue, ""))
	if w.chance(3, 4) {
		w.ask(w.devices[2], sitAt(wire.Green, ""))
	}
	if w.ask(w.devices[0], api.Request{Start: true}); w.chance(1, 5) {
		for range 3 * (match.StalemateRounds + 1) {
			w.finishTurn(w.devices...)
		}
	}
}

// step does one thing, as anybody.
func (w *world) step() {
	d, seat := oneOf(w, w.devices...), oneOf(w, wire.Red, wire.Blue, wire.Green)
	if w.chance(1, 2) {
		d = oneOf(w, w.devices[:3]...)
	}
	switch n := w.random.IntN(100); {
	case w.isDeleted:
	case n < 14:
		w.pass(oneOf(w, time.Second, time.Second, 40*time.Second, 3*time.Minute, 3*time.Minute, 11*time.Minute, 70*time.Minute, 25*time.Hour))
	case n < 16:
		w.restart()
	case n < 24:
		w.leave(d)
	case n < 32:
		w.look(d, w.chance(1, 3))
	case n < 40:
		w.finishTurn(d)
	case n < 54 && len(w.tokens) > 0:
		w.redeem(oneOf(w, w.devices...), w.tokens[max(0, len(w.tokens)-1-w.random.IntN(3))])
	case n < 55:
		w.shutOutOthers(d)
	case n < 56:
		w.delete(d)
	case n < 57:
		w.ask(d, api.Request{Resign: seat})
	case n < 59:
		w.ask(d, api.Request{Stop: new(w.chance(2, 3))})
	case n < 63:
		w.tryLink(seat)
	default:
		w.ask(d, oneOf(w,
			api.Request{SeatLink: seat}, api.Request{SeatLink: seat}, api.Request{Substitute: seat}, api.Request{Carry: true}, api.Request{Reclaim: true},
			api.Request{StandIn: seat}, api.Request{Back: true}, api.Request{ClaimWin: true}, api.Request{Rematch: true},
			api.Request{AgreeLink: seat}, api.Request{TakeOver: true},
			api.Request{Pause: oneOf(w, 60, 3600)}, api.Request{Resume: true},
			sitAt(seat, ""), api.Request{Leave: seat}, api.Request{Start: true}, api.Request{SetSeat: &api.SeatSpec{Seat: seat, Kind: oneOf(w, api.SeatOpen, api.SeatPerson)}},
		))
	}
}

// tryLink goes through the steps by which a seat changes hands, which chance alone would seldom string together.
func (w *world) tryLink(seat wire.Seat) {
	for _, holder := range w.holdersOf(seat) {
		w.look(holder, false)
	}
	request := oneOf(w, api.Request{SeatLink: seat}, api.Request{Substitute: seat})
	if !slices.ContainsFunc(w.devices, func(d *device) bool { return d.looking && w.ask(d, request) }) {
		return
	}
	if w.chance(1, 2) {
		w.ask(oneOf(w, w.devices[:3]...), api.Request{AgreeLink: seat})
	} else {
		w.pass(oneOf(w, 9*time.Minute, 61*time.Minute, 25*time.Hour))
	}
	w.redeem(oneOf(w, w.devices...), w.tokens[len(w.tokens)-1])
}

// finishTurn has whichever of some devices is to move attack the host if it can, and end its turn.
func (w *world) finishTurn(devices ...*device) {
	for _, d := range devices {
		for w.seen(d).toMove {
			w.arrive(d)
			legal, move := d.screen.last().Legal, "end"
			switch {
			case legal.Place != nil:
				move = fmt.Sprint("place ", legal.Place.Territories[0], " ", legal.Place.Max)
			case legal.Occupy != nil:
				move = fmt.Sprint("occupy ", legal.Occupy.Min)
			case legal.Seat == wire.Blue && w.seen(d).isIn[wire.Red] && slices.ContainsFunc(legal.Attacks, func(f wire.Front) bool { return f.From == "peru" }):
				move = "blitz peru brazil"
			}
			if !w.ask(d, api.Request{Play: &api.Play{Position: d.screen.last().Position, Moves: []string{move}}}) {
				w.fail("%s may not play %s", d.id, move)
			}
			if move == "end" {
				return
			}
		}
	}
}

// finish has one player bring the game to an end, while the others keep their pages open and do nothing.
func (w *world) finish() {
	var candidates []*device
	for _, d := range w.devices {
		if !w.isDeleted && w.seen(d).isPlaying() {
			candidates = append(candidates, d)
		}
	}
	if len(candidates) == 0 {
		return
	}
	last := oneOf(w, candidates...)
	for _, d := range w.devices {
		w.look(d, d == last || w.chance(1, 3))
	}
	for range 400 {
		now := w.seen(last)
		switch {
		case now.table.Phase == api.PhaseFinished:
			w.ask(last, api.Request{Rematch: true})
			w.ask(oneOf(w, w.devices[:3]...), api.Request{Rematch: true})
			return
		case now.table.Phase == api.PhaseLobby:
			w.leaveAllBut(last)
			w.ask(last, api.Request{TakeOver: true})
			w.ask(last, api.Request{Start: true})
		case !now.isPlaying():
			return // he has been wiped out, and the game is the others'
		case len(now.you.StandIns) > 0:
			w.ask(last, api.Request{StandIn: now.you.StandIns[0]})
		default:
			for _, request := range []api.Request{{Resume: true}, {Back: true}, voteToStop} {
				w.ask(last, request)
			}
			w.finishTurn(last)
		}
		w.pass(max(time.Hour, time.Duration(now.table.Clock.TurnSeconds)*time.Second/3))
	}
	w.fail("%s, who is present, cannot bring the game to an end", last.id)
}

func (w *world) leaveAllBut(last *device) {
	for _, d := range w.devices {
		if d != last {
			w.look(d, false)
		}
	}
}
