package autoplay

import (
	"cmp"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
	"nukerisk/internal/table/journal"
	"nukerisk/internal/table/luck"
	"nukerisk/internal/table/match"
)

// A Factory makes the bot with a name.
type Factory func(name string) bot.Bot

// FromRoster is the Factory of real games. It falls back on the default for a kind that a later release has dropped.
func FromRoster(name string) bot.Bot {
	kind, err := roster.Find(name)
	if err != nil {
		kind, _ = roster.Find(roster.Default)
	}
	return kind.New(luck.Number())
}

// Bots are a table's computer players. What they remember is not in the log: a bot can go on from its View alone.
type Bots struct {
	factory Factory
	players map[journal.Colour]*player
	// unseen are the events that each player has yet to be shown.
	unseen map[journal.Colour][]game.Event
	// askedAt is the position at which a bot last had its chance to propose a pact.
	askedAt int
	// agreements counts the pacts that have come into force, since each may spoil moves thought of before it.
	agreements int
}

// NewBots returns a table's bots before its first entry.
func NewBots(factory Factory) *Bots {
	return &Bots{factory: factory, players: map[journal.Colour]*player{}, unseen: map[journal.Colour][]game.Event{}, askedAt: -1}
}

// Apply folds in an entry of the log.
func (b *Bots) Apply(e journal.Entry) {
	switch {
	case e.Pact != nil && e.Pact.Status == pact.Active:
		b.agreements++
	case e.Link != nil && e.Link.Hash == "": // the seat has changed hands
		b.Forget(e.Link.Seat)
	}
}

// Forget drops the bot that has played a seat, as when its person is back.
func (b *Bots) Forget(c journal.Colour) {
	delete(b.players, c)
	delete(b.unseen, c)
}

// playerAt returns the bot that plays a seat, or stands in for its person.
func (b *Bots) playerAt(s journal.Seat) *player {
	if b.players[s.Colour] == nil {
		b.players[s.Colour] = &player{factory: b.factory, kind: cmp.Or(s.Bot, roster.Default)}
	}
	return b.players[s.Colour]
}

// Play makes anybody's move in the match, and keeps for each bot what its seat saw of it.
func (b *Bots) Play(s Situation, move game.Move) (match.Played, error) {
	var before [game.MaxPlayers]game.Sight
	for c := range b.players {
		before[c.InGame()] = s.Match.SightOf(c.InGame())
	}
	played, err := s.Match.Play(move)
	if err != nil {
		return played, err
	}
	if s.Match.AtTurnStart() && !s.awaitedSeat().IsPerson() {
		// A bot does not leave a proposal standing for more than a round.
		played.Deals = append(played.Deals, s.Match.Withdraw(s.Match.Awaited())...)
	}
	for c := range b.players {
		if seat := c.InGame(); s.Match.In(seat) {
			b.unseen[c] = game.Redact(b.unseen[c], played.Moment.Events, before[seat], s.Match.SightOf(seat))
		} else {
			b.Forget(c)
		}
	}
	return played, nil
}

// An Answer is what a bot says to a proposal.
type Answer struct {
	Accepted bool
	Reason   string
}

// Consult returns a function that has a bot consider terms, and needs no lock. It
// is nil if they are put to a person, or need no answer.
func (b *Bots) Consult(s Situation, terms pact.Terms) func() (Answer, error) {
	partner := s.Seats.At(terms.To)
	if partner.IsPerson() || terms.Kind.IsDeclared() {
		return nil
	}
	p, view, known := b.playerAt(*partner), s.Match.View(terms.To), s.standingOf(terms.To)
	return func() (Answer, error) { return p.consider(view, known, terms) }
}
