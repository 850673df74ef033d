package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
)

// armedPeace has red's combat, a sentinel, and a second person, who cannot reach each other by land.
func armedPeace(edits ...string) api.NewTable {
	const position = `rules thermonuclear moratorium=0
players red blue green
rest green 1
at brazil red 9 weapons 6
at ural blue 30
at japan blue 9
round 5
turn red combat
`
	return api.NewTable{
		From:  &api.Origin{Record: strings.NewReplacer(edits...).Replace(position)},
		Seats: []api.SeatSpec{{Seat: wire.Red, Kind: api.SeatPerson}, {Seat: wire.Blue, Kind: api.SeatBot, Bot: "veteran/sentinel"}, {Seat: wire.Green, Kind: api.SeatPerson}},
	}
}

// pacts returns those of the latest update that had any.
func (s *screen) pacts() []api.Pact {
	return latest(s, func(u api.Update) []api.Pact { return u.Pacts })
}

func (s *screen) attitudes() []api.Attitude {
	return latest(s, func(u api.Update) []api.Attitude { return u.Attitudes })
}

func latest[T any](s *screen, of func(api.Update) []T) []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, update := range slices.Backward(s.traffic) {
		if list := of(update); list != nil {
			return list
		}
	}
	return nil
}

func (r *room) propose(offer wire.PactOffer) api.Pact {
	r.do(r.red, api.Request{Propose: &offer})
	pacts := r.red.pacts()
	return pacts[len(pacts)-1]
}

func TestABotRemembersASalvoAndSaysSo(t *testing.T) {
	inRoom(t, armedPeace(), func(r *room) {
		r.play(r.red, "red launch ural from brazil 1")
		if !slices.ContainsFunc(r.blue.last().Talk, func(l api.Line) bool { return l.Kind == api.LineRemark && l.From == wire.Blue }) {
			r.Errorf("a spectator hears no remark on the first strike: %+v", r.blue.last().Talk)
		}
		r.restart()
		const reason = "You fired on Ural in round 5."
		want := []api.Attitude{{Seat: wire.Blue, To: wire.Red, Mood: api.MoodHostile, Reason: reason}, {Seat: wire.Blue, To: wire.Green, Mood: api.MoodNeutral, Reason: "I have no quarrel with you."}}
		if got := r.red.attitudes(); !slices.Equal(got, want) || r.blue.attitudes() != nil {
			r.Errorf("the attitudes are %+v, and a spectator's %+v", got, r.blue.attitudes())
		}
		if p := r.propose(wire.PactOffer{Kind: wire.PactNonAggression, From: wire.Red, To: wire.Blue, Rounds: 2}); p.Status != api.PactDeclined || p.Reason != reason || !r.red.said(reason) {
			r.Errorf("the answer is %+v", p)
		}
	})
}

func TestAWarningNeedsNoAnswerAndIsDefiedWithoutBetrayal(t *testing.T) {
	inRoom(t, armedPeace(), func(r *room) {
		r.refuse(r.red, api.Request{Propose: &wire.PactOffer{Kind: wire.PactWarning, From: wire.Green, To: wire.Red, Rounds: 2, Continent: "atlantis"}}, `no continent "atlantis"`)
		r.propose(wire.PactOffer{Kind: wire.PactWarning, From: wire.Green, To: wire.Red, Rounds: 2, Continent: "south-america"})
		r.restart()
		r.play(r.red, "red attack brazil north-africa 1")
		if r.red.said("defies") {
			r.Error("an attack elsewhere defies the warning")
		}
		if r.red.last().Legal.Occupy != nil {
			r.play(r.red, "red occupy 1")
		}
		warnings := r.do(r.red, api.Request{Preview: &api.Proposal{Position: r.red.last().Position, Move: "attack brazil peru 1"}}).Preview.Warnings
		if len(warnings) != 1 || warnings[0].Kind != api.WarningSlip {
			r.Errorf("red, who has promised nothing, is warned of %+v", warnings)
		}
		r.play(r.red, "red attack brazil peru 1")
		if pacts := r.red.pacts(); len(pacts) != 1 || pacts[0].Status != api.PactDefied || pacts[0].BrokenBy != "" || !r.red.said("Red defies the warning from Green") {
			r.Errorf("the pacts are %+v", pacts)
		}
	})
}

func TestANoticeEndsACoalitionAfterThePartnersTurn(t *testing.T) {
	inRoom(t, armedPeace(), func(r *room) {
		notice := wire.PactOffer{Kind: wire.PactNotice, From: wire.Red, To: wire.Green}
		r.refuse(r.red, api.Request{Propose: &notice}, "no pact with that player")
		p := r.propose(wire.PactOffer{Kind: wire.PactCoalition, From: wire.Red, To: wire.Green, Against: wire.Blue, Rounds: 9})
		r.do(r.red, api.Request{Answer: &api.PactAnswer{ID: p.ID, Seat: wire.Green, Accept: true}})
		r.propose(notice)
		r.restart()
		if p := r.red.pacts()[0]; p.Status != api.PactActive || p.LastRound != 5 || p.NoticeBy != wire.Red || p.Terms.Against != wire.Blue || !r.blue.said("Red gives Green notice") {
			r.Errorf("the pact is %+v", p)
		}
		r.refuse(r.red, api.Request{Propose: &notice}, "no pact with that player")
	})
}

func TestABotTakesWhatItsTeammateAsksFor(t *testing.T) {
	inRoom(t, armedPeace("rest", "team red blue\nrest"), func(r *room) {
		r.refuse(r.red, api.Request{Propose: &wire.PactOffer{Kind: wire.PactAttack, From: wire.Red, To: wire.Green, Territory: "peru", Rounds: 2}}, "nly a teammate")
		if p := r.propose(wire.PactOffer{Kind: wire.PactAttack, From: wire.Red, To: wire.Blue, Territory: "ukraine", Rounds: 2}); p.Status != api.PactActive {
			r.Fatalf("the answer is %+v", p)
		}
		r.play(r.red, "red end")
		r.wait(time.Second)
		if !r.red.said("has ended: an attack on Ukraine") || r.blue.said("Ukraine") {
			r.Errorf("red hears %+v, and a spectator %+v", r.red.last().Talk, r.blue.last().Talk)
		}
	})
}

func TestABotCallsPlayersByTheirNames(t *testing.T) {
	table := armedPeace("red 9", "red 400", "japan blue 9", "japan blue 380")
	table.Seats[2].Name = "Gus"
	inRoom(t, table, func(r *room) {
		const reason = "You are more of a danger than Gus is."
		p := r.propose(wire.PactOffer{Kind: wire.PactCoalition, From: wire.Red, To: wire.Blue, Against: wire.Green, Rounds: 3})
		if p.Reason != reason || !r.red.said(reason) {
			r.Errorf("the answer is %+v", p)
		}
	})
}
