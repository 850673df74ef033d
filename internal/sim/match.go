package sim

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

// A match plays one game after another, reusing its buffers.
type match struct {
	cfg    *Config
	view   game.View
	events []game.Event // of the last move

	result    *Result
	state     *game.State
	chance    game.Chance
	record    *notation.Record // when the game is recorded, moves go through it
	players   [game.MaxPlayers]bot.Bot
	watchers  []watcher
	told      []game.Event // the last move's, as one watcher may know them
	pacts     pact.Book
	diplomats bool // a bot reads the book, which holds the blows even without pacts
}

// A watcher is a bot that follows events, and what it saw before the last move.
type watcher struct {
	bot.Watcher
	seat  game.Seat
	sight game.Sight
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
	gauged := rules.Side(rules.Players[number%len(rules.Players)])
	for err == nil && !m.state.Over() && !result.pastCap(m.state) && (!m.cfg.Gauge || m.state.Survivors()&gauged != 0) {
		if err = m.move(); err == nil && m.state.AtTurnStart() {
			err = ctx.Err()
		}
	}
	m.finish()
	return cmp.Or(err, ctx.Err())
}

func (m *match) finish() {
	for _, seat := range m.state.Rules().Players {
		if f, ok := m.players[seat].(finisher); ok {
			m.state.View(seat, &m.view)
			m.result.Forfeits[seat] = f.Finish(&m.view)
		}
		if m.record != nil {
			m.record.Notes = append(m.record.Notes, notation.Note{Key: "bot", Text: seat.String() + " " + m.cfg.BotAt(m.result, seat)})
			if fault := m.result.Forfeits[seat]; fault != nil {
				m.record.Notes = append(m.record.Notes, notation.Note{Key: "forfeit", Text: seat.String() + " " + fault.Error()})
			}
		}
	}
	m.result.conclude(m.state)
	if m.record != nil {
		m.result.Record = m.record.Text()
	}
}

// begin seats the bots and deals. One hash gives the game's seed and, from
// other bytes, the bots', so that neither tells anything of the other.
func (m *match) begin(rules *game.Rules, number int, result *Result) error {
	hash := sha256.Sum256(fmt.Appendf(nil, "%d %s", number, m.cfg.Seed))
	seed, botSeed := hex.EncodeToString(hash[:16]), binary.LittleEndian.Uint64(hash[16:])

	*result = Result{Number: number + 1, FirstStriker: game.Nobody}
	m.result, m.watchers, m.pacts = result, m.watchers[:0], pact.Book{}
	m.diplomats = false
	for i, kind := range m.cfg.Bots {
		seat := rules.Players[(i+number)%len(rules.Players)]
		result.Bots[seat] = i
		m.players[seat] = kind.New(botSeed + uint64(seat))
		if _, ok := m.players[seat].(bot.Diplomat); ok {
			m.diplomats = true
		}
		if w, ok := m.players[seat].(bot.Watcher); ok {
			m.watchers = append(m.watchers, watcher{Watcher: w, seat: seat})
		}
	}
	if err := m.deal(rules, seed); err != nil {
		return err
	}
	for i, w := range m.watchers {
		m.watchers[i].sight = m.state.SightOf(w.seat)
	}
	m.announce()
	return nil
}

func (m *match) deal(rules *game.Rules, seed string) error {
	m.chance, m.events = game.Seeded(seed), m.events[:0]
	switch {
	case m.cfg.From != nil:
		record, err := notation.ForkUnder(rules, m.cfg.From, seed)
		if err != nil {
			return err
		}
		if m.state = record.State(); m.cfg.Record {
			m.record = record
		}
		m.result.beginAt(m.state)
	case m.cfg.Record:
		m.record, m.events = notation.New(rules, seed)
		m.state = m.record.State()
	default:
		m.state, m.events = game.New(rules, m.chance, m.events)
	}
	return nil
}

// move asks the awaited bot for its move, and makes it.
func (m *match) move() (err error) {
	seat := m.state.Awaited()
	var move game.Move
	if m.diplomats {
		move, err = m.moveWithPacts(seat)
	} else {
		move = m.players[seat].Move(m.viewOf(seat))
		err = m.apply(&move)
	}
	if err != nil {
		return fmt.Errorf("%s played %q: %w", m.cfg.BotAt(m.result, seat), notation.FormatMove(m.state.Rules().Board, move), err)
	}
	m.announce()
	return nil
}

// viewOf turns the match's one view to a seat. It is good until the next move, or the next call.
func (m *match) viewOf(seat game.Seat) *game.View {
	m.state.Glance(seat, &m.view)
	return &m.view
}

func (m *match) apply(move *game.Move) (err error) {
	if m.record == nil {
		m.events, err = m.state.Apply(*move, m.chance, m.events[:0])
		return err
	}
	played, err := m.record.Play(*move)
	m.events = played.Events
	return err
}

func (m *match) announce() {
	m.result.count(m.state, m.events)
	for i, w := range m.watchers {
		m.watchers[i].sight = m.state.SightOf(w.seat)
		m.told = game.Redact(m.told[:0], m.events, w.sight, m.watchers[i].sight)
		w.Watch(m.told)
	}
}
