package allowance

import (
	"testing"
	"time"

	"nukerisk/internal/table/journal"
)

func TestOnlyChangesUseUpTheAllowanceAndEachRoundAddsToIt(t *testing.T) {
	c := NewChanges()
	d := journal.NewDraft(time.Time{}, 0, c.Apply)
	d.Write(journal.Entry{Move: "red end\n", By: 1})
	d.Write(journal.Entry{Line: &journal.Line{Kind: journal.LineChat}, By: 1})
	made := 0
	for ; c.Charge(d, 1, 0) == nil && made <= MaxChanges; made++ {
		d.Write(journal.Entry{Hints: new(true)})
		d.Announce("", "The rest of a change is free.")
	}
	if made != MaxChanges || c.Charge(d, 1, 1) != nil || c.Charge(d, 2, 0) != nil {
		t.Errorf("%d were allowed; then %v, and for another %v", made, c.Charge(d, 1, 1), c.Charge(d, 2, 0))
	}
}

func TestThePaceIsEachPersonsOwn(t *testing.T) {
	var pace Pace
	now, taken := time.Unix(5, 0), 0
	for pace.Take(1, now) == nil && taken <= Burst {
		taken++
	}
	if taken != Burst || pace.Take(2, now) != nil || pace.Take(1, now.Add(time.Second/Rate)) != nil {
		t.Errorf("%d were allowed at once, or the next was refused", taken)
	}
}
