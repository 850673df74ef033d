package notation

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

func moves(t *testing.T, texts ...string) []game.Move {
	t.Helper()
	var list []game.Move
	for _, text := range texts {
		m, err := ParseMove(board.World(), game.Red, text)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, m)
	}
	return list
}

func TestEveryMoveIsWrittenAsItIsRead(t *testing.T) {
	for _, text := range []string{
		"red claim peru", "blue offer peru siam", "red pass", "red accept", "red decline", "red place peru 2",
		"red trade peru wild siam", "red arm arctic 2", "red nuke peru", "red attack peru brazil 3",
		"red blitz peru brazil", "red blitz peru brazil keep 0", "red occupy 4",
		"red launch siam from peru 1 pacific 2 undoubled", "red intercept none", "red intercept siam 1 china 2",
		"red move peru brazil 1", "red move peru brazil 0 weapons 2", "red end",
	} {
		if got := FormatMove(board.World(), moves(t, text)[0]); got != text {
			t.Errorf("%q came back as %q", text, got)
		}
	}
}

const seeded = "rules fallout\nplayers red blue\nseed s\nrest blue 30\nat peru red 30\nturn red\n"

func TestABatchAppliesWholeOrNotAtAll(t *testing.T) {
	r, untouched := mustRead(t, seeded), mustRead(t, seeded)
	if _, err := r.Play(moves(t, "place peru 3", "attack peru brazil 2", "attack peru siam 1")...); err == nil {
		t.Fatal("the last move is illegal")
	}
	for _, record := range []*Record{r, untouched} {
		if _, err := record.Play(moves(t, "place peru 3", "blitz peru brazil keep 20")...); err != nil {
			t.Fatal(err)
		}
	}
	if r.Text() != untouched.Text() {
		t.Errorf("the refused batch left a trace:\n%s", r.Text())
	}
}

func TestQueuedDiceAreWrittenOnce(t *testing.T) {
	r := mustRead(t, seeded+"dice 6 5 1 / 2 2 4\n")
	text := r.Text()
	played, err := r.Play(moves(t, "place peru 3", "attack peru brazil 3", "attack peru brazil 2")...)
	if err != nil {
		t.Fatal(err)
	}
	if got := mustRead(t, text+played.Text).Text(); got != r.Text() || !strings.Contains(got, "dice 6 5 1 / 2 2\n") {
		t.Errorf("got\n%s\nwant\n%s", got, r.Text())
	}
}

func TestNotesStayText(t *testing.T) {
	r := mustRead(t, seeded)
	r.Notes = []Note{{"name", "Ünï # \\n\nred end\\"}, {"empty", ""}}
	if got := mustRead(t, r.Text()); !slices.Equal(got.Notes, r.Notes) || got.Text() != r.Text() {
		t.Errorf("got %q", got.Notes)
	}
	r.Notes = []Note{{"name", "a\rred end\x00\xff"}}
	if got := mustRead(t, r.Text()).Notes; got[0].Text != "a\nred end\ufffd\ufffd" {
		t.Errorf("got %q", got)
	}
}

func TestVerifyFindsAChangedOutcome(t *testing.T) {
	r := mustRead(t, seeded+"red place peru 3\nred attack peru brazil 1\n")
	if audit, err := mustRead(t, r.Text()).Verify(); err != nil || audit != (Audit{Dice: 3}) {
		t.Fatalf("%+v, %v", audit, err)
	}
	text := []byte(r.Text())
	die := strings.Index(r.Text(), "dice ") + len("dice ")
	text[die] = '1' + (text[die]-'0')%6
	_, err := mustRead(t, string(text)).Verify()
	if at, ok := errors.AsType[*Error](err); !ok || at.Line != 8 {
		t.Errorf("got %v", err)
	}

	dealt := mustRead(t, "rules classic\nplayers red blue\nseed one\n").Text()
	if _, err := mustRead(t, strings.Replace(dealt, "seed one", "seed two", 1)).Verify(); err == nil {
		t.Error("a shuffle of another seed passed")
	}
}

func TestForkKeepsAllButTheOrderOfThePile(t *testing.T) {
	r := mustRead(t, `rules armageddon submarines=on
players red blue green
rest green 2
at peru red 3 weapons 1
crater brazil red 7 blue 3
wasteland siam blue sealed green weapons 2
sea arctic blue 2
hand red wild japan
traded egypt ural
sets 3
round 6
lead blue
launched
turn red`)
	fork, err := Fork(r.State(), "fresh")
	if err != nil {
		t.Fatal(err)
	}
	was, now := r.State(), fork.State()
	facts := func(s *game.State) []string {
		return names.Of(factsAtTurnStart(s.Rules(), s), func(f fact) string { return f.format(board.World()) })
	}
	if !slices.Equal(facts(was), facts(now)) || now.Lead() != game.Blue || !now.Launched() || now.BuildsLeft() != was.BuildsLeft() {
		t.Errorf("the fork is another game:\n%s", fork.Text())
	}
	if slices.Equal(was.DrawPile(), now.DrawPile()) || game.CardsOf(was.DrawPile()...) != game.CardsOf(now.DrawPile()...) {
		t.Errorf("the pile was %v and is %v", was.DrawPile(), now.DrawPile())
	}
	if _, err := r.Play(moves(t, "place peru 1")...); err != nil {
		t.Fatal(err)
	}
	if _, err := Fork(r.State(), "fresh"); err == nil {
		t.Error("forked in the middle of a turn")
	}
}
