package analyst

import (
	"fmt"
	"slices"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// A match is a game between bots, in progress.
type match struct {
	state  game.State
	chance game.Chance
	bots   [game.MaxPlayers]bot.Bot
	view   game.View
	watch  func(notation.Moment)

	salvoKills int // armies, of anybody's
}

func botNamed(name string) bot.Bot {
	kind, err := roster.Find(name)
	if err != nil {
		panic(err)
	}
	return kind.New(1)
}

func rulesOf(tb testing.TB, b *board.Board, set string, players int, settings ...string) *game.Rules {
	options, err := notation.ParseOptions(set, settings...)
	if err != nil {
		tb.Fatal(err)
	}
	rules, err := game.NewRules(b, options, game.FirstSeats(players))
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func newMatch(rules *game.Rules, seed any, bots ...string) *match {
	chance := game.Seeded(fmt.Sprint(seed))
	state, _ := game.New(rules, chance, nil)
	m := &match{state: *state, chance: chance}
	for i, seat := range rules.Players {
		m.bots[seat] = botNamed(bots[i%len(bots)])
	}
	return m
}

// matchFrom goes on from a position with fresh dice, and fresh cards for all but the mover.
func matchFrom(s *game.State, seed any, level string) *match {
	m := &match{chance: game.Seeded(fmt.Sprint(seed))}
	s.View(s.Mover(), &m.view)
	m.view.Guess(m.chance, &m.state)
	for _, seat := range s.Rules().Players {
		m.bots[seat] = botNamed(level)
	}
	return m
}

// playTurn plays up to the start of the next turn. If mover is set, it makes the mover's choices.
func (m *match) playTurn(mover bot.Bot) {
	for !m.state.Over() {
		m.state.Glance(m.state.Awaited(), &m.view)
		player := m.bots[m.view.Viewer]
		if mover != nil && decides(m.view.Position) {
			player = mover
		}
		move := player.Move(&m.view)
		events, err := m.state.Apply(move, m.chance, nil)
		if err != nil {
			panic(err)
		}
		for _, e := range events {
			if e.Kind == game.Struck {
				m.salvoKills += int(e.N)
			}
		}
		if m.watch != nil {
			m.watch(notation.Moment{Move: &move, Events: events, State: &m.state})
		}
		if slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.TurnBegan }) {
			return
		}
	}
}

func (m *match) playToRound(round int) {
	for !m.state.Over() && m.state.Round() < round {
		m.playTurn(nil)
	}
}

// collect has the turns of some seats noted from here on.
func (m *match) collect(seats ...game.Seat) *Turns {
	turns := TurnsOf(game.SeatsOf(seats...))
	m.watch = turns.Follow
	turns.Follow(notation.Moment{State: &m.state})
	return turns
}

func judge(tb testing.TB, turn *Turn) Verdict {
	verdict, err := Judge(tb.Context(), turn)
	if err != nil {
		tb.Fatal(err)
	}
	return verdict
}
