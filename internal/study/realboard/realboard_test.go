package realboard_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/realboard"
)

// A scribe notes what a person beside the board would, from the engine's events.
type scribe struct {
	query      api.RealBoardQuery
	mover      game.Seat
	wastelands board.Set
	rolled     bool
	moverFell  bool
}

func number(seat game.Seat) int { return int(seat) + 1 }

func (s *scribe) watch(e game.Event) {
	note := func(kind api.RealBoardNoteKind, player int, territory string) {
		s.query.Notes = append(s.query.Notes, api.RealBoardNote{Kind: kind, Player: player, Territory: territory})
	}
	switch e.Kind {
	case game.TurnBegan:
		s.mover, s.moverFell = e.Seat, false
	case game.Eliminated:
		if e.Seat == s.mover {
			s.moverFell = true // noted last, since it ends the turn
		} else {
			note(api.NoteOut, number(e.Seat), "")
		}
	case game.TurnEnded:
		if s.moverFell {
			note(api.NoteOut, number(s.mover), "")
		} else {
			note(api.NoteEnd, 0, "")
		}
	case game.RolledForLead:
		s.rolled = true
	case game.RoundBegan:
		if s.rolled {
			note(api.NoteLead, number(e.Seat), "")
		}
		s.rolled = false
	case game.Launched:
		note(api.NoteLaunch, 0, "")
	case game.Wasted:
		s.wastelands = s.wastelands.With(e.To)
		note(api.NoteWaste, 0, board.World().ID(e.To))
	case game.WastelandEntered:
		s.wastelands = s.wastelands.Without(e.To)
		note(api.NoteEnter, 0, board.World().ID(e.To))
	case game.Nuked:
		if s.wastelands.Has(e.To) {
			s.wastelands = s.wastelands.Without(e.To)
			note(api.NoteCrater, 0, board.World().ID(e.To))
		}
	}
}

func compare(t *testing.T, state *game.State, report *api.RealBoardReport) {
	t.Helper()
	want, got := map[string]int{}, map[string]int{}
	for territory := range state.Wastelands().All() {
		want[board.World().ID(territory)] = 0
		if seat := state.SealedUntil(territory); seat != game.Nobody {
			want[board.World().ID(territory)] = number(seat)
		}
	}
	for _, wasteland := range report.Weapons.Wastelands {
		got[wasteland.Territory] = wasteland.OpensAt
	}
	if report.Round != state.Round() || report.Mover != number(state.Mover()) || report.RollForLead || !maps.Equal(got, want) ||
		report.Weapons.MayDouble != state.MayDouble() || (report.Weapons.LaunchFrom > 0) != state.InMoratorium() {
		t.Fatalf("in round %d, the turn of %d, with wastelands %v: %+v and %+v", state.Round(), number(state.Mover()), want, report, report.Weapons)
	}
}

func TestTheNotesOfWholeGamesAgreeWithTheEngine(t *testing.T) {
	noted := map[api.RealBoardNoteKind]bool{}
	for seed := range 24 {
		s := scribe{query: api.RealBoardQuery{Rules: []string{"thermonuclear", "armageddon"}[seed%2], Players: 2 + seed%5, Options: map[string]string{
			"moratorium": strconv.Itoa(seed % 4), "initiative": []string{"on", "off", "on"}[seed%3], "round-limit": "25",
			"first-strike": []string{"on", "on", "on", "off"}[seed/6],
		}}}
		options, _ := notation.ParseOptionMap(s.query.Rules, s.query.Options)
		rules, err := game.NewRules(board.World(), options, game.FirstSeats(s.query.Players))
		if err != nil {
			t.Fatal(err)
		}
		kind, _ := roster.Find([]string{"random", "recruit"}[seed/2%2])
		record, _ := notation.New(rules, fmt.Sprint("seed", seed))
		player, state := kind.New(uint64(seed)), record.State()
		for v := new(game.View); !state.Over(); {
			if state.Round() > 0 && state.Step() == game.StepCombat {
				report, err := realboard.Report(s.query)
				if err != nil {
					t.Fatalf("game %d: %v", seed, err)
				}
				compare(t, state, report)
			}
			state.View(state.Awaited(), v)
			played, err := record.Play(player.Move(v))
			if err != nil {
				t.Fatal(err)
			}
			for _, event := range played.Events {
				s.watch(event)
			}
		}
		for _, note := range s.query.Notes {
			noted[note.Kind] = true
		}
	}
	if len(noted) != 7 {
		t.Errorf("the games had only %v", slices.Sorted(maps.Keys(noted)))
	}
}

// queryOf reads notes such as "end waste:peru out:2", in a game of three.
func queryOf(rules, notes string) api.RealBoardQuery {
	words := strings.Fields(rules)
	query := api.RealBoardQuery{Rules: words[0], Players: 3, Options: map[string]string{}}
	for _, setting := range words[1:] {
		name, value, _ := strings.Cut(setting, "=")
		query.Options[name] = value
	}
	for word := range strings.FieldsSeq(notes) {
		kind, about, _ := strings.Cut(word, ":")
		player, _ := strconv.Atoi(about)
		query.Notes = append(query.Notes, api.RealBoardNote{Kind: api.RealBoardNoteKind(kind), Player: player, Territory: about})
	}
	return query
}

