package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/text/names"
)

// ParseTeams reads teams such as "1+3", whose numbers are places, from 1, among so many bots.
func ParseTeams(written []string, bots int) (teams [][]int, err error) {
	var teamed []int
	for _, text := range written {
		var team []int
		for word := range strings.SplitSeq(text, "+") {
			n, err := strconv.Atoi(strings.TrimSpace(word))
			switch {
			case err != nil || n < 1 || n > bots:
				return nil, fmt.Errorf("a team is places in the list of bots, from 1 to %d, as in 1+3,2+4, and %s is none", bots, names.Quote(word))
			case slices.Contains(teamed, n):
				return nil, fmt.Errorf("the teams name bot %d twice", n)
			}
			team, teamed = append(team, n-1), append(teamed, n)
		}
		teams = append(teams, team)
	}
	return teams, nil
}

// TeamName writes a team as ParseTeams reads it.
func TeamName(team []int) string {
	return strings.Join(names.Of(team, func(place int) string { return strconv.Itoa(place + 1) }), "+")
}

// WinningTeam returns the name of the team that won a game, or "".
func (cfg *Config) WinningTeam(r *Result) string {
	for _, team := range cfg.Teams {
		if r.Winners != 0 && slices.Contains(team, r.Bots[r.Winners.First()]) {
			return TeamName(team)
		}
	}
	return ""
}

// seatTeams returns the teams' seats in a rotation.
func (cfg *Config) seatTeams(rotation int) []game.Seats {
	if cfg.From != nil {
		return cfg.From.Rules().Teams
	}
	seats, teams := cfg.Seats(), make([]game.Seats, len(cfg.Teams))
	for i, team := range cfg.Teams {
		for _, place := range team {
			teams[i] = teams[i].With(seats[(place+rotation)%len(seats)])
		}
	}
	return teams
}
