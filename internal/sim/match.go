package sim

import (
	"cmp"
	"context"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim/botgame"
)

// A match plays one game of a run after another, and counts what happens in each.
type match struct {
	cfg    *Config
	game   botgame.Game
	view   game.View
	record *notation.Record // if the games are recorded
}

// A finisher is a bot that must be told when its game is over, as an outside
// program must. It returns why it forfeited, if it did.
type finisher interface {
	Finish(v *game.View) error
}

func (m *match) play(ctx context.Context, rules *game.Rules, number int, result *Result) error {
	err := m.begin(rules, number, result)
	if err != nil {
		return err
	}
	state, gauged := m.game.State(), rules.Side(rules.Players[number%len(rules.Players)])
	result.count(state, m.game.Events())
	for err == nil && !state.Over() && !result.pastCap(state) && (!m.cfg.Gauge || state.Survivors()&gauged != 0) {
		if err = m.game.Move(); err != nil {
			break
		}
		if result.count(state, m.game.Events()); state.AtTurnStart() {
			err = ctx.Err()
		}
	}
	m.finish(result)
	return cmp.Or(err, ctx.Err())
}

func (m *match) finish(result *Result) {
	state := m.game.State()
	for _, seat := range state.Rules().Players {
		if f, ok := m.game.Player(seat).(finisher); ok {
			state.View(seat, &m.view)
			result.Forfeits[seat] = f.Finish(&m.view)
		}
		if m.cfg.Record {
			m.record.Notes = append(m.record.Notes, notation.Note{Key: "bot", Text: seat.String() + " " + m.cfg.BotAt(result, seat)})
			if fault := result.Forfeits[seat]; fault != nil {
				m.record.Notes = append(m.record.Notes, notation.Note{Key: "forfeit", Text: seat.String() + " " + fault.Error()})
			}
		}
	}
	result.Pacts, result.Betrayals = m.game.Agreed, m.game.Broken
	result.conclude(state)
	if m.cfg.Record {
		result.Record = m.record.Text()
	}
}

// begin seats the bots and deals.
func (m *match) begin(rules *game.Rules, number int, result *Result) (err error) {
	seed, botSeed := botgame.Seeds(m.cfg.Seed, number)
	setup := botgame.Setup{Seed: botSeed, Pacts: m.cfg.Pacts}
	*result = Result{Number: number + 1, FirstStriker: game.Nobody}
	for i, kind := range m.cfg.Bots {
		seat := rules.Players[(i+number)%len(rules.Players)]
		result.Bots[seat], setup.Bots[seat] = i, kind
	}
	var dealt []game.Event
	switch {
	case m.cfg.From != nil:
		if m.record, err = notation.ForkUnder(rules, m.cfg.From, seed); err != nil {
			return err
		}
		result.beginAt(m.record.State())
	case m.cfg.Record:
		m.record, dealt = notation.New(rules, seed)
	}
	switch {
	case m.cfg.Record:
		m.game.Extend(m.record, dealt, setup)
	case m.cfg.From != nil:
		m.game.PlayOn(m.record.State(), seed, setup)
	default:
		m.game.Deal(rules, seed, setup)
	}
	return nil
}