const armed = "thermonuclear moratorium=0"

func TestWhatIsReported(t *testing.T) {
	for _, c := range []struct{ rules, notes, want string }{
		{"fallout", "end end end", `{"round":2,"mover":1,"craters":true,"maxPieces":500}`},
		{"classic", "out:1 out:2", `"winner":3`},
		{"thermonuclear", "", `"weapons":{"launchFrom":4,"mayDouble":true}`},
		{armed + " initiative=on", "lead:3 end end end", `"round":2,"mover":3,"rollForLead":true`},
		{armed, "waste:peru end waste:siam end end", `"weapons":{"firstLauncher":1,"firstLaunchRound":1,"wastelands":[{"territory":"peru"},{"territory":"siam","opensAt":2,"opensIn":2}]}`},
		{armed, "end waste:peru out:2 end end", `"wastelands":[{"territory":"peru"}]`},
	} {
		report, err := realboard.Report(queryOf(c.rules, c.notes))
		if got, _ := json.Marshal(report); err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("%s, after %q: %s, %v", c.rules, c.notes, got, err)
		}
	}
}

func TestOddsAreExact(t *testing.T) {
	for rules, want := range map[string][2]float64{"classic": {2890. / 7776, 0}, "fallout": {2835. / 7776, 1. / 36}} {
		query := queryOf(rules, "")
		query.Battle = &api.BattleQuery{Attackers: 3, Defenders: 2}
		report, _ := realboard.Report(query)
		if b := report.Battle; math.Abs(b.Roll[0].Chance-want[0]) > 1e-12 || math.Abs(b.Triple-want[1]) > 1e-12 {
			t.Errorf("%s: %+v", rules, b)
		}
		query.Battle = &api.BattleQuery{Attackers: 1, Defenders: 1}
		if report, _ = realboard.Report(query); math.Abs(report.Battle.Win-15./36) > 1e-12 {
			t.Errorf("%s: one against one is %+v", rules, report.Battle)
		}
	}
}

func TestASalvoIsDoubledOnlyInTheTurnOfTheFirstLaunch(t *testing.T) {
	doubled := api.SalvoOutlook{Doubled: true, Unopposed: api.SalvoOutcome{Killed: 7, ToKill: 4}, Opposed: api.SalvoOutcome{Stopped: 2, Killed: 6, Survivors: 1, ToKill: 6}}
	plain := api.SalvoOutlook{Unopposed: api.SalvoOutcome{Killed: 5, Survivors: 2, ToKill: 7}, Opposed: api.SalvoOutcome{Stopped: 2, Killed: 3, Survivors: 4, ToKill: 9}}
	for notes, want := range map[string]api.SalvoOutlook{"": doubled, "launch": doubled, "launch end": plain, "launch end end end": plain} {
		for undoubled, want := range map[bool]api.SalvoOutlook{false: want, true: plain} {
			query := queryOf(armed, notes)
			query.Salvo = &api.SalvoQuery{Weapons: 5, Interceptors: 2, Armies: 7, Undoubled: undoubled}
			if report, _ := realboard.Report(query); *report.Salvo != want {
				t.Errorf("after %q, undoubled %t: %+v", notes, undoubled, report.Salvo)
			}
		}
	}
}

func TestWhatCannotHaveHappenedIsRefused(t *testing.T) {
	for words, query := range map[string]api.RealBoardQuery{
		"Unknown rule set":       queryOf("falout", ""),
		"before round 4":         queryOf("thermonuclear", "waste:peru"),
		"only in Thermonuclear":  queryOf("fallout", "launch"),
		"still sealed":           queryOf(armed, "waste:peru end enter:peru"),
		"a wasteland already":    queryOf(armed, "waste:peru waste:peru"),
		"only in Armageddon":     queryOf(armed, "waste:peru crater:peru"),
		"Peru is no wasteland":   queryOf(armed, "enter:peru"),
		"no territory":           queryOf(armed, "waste:pero"),
		"begins with a roll":     queryOf(armed+" initiative=on", "end"),
		"no roll for the lead":   queryOf(armed, "lead:2"),
		"Player 2 is not in":     queryOf(armed, "out:2 out:2"),
		"Player 4 is not in":     queryOf(armed, "out:4"),
		"The game is over":       queryOf(armed, "out:1 out:2 end"),
		"no kind of note":        queryOf(armed, "win"),
		"two to six players":     {Rules: "classic", Players: 7},
		"defenders must be from": {Rules: "classic", Players: 2, Battle: &api.BattleQuery{Attackers: 1, Defenders: 501}},
		"weapons must be from":   {Rules: "armageddon", Players: 2, Salvo: &api.SalvoQuery{Armies: 1}},
	} {
		if _, err := realboard.Report(query); !api.HasCode(err, api.CodeInvalid) && !api.HasCode(err, api.CodeIllegal) || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}
