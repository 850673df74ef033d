package wire

import (
	"cmp"
	"fmt"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/narrate"
)

// A Follower turns what one seat is told back into that seat's [game.View]. It only
// translates: what the events mean for the turn is worked out by [game.History].
type Follower struct {
	rules  *game.Rules
	sketch game.Sketch
	err    error // the first name that the game does not have
}

// Follow begins to follow a game as viewer.
func Follow(rules *game.Rules, viewer game.Seat) *Follower {
	return &Follower{rules: rules, sketch: game.Sketch{Viewer: viewer}}
}

// Report is what one seat is told of a game: how it stands, and what has happened since the last report.
type Report struct {
	View View     `json:"view"`
	Hand []string `json:"hand"`
	// Teammates are the cards of each teammate (S5).
	Teammates map[Seat][]string `json:"teammates,omitempty"`
	Mission   *Mission          `json:"mission,omitempty"`
	Events    []Event           `json:"events"`
	Legal     *Legal            `json:"legal,omitempty"`
}

// ReportOf describes a view, and events that have been redacted for its viewer. It lists no legal moves.
func ReportOf(v *game.View, events []game.Event) Report {
	b := v.Rules().Board
	return Report{
		View: ViewOf(v), Hand: HandOf(b, v.Hand), Teammates: TeammatesOf(v), Mission: MissionOf(v, v.Viewer),
		Events: EventsOf(narrate.Teller{Board: b}, events),
	}
}

// Next takes the next report.
func (f *Follower) Next(report Report) (*game.View, error) {
	k, view, legal := &f.sketch, &report.View, report.Legal
	for i := range report.Events {
		f.note(&report.Events[i])
	}
	f.readSecrets(&report)
	k.Places = k.Places[:0]
	for _, t := range f.rules.Board.Territories {
		territory, told := view.Territories[t.ID]
		f.check(told, "the view lacks the territory", t.ID)
		k.Places = append(k.Places, placeOf(territory))
	}
	for i := range view.Players {
		f.readPlayer(&view.Players[i])
	}
	f.readStatus(&view.Status)
	if legal != nil {
		f.readLegal(legal)
	}
	if f.err != nil {
		return nil, f.err
	}
	return k.View(f.rules), nil
}

func (f *Follower) readSecrets(report *Report) {
	k := &f.sketch
	k.Hand, k.Teammates = f.cards(report.Hand), nil
	for seat := range f.rules.InOrder(f.rules.Teammates(k.Viewer)) {
		k.Teammates = append(k.Teammates, game.ShownHand{Seat: seat, Hand: f.cards(report.Teammates[SeatOf(seat)])})
	}
	for _, mission := range game.Missions(f.rules.Board, f.rules.Players) {
		if report.Mission != nil && mission.ID(f.rules.Board) == report.Mission.ID {
			k.Mission = mission
		}
	}
}

// notedKinds are the events that a [game.History] reads.
var notedKinds = map[EventKind]game.EventKind{
	EventTurn: game.TurnBegan, EventTrade: game.Traded, EventPlace: game.Placed, EventArm: game.Armed,
	EventRoll: game.Rolled, EventLaunch: game.Launched, EventLoot: game.CardsWon,
}

// note turns an event back into the engine's form, and adds it to the history.
func (f *Follower) note(e *Event) {
	kind, noted := notedKinds[e.Kind]
	if !noted {
		return
	}
	event := game.Event{Kind: kind, Seat: e.Seat.InGame(), Other: e.Other.InGame()}
	switch kind {
	case game.Rolled:
		event.From, event.To = f.territory(e.From), f.territory(e.To)
		event.Roll = game.Roll{AttackerLoss: uint8(e.Lost), DefenderLoss: uint8(e.Killed)}
	case game.Traded:
		copy(event.Cards[:], f.cards(e.Cards).AppendTo(nil))
	}
	f.sketch.History.Note(event)
}

func placeOf(t Territory) game.PlaceSketch {
	place := game.PlaceSketch{
		Owner: t.Owner.InGame(), SealedUntil: t.OpensAt.InGame(), Armies: t.Armies, Weapons: t.Weapons,
		Crater: t.Ground == Crater, Wasteland: t.Ground == Sealed || t.Ground == Open, Sealed: t.Ground == Sealed,
		Capital: t.Capital, Hidden: t.Hidden,
	}
	if t.Hidden && !place.Crater {
		place.Owner = game.Unknown
	}
	for seat := range place.Occupants {
		place.Occupants[seat] = t.Occupants[SeatOf(game.Seat(seat))]
	}
	return place
}

func (f *Follower) readPlayer(p *Player) {
	player := game.PlayerSketch{In: !p.Out && p.Seat != Neutral, Cards: p.Cards, Reserve: p.Reserve}
	for o, ocean := range f.rules.Board.Oceans {
		player.Sea[o] = p.Sea[ocean.ID]
	}
	f.sketch.Players[p.Seat.InGame()] = player
}

func (f *Follower) readStatus(s *Status) {
	k := &f.sketch
	step, known := game.ParseStep(string(s.Step))
	f.check(known, "unknown step", string(s.Step))
	k.Step, k.Round, k.Awaited, k.Mover, k.Lead = step, s.Round, s.Waiting.InGame(), s.Mover.InGame(), s.Lead.InGame()
	k.Sets, k.DrawPileSize, k.Builds, k.EarnedCard, k.Salvo = s.Sets, s.Deck, s.Builds, s.CardEarned, game.Salvo{}
	if s.FirstStrike != nil && !s.FirstStrike.Available {
		k.History.NoteEarlierLaunch()
	}
	if s.Salvo != nil {
		k.Salvo = game.Salvo{Launcher: s.Salvo.Seat.InGame(), Target: f.territory(s.Salvo.Target), Doubled: s.Salvo.Doubled, Weapons: s.Salvo.Weapons}
	}
	if s.Offer != nil {
		k.Offered, k.Asked = f.territory(s.Offer.Gives), f.territory(s.Offer.Takes)
	}
}

func (f *Follower) readLegal(legal *Legal) {
	k := &f.sketch
	if o := legal.Occupy; o != nil {
		k.Conquest = game.Conquest{From: f.territory(o.From), To: f.territory(o.To), Least: o.Min, Most: o.Max}
	}
	if legal.Place != nil && len(legal.Place.Territories) > 0 {
		k.Deploying = k.Places[f.territory(legal.Place.Territories[0])].Owner
	}
}

func (f *Follower) cards(ids []string) (cards game.Cards) {
	for _, id := range ids {
		card := game.Wild
		if id != "wild" {
			card = game.Card(f.territory(id))
		}
		cards = cards.With(card)
	}
	return cards
}

func (f *Follower) territory(id string) board.Territory {
	t, known := f.rules.Board.Territory(id)
	f.check(known, "unknown territory", id)
	if !known {
		return 0
	}
	return t
}

func (f *Follower) check(ok bool, complaint, name string) {
	if !ok {
		f.err = cmp.Or(f.err, fmt.Errorf("%s %.40q", complaint, name))
	}
}
