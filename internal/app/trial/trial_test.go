package trial

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/study/review"
	"nukerisk/internal/testkit/boardtest"
)

func queryOf(rules string, options map[string]string, bots ...string) api.TrialQuery {
	query := api.TrialQuery{Rules: rules, Options: options, Seed: "1"}
	for i, name := range bots {
		query.Seats = append(query.Seats, api.SeatSpec{Seat: []wire.Seat{wire.Red, wire.Blue, wire.Green, wire.Yellow}[i], Kind: api.SeatBot, Bot: name})
	}
	return query
}

func ask(ctx context.Context, query api.TrialQuery) (api.TrialReport, error) {
	trial, err := New(query, board.World())
	if err != nil {
		return api.TrialReport{}, err
	} else if query.Watch {
		return trial.Watch(ctx)
	}
	return trial.Test(ctx)
}

// finish asks as a client does, and counts the calls.
func finish(t *testing.T, query api.TrialQuery) (report api.TrialReport, calls int) {
	t.Helper()
	for ; !report.Done; calls++ {
		var err error
		if report, err = ask(t.Context(), query); err != nil {
			t.Fatal(err)
		}
		if query.Record = report.Record; report.Test != nil {
			query.Lengths = report.Test.Lengths
		}
	}
	return report, calls
}

