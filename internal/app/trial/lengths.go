package trial

import (
	"context"
	"slices"
	"time"

	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/sim/botgame"
	"nukerisk/internal/table/journal"
)

// batchTime is how long a call goes on starting games. No result depends on it.
const batchTime = 250 * time.Millisecond

// never is the length of a game that did not end.
const never = 0

// sample says which bot plays a test, and how many games under each of the rules. A larger map has fewer,
// since each takes longer. On the largest the default bot can take a second over one, so a quicker one plays.
func (t *Trial) sample() (bot string, games int) {
	const mostGames, worldTerritories, mostForDefault = 150, 42, 150
	territories := len(t.yours.Board.Territories)
	if territories > mostForDefault {
		return "recruit", mostGames
	}
	return roster.Default, mostGames * worldTerritories / max(worldTerritories, territories)
}

// Test plays some more games, and says what all of them show.
func (t *Trial) Test(ctx context.Context) (api.TrialReport, error) {
	lengths := t.query.Lengths
	bot, games := t.sample()
	isImpossible := func(rounds int) bool { return rounds < 0 || rounds > botgame.RoundCap+1 }
	if len(lengths.Yours) != len(lengths.Usual) || len(lengths.Yours) > games || slices.ContainsFunc(slices.Concat(lengths.Yours, lengths.Usual), isImpossible) {
		return api.TrialReport{}, api.Errorf(api.CodeInvalid, "The lengths must be those of this test's last answer.")
	}
	began, unchanged := time.Now(), t.yours.Options == t.usual.Options
	r := &runner{ctx: ctx, rested: began}
	for number := len(lengths.Yours); number < games; number++ {
		yours, err := t.lengthOf(r, t.yours, bot, number)
		usual := yours
		if err == nil && !unchanged {
			usual, err = t.lengthOf(r, t.usual, bot, number)
		}
		if err != nil {
			return api.TrialReport{}, err
		}
		lengths.Yours, lengths.Usual = append(lengths.Yours, yours), append(lengths.Usual, usual)
		if time.Since(began) >= batchTime {
			break
		}
	}
	return api.TrialReport{Done: len(lengths.Yours) == games, Test: &api.RulesTest{
		Lengths: lengths, Games: games, Unchanged: unchanged,
		Conclusion: conclusion(lengths, unchanged), Method: method(lengths, len(t.seats), bot, unchanged), Chart: chart(lengths),
	}}, nil
}

// lengthOf plays one game between bots of one kind. Without teams it is the game that the simulator has under that number.
func (t *Trial) lengthOf(r *runner, rules *game.Rules, bot string, number int) (rounds int, err error) {
	seed, botSeed := botgame.Seeds(t.query.Seed, number)
	if len(rules.Teams) > 0 { // otherwise the order makes no difference, since the bots are alike
		if rules, err = t.inOrder(rules, botSeed); err != nil {
			return 0, err
		}
	}
	lineUp, err := t.lineUp(botSeed, func(journal.Seat) string { return bot })
	if err != nil {
		return 0, err
	}
	r.game.Deal(rules, seed, lineUp)
	if err := r.play(new(0), func() bool { return true }); err != nil || !r.game.State().Over() {
		return never, err
	}
	return max(1, r.game.State().Round()), nil
}
