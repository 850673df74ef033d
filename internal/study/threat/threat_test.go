package threat

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// position has red in Brazil and Peru, and blue, who gets 3 builds, in Venezuela. Its lines are parted by semicolons,
// and replace those that begin with the same two words.
func position(options, lines string) *game.State {
	all := strings.Split(lines, "; ")
	for _, usual := range []string{"at brazil red 5", "at peru red 3", "at venezuela blue 4 weapons 4", "rest green 9", "round 5", "turn red combat"} {
		words := strings.Fields(usual)
		key := words[0] + " "
		if key == "at " {
			key += words[1]
		}
		if !slices.ContainsFunc(all, func(line string) bool { return strings.HasPrefix(line, key) }) {
			all = append(all, usual)
		}
	}
	if i := slices.IndexFunc(all, func(line string) bool { return strings.HasPrefix(line, "turn ") }); i >= 0 {
		all = append(slices.Delete(slices.Clone(all), i, i+1), all[i])
	}
	return must(notation.Read([]byte("rules armageddon " + options + "\nplayers red blue green\n" + strings.Join(all, "\n")))).State()
}

func viewOf(s *game.State, viewer game.Seat) *game.View {
	v := new(game.View)
	s.View(viewer, v)
	return v
}

// between sums up one threat, or is empty if it is not listed.
func between(threats []api.Threat, hunter, victim wire.Seat) string {
	for _, t := range threats {
		if t.Hunter != hunter || t.Victim != victim {
			continue
		}
		text := fmt.Sprintf("%d of %d", t.Weapons, t.Needed)
		for i, is := range []bool{t.Lethal, t.IfSet, t.Doubled, t.AtLeast, t.OneByOne} {
			if is {
				text += []string{" lethal", " if set", " doubled", " at least", " singly"}[i]
			}
		}
		return text
	}
	return ""
}

