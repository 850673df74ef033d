package diplomacy

import (
	"fmt"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

// A Mood is how a bot regards a player.
type Mood string

// The moods.
const (
	Friendly Mood = "friendly"
	Neutral  Mood = "neutral"
	Wary     Mood = "wary"    // it asks more of a peace
	Hostile  Mood = "hostile" // it refuses one
)

// A bot is hostile for angerRounds after the round in which it was nuked, and wary for memoryRounds
// after any hostile move.
const angerRounds, memoryRounds = 1, 4

// An Attitude is a mood with its reason, addressed to the player.
type Attitude struct {
	Mood   Mood
	Reason string
}

// AttitudeOf returns how a bot regards a player. It rests only on what both
// know, so the standing and the position may be either's.
func AttitudeOf(bot, player game.Seat, s *pact.Standing, p *game.Position) Attitude {
	blow, nuked := s.Blows.Last(player, bot, pact.Salvo, pact.Strike)
	switch {
	case p.Rules().Side(bot).Has(player):
		return Attitude{Friendly, "We are on one side."}
	case betrayersOf(s, bot).Has(player):
		return Attitude{Hostile, "You broke your word to me."}
	case openBetrayals(s, player) >= 2:
		return Attitude{Hostile, "You have broken your word too often."}
	}
	isAngry, complaint := nuked && p.Round() <= blow.Round+angerRounds, idleness(bot, player, s, p)
	switch bound, isBound := attitudeByPact(bot, player, s); {
	case isBound && (bound.Mood == Hostile || complaint == ""):
		return bound
	case isAngry:
		return Attitude{Hostile, tell(blow, p)}
	case complaint != "":
		return Attitude{Wary, complaint}
	}
	if blow, hit := s.Blows.Last(player, bot, pact.Conquest, pact.Salvo, pact.Strike); hit && p.Round() <= blow.Round+memoryRounds {
		return Attitude{Wary, tell(blow, p)}
	}
	return Attitude{Neutral, "I have no quarrel with you."}
}

func attitudeByPact(bot, player game.Seat, s *pact.Standing) (a Attitude, found bool) {
	for _, k := range s.Active {
		switch {
		case k.Kind == pact.Coalition && !k.Secret && k.Binds(bot) && k.Against == player:
			return Attitude{Hostile, "I am in a coalition against you."}, true
		case k.Kind == pact.Coalition && !k.Secret && k.Binds(player) && k.Against == bot:
			return Attitude{Hostile, "You are in a coalition against me."}, true
		case !isFullPeace(k.Kind) || !k.Binds(bot) || !k.Binds(player):
		case k.Notice != 0:
			a, found = Attitude{Wary, "Our pact is ending."}, true
		case !found:
			a, found = Attitude{Friendly, "We have a pact, and you have kept it."}, true
		}
	}
	return a, found
}

func openBetrayals(s *pact.Standing, traitor game.Seat) (n int) {
	for _, b := range s.Betrayals {
		if b.Traitor == traitor && !b.Secret {
			n++
		}
	}
	return n
}

var blowVerbs = map[pact.Harm]string{pact.Conquest: "took", pact.Salvo: "fired on", pact.Strike: "nuked"}

func tell(blow pact.Blow, p *game.Position) string {
	return fmt.Sprintf("You %s %s in round %d.", blowVerbs[blow.Harm], p.Rules().Board.Name(blow.At), blow.Round)
}
