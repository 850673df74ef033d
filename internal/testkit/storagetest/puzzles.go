package storagetest

import (
	"nukerisk/internal/app/progress"
	"nukerisk/internal/table/journal"
)

func keepsProgress(s *subject) {
	for _, step := range []progress.Result{
		{Puzzle: "open", Help: journal.HelpSolution}, {Puzzle: "open", Tries: 1}, {Puzzle: "open", Help: journal.HelpNudge},
		{Puzzle: "2027-01-02", Tries: 1}, {Puzzle: "2027-01-02", Help: journal.HelpNudge}, {Puzzle: "2027-01-02", Tries: 1, Solved: 5},
		{Puzzle: "2027-01-02", Tries: 1, Help: journal.HelpSolution, Solved: 9},
	} {
		s.check(s.store.AddProgress("first", step))
	}
	s.check(s.store.AddProgress("second", progress.Result{Puzzle: "open", Tries: 1}))
	s.reopen()
	s.equal("his results", must(s.store.Results("first")), []progress.Result{
		{Puzzle: "2027-01-02", Tries: 2, Help: journal.HelpNudge, Solved: 5}, {Puzzle: "open", Tries: 1, Help: journal.HelpSolution},
	})
	s.equal("another's", must(s.store.Results("second")), []progress.Result{{Puzzle: "open", Tries: 1}})
	s.equal("a newcomer's", len(must(s.store.Results("third"))), 0)
}
