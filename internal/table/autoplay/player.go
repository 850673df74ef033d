package autoplay

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A player is a bot with a lock of its own, so that it thinks without the table's.
// Never wait for it while holding that.
type player struct {
	factory Factory
	kind    string

	mu  sync.Mutex
	bot bot.Bot // nil until it is needed, and after a fault
}

// use runs ask on the bot. A panic is returned as an error, and the bot is made afresh.
func (p *player) use(ask func(bot.Bot)) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer func() {
		if fault := recover(); fault != nil {
			p.bot, err = nil, fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	if p.bot == nil {
		p.bot = p.factory(p.kind)
	}
	ask(p.bot)
	return nil
}

// move returns a legal move, or an error.
func (p *player) move(ctx context.Context, v *game.View, known pact.Standing) (move game.Move, err error) {
	err = p.use(func(b bot.Bot) {
		if searcher, ok := b.(bot.Searcher); ok {
			searcher.StopWhen(ctx.Done())
		}
		move = bot.Move(b, v, known)
		move.Volleys = slices.Clone(move.Volleys)
	})
	if err != nil {
		return move, err
	}
	return move, v.Check(move)
}

func (p *player) consider(v *game.View, known pact.Standing, terms pact.Terms) (answer Answer, err error) {
	err = p.use(func(b bot.Bot) { answer = Answer{bot.Consider(b, v, known, terms), bot.Explain(b, v, terms)} })
	return answer, err
}

// propose returns nil if the bot has nothing to propose.
func (p *player) propose(v *game.View, known pact.Standing) (proposal *Proposal, err error) {
	err = p.use(func(b bot.Bot) {
		if terms, wanted := bot.Propose(b, v, known); wanted {
			proposal = &Proposal{terms, bot.Explain(b, v, terms)}
		}
	})
	return proposal, err
}

func (p *player) watch(events []game.Event) error {
	return p.use(func(b bot.Bot) {
		if watcher, ok := b.(bot.Watcher); ok {
			watcher.Watch(events)
		}
	})
}
