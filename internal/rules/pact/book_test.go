package pact_test

import (
	"reflect"
	"strings"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

func TestADealsLife(t *testing.T) {
	now, later := read(t, position), read(t, strings.Replace(position, "round 4", "round 6", 1))
	answer := func(seat game.Seat, accept bool) func(*pact.Book) {
		return func(b *pact.Book) { b.Answer("id", seat, accept, now) }
	}
	play := func(text string) func(*pact.Book) {
		move, err := notation.ParseMove(now.Rules().Board, game.Red, text)
		if err != nil {
			t.Fatal(err)
		}
		return func(b *pact.Book) { pact.Break(b, now, move) }
	}
	wait := func(b *pact.Book) { pact.Lapse(b, later) }
	accept := answer(game.Red, true)
	for name, c := range map[string]struct {
		steps []func(*pact.Book)
		want  pact.Status
	}{
		"accepted":                 {[]func(*pact.Book){accept}, pact.Active},
		"declined for good":        {[]func(*pact.Book){answer(game.Red, false), accept}, pact.Declined},
		"withdrawn":                {[]func(*pact.Book){answer(game.Blue, false)}, pact.Withdrawn},
		"accepted by its proposer": {[]func(*pact.Book){answer(game.Blue, true)}, pact.Proposed},
		"answered by a third":      {[]func(*pact.Book){answer(game.Green, false)}, pact.Proposed},
		"its proposer attacks":     {[]func(*pact.Book){play("blue blitz peru brazil")}, pact.Withdrawn},
		"its proposer is attacked": {[]func(*pact.Book){play("red blitz brazil peru")}, pact.Proposed},
		"broken":                   {[]func(*pact.Book){accept, play("red blitz brazil peru"), wait}, pact.Broken},
		"expired":                  {[]func(*pact.Book){accept, wait, play("red blitz brazil peru")}, pact.Expired},
	} {
		var book pact.Book
		offer := terms(pact.NonAggression)
		offer.Rounds = 1
		book.Put("id", offer, now)
		for _, step := range c.steps {
			step(&book)
		}
		stillOpen := c.want == pact.Proposed || c.want == pact.Active
		if got := book.Deals()[0].Status; got != c.want || (book.Check(offer, now) != nil) != stillOpen {
			t.Errorf("%s: it is %s, and proposing it again gives %v", name, got, book.Check(offer, now))
		}
	}
}

func TestARestoredBookKeepsItsSecrets(t *testing.T) {
	p, offer := read(t, position), terms(pact.Alliance)
	offer.Secret = true
	var book, restored pact.Book
	restored.Restore(book.Put("id", offer, p)[0])
	agreed, _ := book.Answer("id", game.Red, true, p)
	restored.Restore(agreed)
	if own, other := restored.Standing(game.Red), restored.Standing(game.Green); len(own.Active) != 1 || other.Active != nil {
		t.Errorf("red knows of %+v, and green of %+v", own, other)
	}
	attack, _ := notation.ParseMove(p.Rules().Board, game.Red, "blitz brazil peru")
	restored.Restore(pact.Break(&book, p, attack)[0])
	own, other := restored.Standing(game.Blue), restored.Standing(game.Green)
	if !reflect.DeepEqual(book, restored) || own.Active != nil || own.Betrayals[0].Traitor != game.Red || other.Betrayals != nil {
		t.Errorf("blue knows of %+v, and green of %+v", own, other)
	}
}

func TestANoticeLeavesThePartnerATurn(t *testing.T) {
	record, err := notation.Read([]byte("rules classic\nplayers red blue green\nrest green 1\nat peru red 1\nat japan blue 1\nround 4\nturn blue"))
	if err != nil {
		t.Fatal(err)
	}
	p := &record.State().Position
	// Red has had his turn of this round, and moves again before blue does.
	for giver, last := range map[game.Seat]int{game.Blue: 4, game.Red: 5} {
		var book pact.Book
		alliance := pact.Terms{Kind: pact.Alliance, From: game.Red, To: game.Blue}
		book.Put("a", alliance, p)
		book.Answer("a", game.Blue, true, p)
		if changed := book.Put("", pact.Terms{Kind: pact.Notice, From: giver, To: alliance.Partner(giver)}, p); len(changed) != 1 || changed[0].LastRound != last {
			t.Errorf("notice by %s: %+v", giver, changed)
		}
	}
}

func TestInFogACardStrikeIsNoKnownBlow(t *testing.T) {
	for fog, want := range map[string]int{"off": 1, "on": 0} {
		var blows pact.Blows
		file := "rules fallout fog=" + fog + "\nplayers red blue green\nrest blue 1\nat peru red 1\nat japan green 1\nhand green ural\nround 4\nturn green\ngreen nuke ural"
		if _, err := notation.Walk([]byte(file), func(m notation.Moment) { blows.Witness(m.Events, &m.State.Position) }); err != nil {
			t.Fatal(err)
		}
		// The strike ends round 4.
		if len(blows) != want || want > 0 && (blows[0].Round != 4 || blows[0].On != game.Blue) {
			t.Errorf("with fog %s: %+v", fog, blows)
		}
	}
}

func TestAPlayerBetraysOnlyByWhatHeSees(t *testing.T) {
	for _, c := range []struct {
		fog, move string
		want      pact.Status
	}{{"off", "nuke ural", pact.Broken}, {"on", "nuke ural", pact.Active}, {"on", "nuke china", pact.Broken}} {
		record, err := notation.Read([]byte("rules fallout fog=" + c.fog + "\nplayers red blue green\nrest blue 1\nat peru red 1\nat japan green 1\nat siam green 1\nhand green ural china\nround 4\nturn green"))
		if err != nil {
			t.Fatal(err)
		}
		state := record.State()
		var book pact.Book
		book.Put("id", pact.Terms{Kind: pact.Alliance, From: game.Green, To: game.Blue}, &state.Position)
		book.Answer("id", game.Blue, true, &state.Position)
		move, _ := notation.ParseMove(state.Rules().Board, game.Green, c.move)
		_, err = book.Play(state, move, func() ([]game.Event, error) {
			played, err := record.Play(move)
			return played.Events, err
		})
		if deal := book.Deals()[0]; err != nil || deal.Status != c.want || deal.Secret != (c.fog == "on") {
			t.Errorf("%+v gives %+v, %v", c, deal, err)
		}
	}
}
