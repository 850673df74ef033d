package tally

import (
	"fmt"
	"reflect"
	"testing"

	"nukerisk/internal/protocol/api"
)

func score(name string, played, won, lost int) api.Score {
	return api.Score{Name: name, Played: played, Won: won, Lost: lost}
}

func TestStandingsFollowAPersonThroughANewNameAndKeepNamesakesApart(t *testing.T) {
	var s Standings
	s = s.With([]Player{{Name: "Ann", Who: "a", Won: true}, {Name: "Bo", Who: "b"}, {Name: "Green", Bot: "veteran"}}, true)
	first := s
	s = s.With([]Player{{Name: "Bo", Who: "a"}, {Name: "Ann", Who: "b", Won: true}}, true)
	s = s.With([]Player{{Name: "Bo", Who: "a"}, {Name: "ANN", Who: "new", Won: true}, {Name: "Cy"}}, true)
	s = s.With([]Player{{Name: "Bo", Who: "a"}, {Name: "Cy"}}, false)
	want := api.Group{Title: "Ours", Games: 4, Scores: []api.Score{score("ANN", 1, 1, 0), score("Ann", 2, 1, 1), score("Bo", 4, 1, 2), score("Cy", 2, 0, 1)}}
	if got := s.Group("Ours"); !reflect.DeepEqual(got, want) || first.Rows[0].Played != 1 {
		t.Errorf("got %+v, and the first game's are now %+v", got, first)
	}
}

func TestAGroupThatManyPassThroughStaysSmall(t *testing.T) {
	var s Standings
	for i := range 100 {
		s = s.With([]Player{{Name: "Ann", Won: true}, {Name: fmt.Sprint("Guest ", i)}}, true)
	}
	if len(s.Rows) != maxRows || s.Rows[0].Won != 100 {
		t.Errorf("got %+v", s)
	}
}

func TestARecordCountsByRuleSetAndOpponent(t *testing.T) {
	bo, hawk, turtle := Player{Name: "Bo", Who: "b"}, Player{Name: "Green", Bot: "veteran/hawk"}, Player{Name: "Blue", Bot: "veteran/turtle", Won: true}
	got := Record([]Game{
		{Ended: 3, Counts: true, RuleSet: "fallout", Lost: true, Rivals: []Player{{Name: "Bob", Who: "b", Won: true}}, Standings: Standings{Series: "s", Games: 2}},
		{Ended: 1, Counts: true, RuleSet: "fallout", Won: true, Rivals: []Player{bo, hawk}, Standings: Standings{Series: "s", Games: 1}},
		{Ended: 2, Counts: true, RuleSet: "classic", Lost: true, Rivals: []Player{bo, hawk, turtle}, Standings: Standings{Series: "t", Games: 1}},
		{Ended: 4, RuleSet: "armageddon", Won: true, Rivals: []Player{bo}},
	})
	want := api.PlayerRecord{
		Total: score("", 3, 1, 2), RuleSets: []api.Score{score("fallout", 2, 1, 1), score("classic", 1, 0, 1)},
		People: []api.Score{score("Bob", 3, 1, 1)}, Bots: []api.Score{score("veteran", 2, 1, 1)}, Groups: []api.Group{{Games: 2, Scores: []api.Score{}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