func TestAFullTollIsSaidToLeaveGamesEndlessAndTheGamesAreTheSimulators(t *testing.T) {
	report, _ := finish(t, queryOf("fallout", map[string]string{"toll": "100"}, "general", "", "", ""))
	test := report.Test
	if share := endlessShare(test.Lengths.Yours); share < 0.3 || !strings.Contains(test.Conclusion, neverEnd(share)+"; under the usual ones") {
		t.Errorf("%.2f never end, and it says %q", share, test.Conclusion)
	}
	yours, usual := 0, 0
	for _, bar := range test.Chart {
		yours, usual = yours+bar.Yours, usual+bar.Usual
	}
	if last := test.Chart[len(test.Chart)-1]; yours != 150 || usual != 150 || last.Label != "never" || last.Yours != 150-len(ended(test.Lengths.Yours)) {
		t.Errorf("the chart is %+v", test.Chart)
	}

	variants, _ := sim.Variants("fallout", nil, "toll=100,50")
	veteran, _ := roster.Find("veteran")
	run := sim.Config{Variants: variants, Bots: slices.Repeat([]bot.Kind{veteran}, 4), Games: 12, Seed: "1"}
	err := sim.Run(t.Context(), run, func(results []sim.Result) error {
		for i, lengths := range [][]int{test.Lengths.Yours, test.Lengths.Usual} {
			r, want := results[i], results[i].Rounds
			if r.Outcome == sim.Unfinished {
				want = never
			}
			if got := lengths[r.Number-1]; got != want {
				t.Errorf("game %d of %s lasts %d rounds, and %d in the simulator", r.Number, variants[i].Name, got, want)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLargestMapsAreTestedByAQuickerBot(t *testing.T) {
	trial, err := New(queryOf("thermonuclear", map[string]string{"yield": "3"}, "", "", ""), boardtest.Random(board.MaxTerritories, 1))
	if err != nil {
		t.Fatal(err)
	}
	if report, err := trial.Test(t.Context()); err != nil || !strings.HasPrefix(report.Test.Method, "3 recruit bots") || report.Test.Games != 150 {
		t.Errorf("%v, %+v", err, report.Test)
	}
}

func TestConclusions(t *testing.T) {
	times := func(n int, lengths ...int) []int { return slices.Repeat(lengths, n) }
	for _, c := range []struct {
		yours, usual []int
		want         string
	}{
		{times(19, 5), times(19, 50), "Too few games have been played to tell."},
		{times(10, 9, 10, 30), times(10, 19, 18, 25), "Games last about as long as usual: 10 rounds against 19 is within chance."},
		{times(20, 9, 10, 30), times(20, 19, 18, 25), "Games last 10 rounds, not 19."},
		{times(20, 1), times(20, 12), "Games last 1 round, not 12."},
		{times(20, 11, 12, 13), times(20, 13, 12, 11), "Games last about 12 rounds, as usual."},
		{times(20, 5, 12, 13), times(20, 9, 12, 30), "Games tend to end sooner, though a typical one still lasts about 12 rounds."},
		{times(20, 9, 12, 30), times(20, 5, 12, 13), "Games tend to end later, though a typical one still lasts about 12 rounds."},
		{times(20, 0, 0, 9), times(60, 19), "Under these rules two games in three never end; under the usual ones every game ends."},
		{times(30, 30), times(10, 0, 9, 9), "Under these rules every game ends; under the usual ones one game in three never ends."},
		{times(20, 0, 9), times(20, 9, 0), "Under these rules one game in two never ends, which is within chance of the usual rules."},
	} {
		if got := conclusion(api.GameLengths{Yours: c.yours, Usual: c.usual}, false); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := conclusion(api.GameLengths{Yours: times(20, 7), Usual: times(20, 7)}, true); got != "These are the usual rules, and games last about 7 rounds." {
		t.Errorf("got %q", got)
	}
}

func TestChanceAloneIsSeldomCalledADifference(t *testing.T) {
	const tests = 2000
	random, called := rand.New(rand.NewPCG(1, 2)), 0
	length := func() int { return 8 + int(12*random.ExpFloat64()) }
	for range tests {
		var lengths api.GameLengths
		for range 150 {
			lengths.Yours, lengths.Usual = append(lengths.Yours, length()), append(lengths.Usual, length())
		}
		if trendOf(lengths, sortable) != 0 {
			called++
		}
	}
	if called > tests/20 || called < tests/50 {
		t.Errorf("%d of %d tests find a difference where there is none", called, tests)
	}
}

func TestAChartHasEveryGameOnce(t *testing.T) {
	for longest := 1; longest <= 301; longest += 6 {
		lengths := api.GameLengths{Yours: []int{1, longest, longest, 301}, Usual: []int{longest, longest, never, 1 + longest/2}}
		bars, games := chart(lengths), 0
		for _, bar := range bars {
			games += bar.Yours + bar.Usual
		}
		if games != 8 || len(bars) > 10 {
			t.Errorf("%v is charted as %v", lengths, bars)
		}
	}
}

func TestAWatchedGameComesInPiecesAndIsTheSameAgain(t *testing.T) {
	query := queryOf("fallout", map[string]string{"round-limit": "20", "set-cap": "4"}, "general/hawk", "cadet", "cadet/broker", "cadet")
	query.Watch, query.Seats[0].Name, query.Teams = true, "Kestrel", [][]wire.Seat{{wire.Red, wire.Blue}, {wire.Green, wire.Yellow}}
	first, _ := finish(t, query)
	again, _ := finish(t, query)
	played, err := review.Upload(t.Context(), []byte(first.Record))
	if err != nil || played.Result == nil || played.Result.Stopped || again.Record != first.Record {
		t.Fatalf("%v, %+v; the same again: %t", err, played, again.Record == first.Record)
	}
	isRed := func(s api.Sitter) bool { return s.Seat == wire.Red }
	red := slices.IndexFunc(played.Seats, isRed)
	if s := played.Seats[red]; s.Name != "Kestrel" || s.Bot != "general/hawk" || played.Seats[(red+2)%4].Seat != wire.Blue {
		t.Errorf("the seats are %+v", played.Seats)
	}

	query = queryOf("fallout", map[string]string{"toll": "100", "set-cap": "4"}, "general", "veteran", "veteran", "veteran")
	query.Watch = true
	for query.Seed = "a"; len(query.Seed) < 12; query.Seed += "a" {
		report, calls := finish(t, query)
		if played, err := review.Upload(t.Context(), []byte(report.Record)); err != nil {
			t.Fatal(err)
		} else if played.Result.Abandoned {
			record, _ := notation.Read([]byte(report.Record))
			if _, err := record.Verify(); err != nil || calls < 2 || report.Round != 301 {
				t.Errorf("an endless game is stopped in round %d, after %d calls; its dice: %v", report.Round, calls, err)
			}
			return
		}
	}
	t.Error("every game ended, so these show nothing")
}

func TestBadQueriesAreRefusedInWords(t *testing.T) {
	other, _ := ask(t.Context(), api.TrialQuery{Rules: "classic", Seed: "2", Watch: true, Seats: queryOf("", nil, "", "").Seats})
	for want, spoil := range map[string]func(*api.TrialQuery){
		"needs a seed":            func(q *api.TrialQuery) { q.Seed = "" },
		"two to six seats":        func(q *api.TrialQuery) { q.Seats = q.Seats[:1] },
		"is a bot's":              func(q *api.TrialQuery) { q.Seats[0].Kind = api.SeatPerson },
		"no bot called":           func(q *api.TrialQuery) { q.Seats[0].Bot = "exec:sh" },
		"toll":                    func(q *api.TrialQuery) { q.Options = map[string]string{"toll": "9"} },
		"not one of the seats":    func(q *api.TrialQuery) { q.Teams = [][]wire.Seat{{wire.Red, "pink"}} },
		"test's last answer":      func(q *api.TrialQuery) { q.Lengths.Yours = []int{3} },
		"lengths must be":         func(q *api.TrialQuery) { q.Lengths = api.GameLengths{Yours: []int{9999}, Usual: []int{1}} },
		"this game's last answer": func(q *api.TrialQuery) { q.Watch, q.Record = true, other.Record },
	} {
		query := queryOf("classic", nil, "", "", "")
		spoil(&query)
		_, err := ask(t.Context(), query)
		if refusal, ok := errors.AsType[*api.Error](err); !ok || !strings.Contains(refusal.Message, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWorkStopsWhenItsAskerHasGone(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for _, watch := range []bool{false, true} {
		query := queryOf("classic", nil, "", "", "")
		query.Watch = watch
		if _, err := ask(ctx, query); !errors.Is(err, context.Canceled) {
			t.Errorf("watch %t: %v", watch, err)
		}
	}
}
