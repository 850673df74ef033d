package puzzles

import (
	"testing"

	"nukerisk/internal/rules/notation"
	"nukerisk/internal/study/scenario"
)

func TestSolutionsSolve(t *testing.T) {
	for _, c := range Chapters {
		for _, id := range c.Puzzles {
			file, _ := File(id)
			s, err := scenario.Read([]byte(file))
			if err != nil {
				t.Fatal(id, err)
			}
			a, line := s.Begin(), s.Solution
			r, err := notation.Walk([]byte(s.Opening("x")), a.Follow)
			for err == nil && a.Verdict().Status == "under-way" {
				if r.State().Awaited() == s.Seat {
					_, err = a.Play(r, line[0])
					line = line[1:]
				} else {
					m, _ := a.RivalMove(t.Context(), r.State())
					_, err = a.Play(r, m)
				}
			}
			if t.Log(s.GoalInWords(), a.Verdict()); err != nil || a.Verdict().Status != "solved" {
				t.Error(id, err, r.Text())
			}
		}
	}
}
