package search

import (
	"slices"

	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// An option is moves of one seat that belong together, such as a salvo and the attack that it prepares.
type option []game.Move

// options lists what the awaited seat might do, the likeliest first. There is always one.
func (th *theatre) options() []option {
	switch th.Step() {
	case game.StepBuild:
		return append(th.cardStrikes(), th.builds()...)
	case game.StepOccupy:
		return th.occupations()
	case game.StepIntercept:
		return th.interceptions()
	case game.StepDoomsday:
		return append(th.doomsdaySalvos(), option{th.me.End()})
	}
	return slices.Concat(th.cardStrikes(), th.salvos(), th.attacks(), th.strategicMoves(), []option{{th.me.End()}})
}

// mostAmounts is how many numbers are tried for one choice. Past it they are spread evenly.
const mostAmounts = 14

// amounts lists numbers from most down to least, both included.
func amounts(least, most int) (list []int) {
	for n := most; n > least; n -= 1 + (most-least)/mostAmounts {
		list = append(list, n)
	}
	if least <= most {
		list = append(list, least)
	}
	return list
}

func (th *theatre) cardStrikes() (list []option) {
	if !th.MayNuke() {
		return nil
	}
	for t := range th.Hand(th.me).Territories.Minus(th.TeammatesOwn(th.me)).All() {
		list = append(list, option{th.me.Nuke(game.Card(t))})
	}
	return list
}

func (th *theatre) occupations() (list []option) {
	c := th.Conquest()
	matters := func(t board.Territory) bool {
		return !th.ahead(t, c.Most).Empty() || th.outlasts && (th.keeps.Has(t) || th.around(board.SetOf(t)).Meets(th.targets))
	}
	switch {
	case !matters(c.From), th.columns == board.SetOf(c.To) && (th.isRival || !th.needsAll):
		return []option{{th.me.Occupy(c.Most)}}
	case !matters(c.To) && !th.outlasts:
		return []option{{th.me.Occupy(c.Least)}}
	}
	all := amounts(c.Least, c.Most)
	for _, n := range slices.Concat(all[:1], all[len(all)-1:], all[1:len(all)-1]) {
		list = append(list, option{th.me.Occupy(n)})
	}
	return list
}

func (th *theatre) attacks() (list []option) {
	var detours []option
	for from := range th.columns.All() {
		for to := range th.ahead(from, th.Spare(th.me, from)).All() {
			if !th.targets.Has(to) {
				detours = append(detours, option{th.me.Blitz(from, to)})
				continue
			}
			list = append(list, option{th.me.Blitz(from, to)})
			// One army killed by dice lets a salvo conquer (T11), and forestalls a doomsday (T18).
			if _, bloodied := th.SalvoConquest(to); !bloodied && th.Armies(to) > 1 && th.MayLaunch() && th.TotalWeapons(th.me) > 0 {
				detours = append(detours, option{th.me.Attack(from, to, th.AttackDice(th.me, from))})
			}
		}
	}
	return append(list, detours...)
}

func (th *theatre) strategicMoves() (list []option) {
	ends := th.targets.And(th.OpenWastelands())
	if th.outlasts {
		ends = ends.Or(th.exposed()).Or(th.Craters()).Or(th.OpenWastelands())
		if th.Mover() == th.me && th.keeps.Empty() {
			ends = ends.Or(th.Rules().Ways.In.Around(th.targets))
		}
	}
	if ends.Empty() {
		return nil
	}
	for from := range th.Held(th.me).All() {
		for to := range th.MoveTargets(th.me, from).And(ends).All() {
			armies, weapons := th.MostMoved(th.me, from, to), th.WeaponsOf(th.me, game.LandSite(from))
			if weapons > 0 && th.outlasts && !th.Craters().Has(to) {
				list = append(list, option{th.me.Move(from, to, armies, weapons)})
			}
			if armies > 0 {
				list = append(list, option{th.me.Move(from, to, armies, 0)})
			}
			if armies > 1 && th.outlasts && th.Wastelands().Has(to) {
				list = append(list, option{th.me.Move(from, to, 1, 0)})
			}
			if armies > 3 && th.keeps.Has(from) {
				list = append(list, option{th.me.Move(from, to, armies/2, 0)})
			}
		}
	}
	return list
}