func TestWhatARivalCouldDo(t *testing.T) {
	for name, c := range map[string]struct{ options, lines, want string }{
		"weapons and builds":         {"", "launched", "7 of 8"},
		"the first strike":           {"", "", "7 of 5 lethal doubled"},
		"no first strike":            {"first-strike=off", "", "7 of 8"},
		"two cards":                  {"", "launched; hand blue alaska ural", "7 of 8"},
		"a possible set":             {"", "launched; sets 2; hand blue alaska ural siam", "15 of 8 lethal if set"},
		"a sure set":                 {"", "launched; hand blue alaska ural siam china egypt", "11 of 8 lethal"},
		"two possible sets":          {"", "launched; hand blue alaska ural siam china egypt congo", "17 of 8 lethal"},
		"fixed cards":                {"cards=fixed", "launched; hand blue alaska ural siam", "17 of 8 lethal if set"},
		"capped sets":                {"set-cap=5", "launched; sets 9; hand blue alaska ural siam", "12 of 8 lethal if set"},
		"interceptors count once":    {"", "launched; at peru red 3 weapons 2", "7 of 10"},
		"a shield is drawn singly":   {"shield=3", "launched; at peru red 3 weapons 2", "7 of 10 singly"},
		"interceptors in wasteland":  {"", "launched; wasteland argentina red open weapons 2; wasteland japan red open weapons 9", "7 of 10"},
		"a teammate's interceptors":  {"", "team red green; launched; at argentina green 1 weapons 3; at north-africa green 1 weapons 9", "7 of 11"},
		"a teammate":                 {"", "team red blue", ""},
		"dear weapons":               {"weapon-cost=2", "launched", "5 of 8"},
		"yield":                      {"yield=4", "launched", "7 of 3 lethal"},
		"an army in a crater":        {"", "crater japan red 1", ""},
		"the moratorium":             {"", "round 3", ""},
		"its end, for one who leads": {"", "round 3; lead blue", "7 of 5 lethal doubled"},
		"two turns by initiative":    {"initiative=on", "round 3", "10 of 5 lethal doubled"},
		"no turn left":               {"round-limit=5", "lead blue", ""},
		"only oceans in reach":       {"submarines=on", "launched; sea atlantic blue 2; sea arctic blue 3", "9 of 8 lethal"},
		"a coast takes only so many": {"submarines=on", "launched; at brazil red 1; sea atlantic blue 3", "8 of 4 lethal"},
		"fog":                        {"fog=on", "launched; at japan blue 1 weapons 50", "7 of 8 at least"},
	} {
		if got := between(All(viewOf(position(c.options, c.lines), game.Red)), wire.Blue, wire.Red); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatTheMoverCouldDo(t *testing.T) {
	for name, c := range map[string]struct{ options, lines, want string }{
		"in combat, builds are spent": {"", "launched; at peru red 3 weapons 6; hand red alaska ural wild", "6 of 8"},
		"builds":                      {"", "launched; at peru red 3 weapons 5; turn red", "8 of 8 lethal"},
		"a set in hand":               {"", "launched; at peru red 3 weapons 1; hand red alaska ural wild; turn red", "8 of 8 lethal"},
		"two sets, a wild in each":    {"", "launched; hand red alaska alberta ural siam wild wild; turn red", "13 of 8 lethal"},
		"the first strike":            {"", "at peru red 3 weapons 6", "6 of 6 lethal doubled"},
		"the moratorium":              {"", "round 3; at peru red 3 weapons 60", ""},
		"fog may hide more armies":    {"fog=on", "at peru red 3 weapons 60", ""},
	} {
		if got := between(All(viewOf(position(c.options, c.lines), game.Red)), wire.Red, wire.Blue); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func after(s *game.State, move string) ([]api.Threat, error) {
	return After(viewOf(s, game.Red), must(notation.ParseMove(s.Rules().Board, game.Red, move)))
}

func TestTheLastMoveOfATurnCounts(t *testing.T) {
	s := position("", "launched; at peru red 3; crater argentina; wasteland north-africa blue open weapons 2; hand red venezuela; turn red combat")
	for move, want := range map[string]string{
		"end": "9 of 8 lethal", "move peru argentina 1": "", "move brazil north-africa 1": "7 of 8",
	} {
		if got := between(must(after(s, move)), wire.Blue, wire.Red); got != want {
			t.Errorf("after %s: got %q, want %q", move, got, want)
		}
	}
	if _, err := after(s, "blitz brazil venezuela"); err == nil {
		t.Error("a blitz is taken for the end of a turn")
	}
}

func TestNoSecretChangesTheAnswer(t *testing.T) {
	for name, c := range map[string]struct{ options, one, other string }{
		"cards": {"cards=fixed", "hand blue alaska wild wild", "hand blue alaska alberta ural"},
		"fog":   {"fog=on submarines=on", "at japan blue 9 weapons 9; at egypt blue 1 weapons 7; sea atlantic blue 3", "crater siam; at china blue 1"},
	} {
		var answers [2][][]api.Threat
		for i, lines := range []string{c.one, c.other} {
			if !strings.Contains(lines, "crater") {
				lines += "; crater siam"
			}
			s := position(c.options, lines+"; wasteland north-africa green open")
			answers[i] = [][]api.Threat{All(viewOf(s, game.Red)), must(after(s, "end")), must(after(s, "move brazil north-africa 1"))}
		}
		if !reflect.DeepEqual(answers[0], answers[1]) || between(answers[0][2], wire.Blue, wire.Red) == "" {
			t.Errorf("%s: the answers are\n%+v\n%+v", name, answers[0], answers[1])
		}
	}
}

// wipesOut has red spend all his builds on weapons, and launch them singly at blue, who shoots down all that he can.
func wipesOut(s *game.State) bool {
	play := func(format string, args ...any) {
		must(s.Apply(must(notation.ParseMove(s.Rules().Board, s.Awaited(), fmt.Sprintf(format, args...))), game.Seeded("any"), nil))
	}
	b := s.Rules().Board
	if n := s.Rules().Affordable(s.BuildsLeft()); n > 0 {
		play("arm brazil %d", n)
	}
	if s.Step() == game.StepBuild {
		play("place brazil %d", s.BuildsLeft())
	}
	for !s.Held(game.Blue).Empty() && s.TotalWeapons(game.Red) > 0 {
		target := s.Held(game.Blue).First()
		if play("launch %s from brazil 1", b.ID(target)); s.Step() == game.StepIntercept {
			play("intercept %s 1", b.ID(s.Interceptors(target).First()))
		}
	}
	return s.Held(game.Blue).Empty()
}

func TestAThreatIsLethalExactlyWhenTheEngineAgrees(t *testing.T) {
	rng, lethal := rand.New(rand.NewPCG(1, 2)), 0
	const games = 400
	for range games {
		options := fmt.Sprintf("yield=%d shield=%d weapon-cost=%d", 1+rng.IntN(3), 1+rng.IntN(3), 1+rng.IntN(2))
		lines := fmt.Sprintf("at brazil red 5 weapons %d; turn red", 1+rng.IntN(20))
		for _, id := range []string{"venezuela", "egypt", "east-africa"} {
			lines += fmt.Sprintf("; at %s blue %d weapons %d", id, 1+rng.IntN(6), 1+rng.IntN(2))
		}
		lines += []string{"", "; launched"}[rng.IntN(2)] + []string{"", "; wasteland congo blue open weapons 2"}[rng.IntN(2)]
		s := position(options, lines)
		said := between(All(viewOf(s, game.Red)), wire.Red, wire.Blue)
		if did := wipesOut(s); did != strings.Contains(said, "lethal") {
			t.Errorf("%s; %s: it says %q, and the engine %t", options, lines, said, did)
		} else if did {
			lethal++
		}
	}
	if lethal < games/4 || lethal > games*3/4 {
		t.Errorf("%d of %d games are lethal, which tests one side too little", lethal, games)
	}
}

// BenchmarkLargestMap has six armed players on 255 territories that all touch.
func BenchmarkLargestMap(b *testing.B) {
	m, players := boardtest.Dense(board.MaxTerritories), game.FirstSeats(game.MaxPlayers)
	layout := game.NewLayout(must(game.NewRules(m, game.Thermonuclear.Defaults(), players)))
	for t := range m.All.All() {
		must(0, layout.Occupy(t, players[int(t)%len(players)], 5, 2))
	}
	must(0, layout.Round(5))
	must(0, layout.Turn(game.Red, false))
	s, _ := layout.Start(game.Seeded("bench"), nil)
	v := viewOf(s, game.Red)
	for b.Loop() {
		if threats := All(v); len(threats) != 30 {
			b.Fatalf("there are %d threats", len(threats))
		}
	}
}
