package roster_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/spar"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

var levels = []string{"veteran", "general"}

// These positions call for weapons. At yield=1 a general finds armies the better buy,
// so it is given them with yield=3.
var heavierForGeneral = []string{"armies-and-weapons", "covering-site", "fear-first-strike"}

// In these a general makes another choice. "Skill tests" in docs/bots.md has the reasons.
var veteranOnly = []string{"card-strike", "claiming", "no-piling", "placing", "submarines"}

// TestSkills gives each level the awaited seat of each position in
// testdata/skills. The file's notes say what it `does` and what it `avoids`, as
// regular expressions over the story of its next turn, or next `turns`.
func TestSkills(t *testing.T) {
	files, _ := filepath.Glob("testdata/skills/*.nrisk")
	if len(files) == 0 {
		t.Fatal("no positions")
	}
	for _, file := range files {
		skill := strings.TrimSuffix(filepath.Base(file), ".nrisk")
		t.Run(skill+"/veteran", func(t *testing.T) { checkSkill(t, file, func() bot.Bot { return newBot(t, "veteran") }) })
		if slices.Contains(veteranOnly, skill) {
			continue
		}
		t.Run(skill+"/general", func(t *testing.T) {
			if slices.Contains(heavierForGeneral, skill) {
				file = withOption(t, file, "yield=3")
			}
			checkSkill(t, file, func() bot.Bot { return newBot(t, "general") })
		})
	}
}

// withOption returns a copy of a position's file, with one more option in its rules.
func withOption(t *testing.T, file, option string) string {
	src, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	changed := filepath.Join(t.TempDir(), filepath.Base(file))
	if err := os.WriteFile(changed, regexp.MustCompile(`(?m)^rules .*`).ReplaceAll(src, []byte("$0 "+option)), 0o644); err != nil {
		t.Fatal(err)
	}
	return changed
}

// checkSkill asks for a pass with most seeds, since dice can spoil the best plan.
func checkSkill(t *testing.T, file string, player func() bot.Bot) {
	const seeds, enough = 5, 4
	var failures []string
	for seed := range seeds {
		record := readSkill(t, file, seed)
		if miss := missed(record.Notes, story(t, record, player())); miss != "" {
			failures = append(failures, miss)
		}
	}
	if seeds-len(failures) < enough {
		t.Errorf("failed with %d of %d seeds, first: %s", len(failures), seeds, failures[0])
	}
}

func newBot(tb testing.TB, name string) bot.Bot {
	tb.Helper()
	return find(tb, name).New(1)
}

func find(tb testing.TB, name string) bot.Kind {
	tb.Helper()
	kind, err := spar.Find(name)
	if err != nil {
		tb.Fatal(err)
	}
	return kind
}

func readSkill(tb testing.TB, file string, seed int) *notation.Record {
	tb.Helper()
	src, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	afterPlayers := regexp.MustCompile(`(?m)^players .*\n`)
	record, err := notation.Read(afterPlayers.ReplaceAll(src, fmt.Appendf(nil, "${0}seed %d\n", seed)))
	if err != nil {
		tb.Fatalf("%s: %v", file, err)
	}
	return record
}

func missed(notes []notation.Note, story string) string {
	for _, note := range notes {
		if note.Key == "turns" {
			continue
		}
		if regexp.MustCompile(note.Text).MatchString(story) != (note.Key == "does") {
			return fmt.Sprintf("it should be that it %s %q, but it went: %s", note.Key, note.Text, story)
		}
	}
	return ""
}

// story lets a bot play the awaited seat, and returns its moves and what came of them, parted by semicolons.
func story(t testing.TB, record *notation.Record, player bot.Bot) string {
	turns := 1
	for _, note := range record.Notes {
		if note.Key == "turns" {
			turns, _ = strconv.Atoi(note.Text)
		}
	}
	s := record.State()
	seat, b := s.Awaited(), s.Rules().Board
	var told []string
	var view game.View
	for turns > 0 && !s.Over() {
		s.View(s.Awaited(), &view)
		var move game.Move
		if view.Viewer == seat {
			move = player.Move(&view)
			told = append(told, strings.TrimPrefix(notation.FormatMove(b, move), seat.String()+" "))
		} else {
			move = bystander(t, &view)
		}
		played, err := record.Play(move)
		if err != nil {
			t.Fatalf("%s: %v", notation.FormatMove(b, move), err)
		}
		for _, e := range played.Events {
			if name, ok := outcomes[e.Kind]; ok && e.Kind == game.Eliminated {
				told = append(told, name+" "+e.Seat.String())
			} else if ok {
				told = append(told, name+" "+b.ID(e.To))
			}
		}
		if view.Viewer == seat && s.Awaited() != seat && s.Step() != game.StepIntercept && s.Step() != game.StepDoomsday {
			turns--
		}
	}
	return strings.Join(told, "; ")
}

var outcomes = map[game.EventKind]string{
	game.Conquered: "Conquered", game.Eliminated: "Eliminated", game.Wasted: "Wasted",
	game.WastelandEntered: "WastelandEntered", game.FirstStrike: "FirstStrike", game.DoomsdayBegan: "DoomsdayBegan",
}

// bystander defends itself like a veteran, but does nothing with its own turns.
func bystander(t testing.TB, v *game.View) game.Move {
	if v.Step() == game.StepCombat {
		return v.Viewer.End()
	}
	return newBot(t, "veteran").Move(v)
}
