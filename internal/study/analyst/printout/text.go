package printout

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/study/analyst"
	"nukerisk/internal/text/names"
)

// mostTold is how many of a seat's mistakes the text tells.
const mostTold = 3

// Text tells the report in words.
func (r *Report) Text(sitters []api.Sitter) string {
	var sections []string
	for _, sitter := range sitters {
		if i := slices.IndexFunc(r.Seats, func(s Seat) bool { return s.Seat == sitter.Seat }); i >= 0 {
			sections = append(sections, r.seatText(r.Seats[i], nameOf(sitter)))
		}
	}
	if best := r.Best; best != nil {
		mover := sitters[slices.IndexFunc(sitters, func(s api.Sitter) bool { return s.Seat == best.Seat })]
		sections = append(sections, fmt.Sprintf("%s is to play, in round %d. The best line found wins %.0f%% of the time, give or take %.0f:\n%s",
			nameOf(mover), best.Round, 100*best.Chance, max(1, 100*best.Margin), movesText("", best.Better)))
	}
	if r.Omitted > 0 {
		sections = append(sections, fmt.Sprintf("Only a seat's last %d turns are reviewed, which leaves out %d.\n", analyst.MaxTurns, r.Omitted))
	}
	if r.TooLarge > 0 {
		sections = append(sections, fmt.Sprintf("%s could not be judged: the limit is %d armies and weapons on the map.\n",
			names.Count(r.TooLarge, "turn", "turns"), analyst.MaxPieces))
	}
	if len(sections) == 0 {
		return "There is no turn to review.\n"
	}
	return strings.Join(sections, "\n")
}

func nameOf(sitter api.Sitter) string {
	if colour := sitter.Seat.InGame().Name(); sitter.Name != colour {
		return fmt.Sprintf("%s (%s)", sitter.Name, sitter.Seat)
	}
	return sitter.Name
}

func findingsOf(seat wire.Seat, all []api.Finding) []api.Finding {
	return slices.DeleteFunc(slices.Clone(all), func(f api.Finding) bool { return f.Seat != seat })
}

func (r *Report) seatText(seat Seat, name string) string {
	var text strings.Builder
	mistakes := findingsOf(seat.Seat, r.Mistakes)
	found := "no clear mistake"
	if len(mistakes) > 0 {
		found = names.Count(len(mistakes), "mistake", "mistakes")
	}
	fmt.Fprintf(&text, "%s: %s in %s. Apart from that, the dice of those turns were worth %s.\n",
		name, found, names.Count(seat.Turns, "turn", "turns"), signedPoints(seat.Luck))
	for _, f := range mistakes[:min(mostTold, len(mistakes))] {
		fmt.Fprintf(&text, "\n  Round %d: %s. The loss is %s: the chance of winning was %.0f%%, and could have been %.0f%%.\n  %s\n",
			f.Round, f.Title, points(f.Loss), math.Round(100*f.Chance)-math.Round(100*f.Loss), math.Round(100*f.Chance), f.Reason)
		if f.Agreed > 0 {
			text.WriteString(movesText("after", f.Played[:f.Agreed]))
		}
		text.WriteString(movesText("played", f.Played[f.Agreed:]) + movesText("better", f.Better[f.Agreed:]))
	}
	for _, f := range findingsOf(seat.Seat, r.Close) {
		fmt.Fprintf(&text, "\n  Round %d is too close to call: another line may be %s better, give or take %.0f.\n", f.Round, points(f.Loss), 100*f.Margin)
	}
	return text.String()
}

func points(chance float64) string {
	if chance < 0.005 {
		return "under 1 point"
	}

	return names.Count(int(math.Round(100*chance)), "point", "points")
}

func signedPoints(chance float64) string {
	switch {
	case chance >= 0.005:
		return "+" + points(chance)
	case chance <= -0.005:
		return "-" + points(-chance)
	}
	return "nothing either way"
}

// movesText lists moves under a label, and tells a repeated one once.
func movesText(label string, moves []string) string {
	var text strings.Builder
	for len(moves) > 0 {
		times := 1
		for times < len(moves) && moves[times] == moves[0] {
			times++
		}
		if fmt.Fprintf(&text, "    %-7s %s", label, moves[0]); times > 1 {
			fmt.Fprintf(&text, "  # %d times", times)
		}
		text.WriteString("\n")
		label, moves = "", moves[times:]
	}
	return text.String()
}
