package realboard

import (
	"fmt"
	"slices"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// A tracker follows the order of play, the first launch and the wastelands. The engine
// cannot do that without the pieces, so a test holds the two together over whole games.
type tracker struct {
	options game.Options
	players int
	out     []int

	round, lead, mover int
	awaitsLead         bool

	firstLauncher, firstLaunchRound int
	wastelands                      []api.RealBoardWasteland
}

func newTracker(options game.Options, players int) *tracker {
	t := &tracker{options: options, players: players, lead: 1, mover: 1}
	t.beginRound()
	return t
}

var errNoWeapons = illegal("T5", "Weapons are launched only in Thermonuclear and Armageddon.")

func illegal(rule, format string, args ...any) error {
	return &api.Error{Code: api.CodeIllegal, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

func (t *tracker) apply(note api.RealBoardNote) error {
	switch {
	case t.isOver():
		return illegal("B18", "The game is over.")
	case t.awaitsLead && note.Kind != api.NoteLead:
		return illegal("T22", "Round %d begins with a roll for the lead.", t.round)
	}
	switch note.Kind {
	case api.NoteEnd:
		t.passPlay()
		return nil
	case api.NoteLead:
		return t.giveLead(note.Player)
	case api.NoteOut:
		return t.putOut(note.Player)
	case api.NoteLaunch:
		return t.launch()
	case api.NoteWaste:
		return t.layWaste(note.Territory)
	case api.NoteEnter, api.NoteCrater:
		return t.removeWasteland(note)
	}
	return api.Errorf(api.CodeInvalid, "There is no kind of note called %.40q.", note.Kind)
}

func (t *tracker) isOver() bool { return len(t.out) == t.players-1 }

func (t *tracker) inMoratorium() bool { return t.options.InMoratorium(t.round) }

func (t *tracker) mayDouble() bool {
	return t.options.FirstStrike && (t.firstLauncher == 0 || t.firstLauncher == t.mover && t.firstLaunchRound == t.round)
}

func (t *tracker) beginRound() {
	t.round++
	t.awaitsLead = t.options.Initiative && !t.inMoratorium() && t.firstLauncher == 0
}

// passPlay goes round to the next player who is in. Wastelands open at the seats of those who are out, too (T13).
func (t *tracker) passPlay() {
	for {
		if t.mover = t.mover%t.players + 1; t.mover == t.lead {
			t.beginRound()
		}
		for i, wasteland := range t.wastelands {
			if wasteland.OpensAt == t.mover {
				t.wastelands[i] = api.RealBoardWasteland{Territory: wasteland.Territory}
			}
		}
		if !slices.Contains(t.out, t.mover) {
			return
		}
	}
}

func (t *tracker) checkIn(player int) error {
	if player < 1 || player > t.players || slices.Contains(t.out, player) {
		return api.Errorf(api.CodeInvalid, "Player %d is not in the game.", player)
	}
	return nil
}

func (t *tracker) giveLead(player int) error {
	if !t.awaitsLead {
		return illegal("T22", "There is no roll for the lead now.")
	}
	if err := t.checkIn(player); err != nil {
		return err
	}
	t.lead, t.mover, t.awaitsLead = player, player, false
	return nil
}

func (t *tracker) putOut(player int) error {
	if err := t.checkIn(player); err != nil {
		return err
	}
	if t.out = append(t.out, player); player == t.mover && !t.isOver() {
		t.passPlay()
	}
	return nil
}

func (t *tracker) launch() error {
	switch {
	case !t.options.Weapons:
		return errNoWeapons
	case t.inMoratorium():
		return illegal("T4", "No weapon may be launched before round %d.", t.options.Moratorium+1)
	case t.firstLauncher == 0:
		t.firstLauncher, t.firstLaunchRound = t.mover, t.round
	}
	return nil
}

// findWasteland returns a territory's name, and its place among the wastelands or -1.
func (t *tracker) findWasteland(id string) (name string, index int, err error) {
	territory, known := board.World().Territory(id)
	if !known {
		return "", 0, api.Errorf(api.CodeInvalid, "The world has no territory %.40q.", id)
	}
	return board.World().Name(territory), slices.IndexFunc(t.wastelands, func(w api.RealBoardWasteland) bool { return w.Territory == id }), nil
}

func (t *tracker) layWaste(id string) error {
	name, index, err := t.findWasteland(id)
	if err != nil {
		return err
	} else if index >= 0 {
		return illegal("T8", "%s is a wasteland already.", name)
	}
	if err := t.launch(); err != nil {
		return err
	}
	// The lead never changes after a launch (T22), so the mover's next turn is in the next round.
	t.wastelands = append(t.wastelands, api.RealBoardWasteland{Territory: id, OpensAt: t.mover, OpensIn: t.round + 1})
	return nil
}

func (t *tracker) removeWasteland(note api.RealBoardNote) error {
	name, index, err := t.findWasteland(note.Territory)
	switch {
	case err != nil:
		return err
	case index < 0:
		return api.Errorf(api.CodeInvalid, "%s is no wasteland.", name)
	case note.Kind == api.NoteEnter && t.wastelands[index].OpensAt != 0:
		return illegal("T13", "%s is still sealed: nothing enters it.", name)
	case note.Kind == api.NoteCrater && !t.options.Fallout:
		return illegal("A2", "A wasteland becomes a crater only in Armageddon.")
	}
	t.wastelands = slices.Delete(t.wastelands, index, index+1)
	return nil
}

func (t *tracker) report() *api.RealBoardReport {
	report := &api.RealBoardReport{Round: t.round, Mover: t.mover, Out: t.out, RollForLead: t.awaitsLead, Craters: t.options.Fallout, MaxPieces: maxPieces}
	for player := 1; t.isOver() && player <= t.players; player++ {
		if !slices.Contains(t.out, player) {
			report.Winner = player
		}
	}
	if t.options.Weapons {
		report.Weapons = &api.RealBoardWeapons{FirstLauncher: t.firstLauncher, FirstLaunchRound: t.firstLaunchRound, MayDouble: t.mayDouble(), Wastelands: t.wastelands}
		if t.inMoratorium() {
			report.Weapons.LaunchFrom = t.options.Moratorium + 1
		}
	}
	return report
}
