package main

import (
	"fmt"
	"hash/fnv"
	"iter"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

var (
	ruleSets = []string{"thermonuclear", "fallout", "thermonuclear submarines=on", "armageddon", "armageddon submarines=on"}
	botNames = []string{"veteran", "veteran/sentinel", "cadet", "veteran/hawk", "recruit", "veteran/scorcher"}
	seats    = []int{3, 4, 2, 3, 5, 4, 2}
)

const lastRound = 16

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A moment is a position that a puzzle might begin from.
type moment struct {
	state *game.State
	// leadUp is the lines, if any, between the position and the puzzle's start.
	leadUp string
}

// moments plays a game, and yields the start of each turn, the start of its combat, each salvo that
// can be intercepted, and a first roll in each small battle. A state is good until the next is yielded.
func moments(seed string, number int) iter.Seq[moment] {
	return func(yield func(moment) bool) {
		seed := fmt.Sprint(seed, " ", number)
		set := strings.Fields(ruleSets[number%len(ruleSets)])
		rules := must(game.NewRules(board.World(), must(notation.ParseOptions(set[0], set[1:]...)), game.FirstSeats(seats[number%len(seats)])))
		hash := fnv.New64()
		var bots [game.MaxPlayers]bot.Bot
		for _, seat := range rules.Players {
			hash.Write([]byte(seed))
			bots[seat] = must(roster.Find(botNames[(number/len(ruleSets)+int(seat))%len(botNames)])).New(hash.Sum64())
		}
		chance := game.Seeded(seed)
		state, _ := game.New(rules, chance, nil)
		var view game.View
		for justBuilt := false; !state.Over() && state.Round() <= lastRound; {
			state.Glance(state.Awaited(), &view)
			move := bots[state.Awaited()].Move(&view)
			for _, m := range momentsBefore(state, move, justBuilt) {
				if !yield(m) {
					return
				}
			}
			wasBuilding := state.Step() == game.StepBuild && !state.TradingDown()
			must(state.Apply(move, chance, nil))
			justBuilt = wasBuilding && state.Step() == game.StepCombat && !state.AtTurnStart()
		}
	}
}

func momentsBefore(state *game.State, move game.Move, justBuilt bool) (list []moment) {
	b, me := state.Rules().Board, state.Awaited()
	if state.Round() < 3 || state.Launched() && state.MayDouble() { // a position cannot say that a first strike is under way
		return nil
	}
	if state.AtTurnStart() || justBuilt {
		list = append(list, moment{state: state})
	}
	if move.Kind == game.MoveLaunch && state.Step() == game.StepCombat && state.Owner(move.To) != me && state.Cover(move.To) > 0 {
		list = append(list, moment{state, notation.FormatMove(b, move) + "\n"})
	}
	if !justBuilt || !state.MayLaunch() {
		return list
	}
	for from := range state.Stacks(me, 3).Minus(state.Stacks(me, 5)).All() {
		for to := range state.AttackTargets(me, from).All() {
			if left := state.Armies(to) - 1; left > 0 && left <= state.TotalWeapons(me) {
				dice := state.AttackDice(me, from)
				list = append(list, moment{state, fmt.Sprintf("dice %s / 5 4\n%s\n", "6 3 1"[:2*dice-1], notation.FormatMove(b, me.Attack(from, to, dice)))})
			}
		}
	}
	return list
}

// file writes the moment for a player. It leaves out the cards that he cannot see, so that they
// cannot decide a puzzle, but for those of a victim, which he may win.
func (m moment) file(player, victim game.Seat) string {
	var kept strings.Builder
	for line := range strings.Lines(notation.FormatPosition(m.state, "")) {
		switch words := strings.Fields(line); words[0] {
		case "deck", "traded", "lead":
		case "hand":
			if words[1] == player.String() || words[1] == victim.String() {
				kept.WriteString(line)
			}
		default:
			kept.WriteString(line)
		}
	}
	return kept.String() + m.leadUp
}
