package reply

import (
	"cmp"

	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
)

// layOut returns a game that stands as a field does, in Me's combat. It fails if the field's guesses
// at what fog hides do not fit the sample's.
func (s *Stage) layOut(f *field.Field) (*game.State, error) {
	v, l := f.View, game.NewLayout(f.Rules())
	hidden := s.beliefs.Doubted(s.dice.Pick)
	var err error
	for t := range f.Rules().Board.All.All() {
		garrison, guessed := hidden[t]
		switch {
		case f.Craters.Has(t):
			err = cmp.Or(err, l.Crater(t), s.shelter(l, f, t))
		case f.Wastelands.Has(t) && v.OpenWastelands().Has(t):
			err = cmp.Or(err, l.Wasteland(t, f.Owner[t], game.Nobody, int(f.Weapons[t])))
		case f.Wastelands.Has(t):
			err = cmp.Or(err, l.Wasteland(t, f.Owner[t], f.Me, int(f.Weapons[t])))
		case guessed && f.Owner[t] != f.Me:
			err = cmp.Or(err, l.Occupy(t, garrison.Owner, garrison.Armies, 0))
		default:
			err = cmp.Or(err, l.Occupy(t, f.Owner[t], s.armies(f, t), int(f.Weapons[t])))
		}
	}
	for seat := range f.In.All() {
		for ocean, weapons := range f.Sea[seat] {
			if weapons > 0 {
				err = cmp.Or(err, l.Sea(board.Ocean(ocean), seat, int(weapons)))
			}
		}
	}
	if f.Launched {
		err = cmp.Or(err, l.Launched())
	}
	if err = cmp.Or(err, s.deal(l, f), l.Sets(f.Sets), l.Round(roundOf(v)), l.Lead(v.Lead()), l.Turn(f.Me, true)); err != nil {
		return nil, err
	}
	state, _ := l.Start(&s.dice, nil)
	return state, nil
}

// roundOf returns the round in which to play: the first that the rules cannot tell from the real one.
// Veterans grow rash as a game drags on, and a rival need not. In fog a sighting ages by the real round.
func roundOf(v *game.View) int {
	if rules := v.Rules(); rules.RoundLimit == 0 && !rules.Fog {
		return min(v.Round(), rules.Moratorium+1)
	}
	return v.Round()
}

// armies rounds a field's mean number of armies up or down, as often as keeps that mean.
func (s *Stage) armies(f *field.Field, t board.Territory) int {
	const steps = 1024
	return max(1, int(f.Armies[t]+float64(s.dice.Draw(steps, uint64(t)))/steps))
}

func (s *Stage) shelter(l *game.Layout, f *field.Field, crater board.Territory) (err error) {
	if f.HeldCraters.Has(crater) {
		err = l.Shelter(crater, f.Me, s.armies(f, crater))
	}
	for rival := range f.Rivals {
		if armies := f.View.ArmiesOf(rival, crater); armies > 0 && f.View.Craters().Has(crater) {
			err = cmp.Or(err, l.Shelter(crater, rival, armies))
		}
	}
	return err
}

// deal gives out the cards that Me has not seen. Each rival gets the same ones whatever Me's line has done.
func (s *Stage) deal(l *game.Layout, f *field.Field) (err error) {
	v, unseen := f.View, f.View.Unseen()
	s.cards = unseen.AppendTo(s.cards[:0])
	s.dice.Shuffle(s.cards)
	pile := s.cards
	draw := func(n int) (hand []game.Card) {
		for ; n > 0 && len(pile) > 0; n, pile = n-1, pile[1:] {
			if !game.CardsOf(pile[0]).Territories.Meets(f.Craters) {
				hand = append(hand, pile[0])
			}
		}
		return hand
	}
	for rival := range v.Survivors().Without(f.Me).All() {
		if hand := draw(v.HandSize(rival)); f.In.Has(rival) {
			err = cmp.Or(err, l.Hand(rival, hand))
		}
	}
	unknown := f.Cards[f.Me] - f.Hand.Len()
	if f.Earned {
		unknown++
	}
	return cmp.Or(err, l.Hand(f.Me, f.Hand.AppendTo(draw(unknown))))
}
