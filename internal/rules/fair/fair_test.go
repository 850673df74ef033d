package fair

import (
	"regexp"
	"strings"
	"testing"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
)

// playOut has recruits finish a game, and returns it with its commitment noted.
func playOut(record *notation.Record) string {
	recruit, _ := roster.Find("recruit")
	for v, s := new(game.View), record.State(); !s.Over(); {
		s.View(s.Awaited(), v)
		record.Play(recruit.New(0).Move(v))
	}
	record.Notes = append(record.Notes, notation.Note{Key: NoteKey, Text: Commitment(record.Seed())})
	return record.Text()
}

// swapIn swaps the last two words of the last line that matches.
func swapIn(file, line string) string {
	all := regexp.MustCompile(`(?m)^`+line+`.* (\S+) (\S+)$`).FindAllStringSubmatchIndex(file, -1)
	at := all[len(all)-1]
	return file[:at[2]] + file[at[4]:at[5]] + " " + file[at[2]:at[3]] + file[at[5]:]
}

func TestVerify(t *testing.T) {
	options, _ := notation.ParseOptions("fallout", "round-limit=3")
	rules, _ := game.NewRules(board.World(), options, game.FirstSeats(3))
	record, _ := notation.New(rules, "secret")
	file, commitment := playOut(record), "2bb80d537b1da3e38bd30361aa855686bde0eacd7162fef6a25fe97bf527a25b"
	proof, err := Verify([]byte(file), strings.ToUpper(commitment))
	if err != nil || proof.Dice < 20 || proof.Shuffles != 2 || proof.FromPosition {
		t.Fatalf("an honest game gives %+v, %v", proof, err)
	}

	start, _ := notation.Read([]byte("rules classic round-limit=1\nplayers red blue\nrest blue 1\nat peru red 9\nturn red"))
	fork, _ := notation.Fork(start.State(), "secret")
	forked := playOut(fork)
	if proof, err := Verify([]byte(forked), commitment); err != nil || !proof.FromPosition {
		t.Errorf("an honest game from a position gives %+v, %v", proof, err)
	}

	other, _ := notation.New(rules, "another")
	// Swapping an attacker's two dice changes no result, so only the seed can tell.
	roll := regexp.MustCompile(`dice ([12]) ([3-6]) `).FindStringSubmatch(file)
	for words, forged := range map[string]string{
		"where the seed gives":  strings.Replace(file, roll[0], "dice "+roll[2]+" "+roll[1]+" ", 1),
		"this shuffle is not":   swapIn(file, "shuffle"),
		"draw pile":             swapIn(forked, "deck"),
		"no seed line":          strings.Replace(file, "seed secret\n", "", 1),
		"file's own commitment": strings.Replace(file, commitment, Commitment("x"), 1),
		"that you noted":        playOut(other),
	} {
		if _, err := Verify([]byte(forged), commitment); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %q", err, words)
		}
	}
}
