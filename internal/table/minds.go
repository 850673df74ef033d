package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// bots is what a table keeps for its bots. It belongs to the table's lock.
type bots struct {
	minds map[colour]*mind
	// unseen are the events of people's moves that each mind has yet to be shown.
	unseen map[colour][]game.Event
	// parleyed is the position at which a bot last had its chance to propose a pact.
	parleyed int
	// agreements counts the pacts agreed, since each may spoil moves thought of before it.
	agreements int
}

func newBots() bots {
	return bots{minds: map[colour]*mind{}, unseen: map[colour][]game.Event{}, parleyed: -1}
}

// mind returns the mind that plays a seat, or stands in for its person.
func (b *bots) mind(s *seat) *mind {
	if b.minds[s.Colour] == nil {
		b.minds[s.Colour] = &mind{kind: cmp.Or(s.Bot, roster.Default)}
	}
	return b.minds[s.Colour]
}

func (b *bots) forget(c colour) {
	delete(b.minds, c)
	delete(b.unseen, c)
}

// A mind is a bot with a lock of its own, so that it thinks without the table's.
// Never wait for it while holding that.
type mind struct {
	kind string

	mu  sync.Mutex
	bot bot.Bot // nil until it is needed, and after a fault
}

// use runs ask on the bot. A panic is returned as an error, and the bot is made afresh.
func (m *mind) use(ask func(bot.Bot)) (err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			m.bot, err = nil, fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if m.bot == nil {
		m.bot = newBot(m.kind)
	}
	ask(m.bot)
	return nil
}

// newBot falls back on the default for a kind that a later release has dropped.
func newBot(name string) bot.Bot {
	kind, err := roster.Find(name)
	if err != nil {
		kind, _ = roster.Find(roster.Default)
	}
	return kind.New(rand.Uint64())
}

// negotiate is use for a bot that makes pacts, once it knows how they stand.
func (m *mind) negotiate(pacts pact.Standing, ask func(bot.Diplomat)) error {
	return m.use(func(b bot.Bot) {
		if diplomat, ok := b.(bot.Diplomat); ok {
			diplomat.Brief(pacts)
			ask(diplomat)
		}
	})
}

// move returns a legal move, or an error.
func (m *mind) move(v *game.View, pacts pact.Standing) (move game.Move, err error) {
	err = m.use(func(b bot.Bot) {
		if diplomat, ok := b.(bot.Diplomat); ok {
			diplomat.Brief(pacts)
		}
		move = b.Move(v)
		move.Volleys = slices.Clone(move.Volleys)
	})
	if err != nil {
		return move, err
	}
	return move, v.Check(move)
}

func (m *mind) consider(v *game.View, pacts pact.Standing, terms pact.Terms) (accepted bool, refusal string, err error) {
	refusal = "I make no deals."
	err = m.negotiate(pacts, func(d bot.Diplomat) { accepted, refusal = d.Consider(v, terms), explain(d, v, terms) })
	return accepted, refusal, err
}

func (m *mind) propose(v *game.View, pacts pact.Standing) (terms pact.Terms, reason string, wanted bool, err error) {
	err = m.negotiate(pacts, func(d bot.Diplomat) {
		if terms, wanted = d.Propose(v); wanted {
			reason = explain(d, v, terms)
		}
	})
	return terms, reason, wanted && terms.From == v.Viewer, err
}

func explain(d bot.Diplomat, v *game.View, terms pact.Terms) string {
	if explainer, ok := d.(bot.Explainer); ok {
		return explainer.Explain(v, terms)
	}
	return ""
}

func (m *mind) watch(events []game.Event) error {
	return m.use(func(b bot.Bot) {
		if watcher, ok := b.(bot.Watcher); ok {
			watcher.Watch(events)
		}
	})
}
