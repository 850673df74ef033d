package table

import (
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

func (t *Table) describe() api.Table {
	table := api.Table{
		Phase: t.phase(), Rules: t.rules(), Numbers: api.NumbersOf(t.options()), Map: api.MapInfoOf(t.opening.atlas), Seats: t.sitters(),
		Hints: t.hintsAllowed(), Lesson: t.opening.Lesson, FromFile: t.opening.From != "", Trouble: t.trouble,
		Clock: t.opening.Clock.describe(), Title: t.title, Pause: t.describePause(), Webhook: t.webhookHost(), Group: t.group(),
	}
	for i, s := range t.seats {
		table.Seats[i].Online = s.isPerson() && t.online(s.Person)
	}
	if t.match != nil {
		table.Commitment, table.Result = t.commitment(), t.result()
		table.Stalled = table.Phase == api.PhasePlaying && t.match.seemsStalled()
	}
	return table
}

func (l *ledger) rules() wire.Rules {
	rules := wire.RulesOf(l.options())
	for _, team := range l.opening.teams() {
		inOrder := slices.DeleteFunc(slices.Clone(l.seats), func(s seat) bool { return !team.Has(s.Colour.inGame()) })
		rules.Teams = append(rules.Teams, coloursOf[wire.Seat](inOrder))
	}
	return rules
}

func (l *ledger) sitters() []api.Sitter {
	sitters, host := make([]api.Sitter, len(l.seats)), l.host()
	for i, s := range l.seats {
		sitters[i] = api.Sitter{
			Seat: wire.Seat(s.Colour), Kind: api.SeatKind(s.Kind), Name: s.Name, Bot: s.Bot, Host: s.Person == host,
			Away: s.Away, Resigned: s.Resigned, WantsStop: s.StopUntil > 0, BankMs: l.bankLeft(&s),
		}
	}
	return sitters
}

func (t *Table) describeTo(v *viewer) api.You {
	person := v.person()
	you := api.You{Seats: []wire.Seat{}, WatchKey: t.keys.WatchKey, Orders: map[wire.Seat]api.Orders{}}
	if v.invited {
		you.Key = t.keys.Key
	}
	if you.Taken = coloursOf[wire.Seat](t.claimsOf(person)); person != stranger {
		you.Ref = Ref(t.keys.Key)
	}
	if !t.tookPart(person) {
		return you
	}
	you.Host, you.Ending, you.Rematch = person == t.host(), t.endingFor(person), t.rematch
	if t.phase() == api.PhasePlaying {
		you.Eyes = wire.SeatOf(v.eyes.Seat)
	}
	for _, s := range t.seats {
		id := wire.Seat(s.Colour)
		if t.mayLink(person, &s) {
			you.SeatLinks = append(you.SeatLinks, id)
		}
		if t.mayGiveAway(person, &s) {
			you.Vacancies = append(you.Vacancies, id)
		}
		switch {
		case s.playedBy(person):
			you.Seats = append(you.Seats, id)
			you.Orders[id] = t.plansOf(&s)
		case s.takenBy(person):
			you.Resigned = append(you.Resigned, id)
		case t.checkStandIn(person, &s) == nil:
			you.StandIns = append(you.StandIns, id)
		}
	}
	return you
}
