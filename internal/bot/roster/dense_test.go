package roster_test

import (
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/eval"
	"nukerisk/internal/bot/field"
	"nukerisk/internal/bot/general"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/testkit/boardtest"
)

// A countingJudge counts the positions that it is shown.
type countingJudge struct {
	eval.Evaluator
	judged int
}

func (c *countingJudge) Evaluate(x *eval.Extractor, f *field.Field, next game.Seat) eval.Evaluation {
	c.judged++
	return c.Evaluator.Evaluate(x, f, next)
}

// denseGame is at red's first turn, on 255 territories that all touch.
func denseGame(t *testing.T) (*notation.Record, *game.View) {
	return viewOf(t, "rules classic\nplayers red blue\n"+notation.FormatMap(boardtest.Dense(255))+"seed 1\n"+denseLand())
}

func denseLand() string {
	b, text := boardtest.Dense(255), "rest blue 1\n"
	for _, id := range b.IDs(b.All)[:120] {
		text += "at " + id + " red 3\n"
	}
	return text + "turn red\n"
}

func TestAGeneralsWorkIsBoundedWhereAllTerritoriesTouch(t *testing.T) {
	stopped := make(chan struct{})
	close(stopped)
	for most, done := range map[int]chan struct{}{500: nil, 60: stopped} {
		judge := &countingJudge{Evaluator: eval.Learnt()}
		player := general.New(judge, general.Standard, 0)
		player.StopWhen(done)
		record, v := denseGame(t)
		for moves := 0; moves < 4 && v.Mover() == game.Red; moves++ {
			judge.judged = 0
			if _, err := record.Play(player.Move(v)); err != nil || judge.judged > most {
				t.Fatalf("move %d judged %d positions, of at most %d: %v", moves, judge.judged, most, err)
			}
			record.State().View(game.Red, v)
		}
		if done == nil && record.State().Owned(game.Red).Len() == 120 {
			t.Error("it no longer attacks")
		}
	}
	if _, ok := newBot(t, "general/hawk").(bot.Searcher); !ok {
		t.Error("a general in character cannot be stopped")
	}
}
