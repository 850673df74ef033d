package roster_test

import (
	"regexp"
	"strings"
	"testing"

	"nukerisk/internal/bot"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/pact"
)

func active(terms ...pact.Terms) (s pact.Standing) {
	for _, t := range terms {
		s.Active = append(s.Active, pact.Pact{Terms: t})
	}
	return s
}

func edited(position string, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(position)
}

func TestNoticeIsGivenToAPartnerWhoIsWinning(t *testing.T) {
	alliance := active(pact.Terms{Kind: pact.Alliance, From: game.Blue, To: game.Red, Secret: true})
	for position, want := range map[string]string{
		threatened: "",
		edited(threatened, "quebec blue 8", "quebec blue 90"): "You are winning, and peace would hand you the game.",
		edited(threatened, "quebec blue 8", "quebec blue 32"): "You are ahead, and a long peace would keep you there.",
		edited(threatened, "rest green 1", "rest red 1"):      "Only we are left, and one of us has to win.",
	} {
		_, v := viewOf(t, position)
		for _, level := range levels {
			d, reason := diplomat(t, level, 0, alliance), ""
			if terms, ok := d.Propose(v); ok && terms.Kind == pact.Notice && terms.To == game.Blue {
				reason = d.(bot.Explainer).Explain(v, terms)
			}
			if reason != want {
				t.Errorf("%s gives notice with %q, not %q", level, reason, want)
			}
		}
	}
}

func TestCoalitionsAreAgainstTheLeader(t *testing.T) {
	_, v := viewOf(t, threatened)
	againstGreen := pact.Terms{Kind: pact.Coalition, From: game.Blue, To: game.Red, Against: game.Green, Rounds: 3}
	againstBlue := pact.Terms{Kind: pact.Coalition, From: game.Green, To: game.Red, Against: game.Blue, Rounds: 3}
	if d := diplomat(t, "veteran", 0, pact.Standing{}); !d.Consider(v, againstGreen) || d.Consider(v, againstBlue) {
		t.Error("it should join blue against green, and not green against blue")
	}
	againstGreen.From, againstGreen.To = game.Red, game.Blue
	if terms, _ := diplomat(t, "veteran/broker", 0, pact.Standing{}).Propose(v); terms != againstGreen {
		t.Errorf("a broker proposes %+v", terms)
	}
	if terms, _ := diplomat(t, "veteran/broker", 0, pact.Standing{Rebuffed: []pact.Terms{againstGreen}}).Propose(v); terms == againstGreen {
		t.Error("a broker asks again when it has been turned down")
	}
}

func TestACoalitionHasItsPrice(t *testing.T) {
	terms := pact.Terms{Kind: pact.Coalition, From: game.Blue, To: game.Red, Against: game.Green, Rounds: 3}
	effort := func(since, until, lastBlow int) pact.Standing {
		return pact.Standing{Efforts: []pact.Effort{{By: game.Blue, For: game.Red, Against: game.Green, Since: since, Until: until, LastBlow: lastBlow}}}
	}
	late := edited(threatened, "round 4", "round 20")
	const idle = "You have not lifted a finger against Green."
	for _, c := range []struct {
		name, position string
		standing       pact.Standing
		refusal        string
	}{
		{"a partner who fought", late, effort(15, 18, 18), ""},
		{"one who did nothing", late, effort(15, 18, 0), idle},
		{"one who stopped", late, effort(12, 18, 13), idle},
		{"one who did nothing in a coalition of one round", late, effort(18, 19, 0), idle},
		{"one who has fought since", late, effort(15, 18, 20), ""},
		{"one who did nothing long ago", late, effort(2, 5, 0), ""},
		{"one who has just fired on it", late, pact.Standing{Blows: pact.Blows{{Harm: pact.Salvo, By: game.Blue, On: game.Red, Round: 19}}}, "You fired on Alaska in round 19."},
		{"an enemy who leads by little", edited(late, "ukraine red 6", "ukraine red 13"), pact.Standing{}, "That war would cost me more than it gains."},
		{"a partner who is the greater danger", edited(late, "quebec blue 8", "quebec blue 30"), pact.Standing{}, "You are more of a danger than Green is."},
	} {
		_, v := viewOf(t, c.position)
		if got := diplomat(t, "veteran", 0, c.standing).(bot.Explainer).Explain(v, terms); got != c.refusal {
			t.Errorf("%s: it says %q", c.name, got)
		}
	}
}

func TestOnlyAPartnerWhoFightsKeepsHisCoalition(t *testing.T) {
	for lastBlow, want := range map[int]string{0: "You have not lifted a finger against Green.", 6: ""} {
		record, _ := viewOf(t, threatened)
		var book pact.Book
		book.Put("1", pact.Terms{Kind: pact.Coalition, From: game.Blue, To: game.Red, Against: game.Green, Rounds: 5}, &record.State().Position)
		book.Answer("1", game.Red, true, &record.State().Position)
		if lastBlow > 0 {
			book.Blows = pact.Blows{{Harm: pact.Conquest, By: game.Blue, On: game.Green, Round: lastBlow}}
		}
		for round, isDue := range map[string]bool{"round 5": false, "round 6": true} {
			_, v := viewOf(t, edited(threatened, "round 4", round))
			d, reason := diplomat(t, "veteran", 0, book.Standing(game.Red)), ""
			if terms, ok := d.Propose(v); ok && terms.Kind == pact.Notice {
				reason = d.(bot.Explainer).Explain(v, terms)
			}
			if isDue && reason != want || !isDue && reason != "" {
				t.Errorf("with a blow in round %d, in %s it gives notice with %q", lastBlow, round, reason)
			}
		}
		if book.Blows = append(book.Blows, pact.Blow{Harm: pact.Conquest, By: game.Blue, On: game.Green, Round: 7, InFog: true}); book.Standing(game.Red).Efforts[0].LastBlow != 0 {
			t.Error("it is told of a conquest that fog hides")
		}
	}
}

func TestAReasonTellsNothingThatFogHides(t *testing.T) {
	foggy := edited(threatened, "rules classic", "rules classic fog=on")
	said := map[string]bool{}
	// Blue cannot see Ukraine, which makes him red's prey, nor that red sees how far he leads.
	for _, position := range []string{edited(foggy, "ukraine red 6", "ukraine red 300"), edited(foggy, "siam blue 24", "siam blue 200")} {
		_, v := viewOf(t, position)
		said[diplomat(t, "veteran", 0, pact.Standing{}).(bot.Explainer).Explain(v, redAndBlue)] = true
	}
	if len(said) != 1 || said[""] {
		t.Errorf("the refusals are %v", said)
	}
}

// Red has two stacks, and nothing to gain from the small stacks of green and yellow beside them.
const crossroads = `rules thermonuclear moratorium=0 first-strike=off
players red blue green yellow
seed duties
rest blue 1
at ukraine red 9 weapons 3
at ural green 5
at brazil red 14
at peru yellow 1
at venezuela red 1
at argentina red 1
at japan green 40
at madagascar yellow 40 weapons 8
round 6
turn red
`

func TestBotsDoWhatTheyHavePromised(t *testing.T) {
	teams := edited(crossroads, "seed", "team red blue\nseed")
	request := func(kind pact.Kind, place string) pact.Standing {
		return active(pact.Terms{Kind: kind, From: game.Blue, To: game.Red, Rounds: 2, Place: place})
	}
	defied := pact.Standing{
		Defied: []pact.Pact{{Terms: pact.Terms{Kind: pact.Warning, From: game.Red, To: game.Green, Rounds: 5}, LastRound: 7}},
		Blows:  pact.Blows{{Harm: pact.Salvo, By: game.Green, On: game.Red, Round: 5}},
	}
	for _, c := range []struct {
		name, position string
		standing       pact.Standing
		deed           string
		does           bool
	}{
		{"asked to attack", teams, request(pact.Attack, "ural"), "Conquered ural", true},
		{"asked to hold", teams, request(pact.Hold, "china"), "place china", true},
		{"in a coalition", crossroads, active(pact.Terms{Kind: pact.Coalition, From: game.Blue, To: game.Red, Against: game.Green, Rounds: 2}), "(blitz|attack) ukraine ural|launch (ural|japan)", true},
		{"when its warning is defied", crossroads, defied, "launch (ural|japan)", true},
		{"warned by a great arsenal", crossroads, active(pact.Terms{Kind: pact.Warning, From: game.Yellow, To: game.Red, Rounds: 2, Place: "south-america"}), "Conquered peru", false},
	} {
		deed := regexp.MustCompile(c.deed)
		for _, level := range levels {
			record, _ := viewOf(t, c.position)
			if told := story(t, record, diplomat(t, level, 0, c.standing).(bot.Bot)); deed.MatchString(told) != c.does {
				t.Errorf("%s, %s: %s", level, c.name, told)
			}
		}
		record, _ := viewOf(t, c.position)
		if told := story(t, record, newBot(t, "veteran")); deed.MatchString(told) == c.does {
			t.Errorf("%s proves nothing, since a veteran does the same unbidden: %s", c.name, told)
		}
	}
}

func TestAWarningWithNothingBehindItIsIgnored(t *testing.T) {
	record, _ := viewOf(t, edited(crossroads, "yellow 40 weapons 8", "yellow 40"))
	bluff := active(pact.Terms{Kind: pact.Warning, From: game.Yellow, To: game.Red, Rounds: 2, Place: "south-america"})
	if told := story(t, record, diplomat(t, "veteran", 0, bluff).(bot.Bot)); !strings.Contains(told, "Conquered peru") {
		t.Error(told)
	}
}

func TestATeammateSaysWhyItCannotAttack(t *testing.T) {
	_, v := viewOf(t, edited(crossroads, "seed", "team red blue\nseed", "ural green 5", "ural green 90"))
	for place, want := range map[string]string{"peru": "", "japan": "I have no territory beside it.", "ural": "It is held too strongly for me."} {
		terms := pact.Terms{Kind: pact.Attack, From: game.Blue, To: game.Red, Rounds: 2, Place: place}
		if got := diplomat(t, "veteran", 0, pact.Standing{}).(bot.Explainer).Explain(v, terms); got != want {
			t.Errorf("asked to attack %s, it says %q", place, got)
		}
	}
}

func TestAVeteranLeavesATeammateHisContinentAndHisWeapons(t *testing.T) {
	const position = `rules thermonuclear
players red blue green
seed teammate
rest green 30
at north-africa red 12
at brazil green 1
at peru blue 9
at venezuela blue 1
at argentina blue 1
wasteland egypt blue open weapons 4
turn red
`
	for teams, takes := range map[string]bool{"": true, "team red blue\n": false} {
		record, _ := viewOf(t, edited(position, "seed", teams+"seed"))
		if told := story(t, record, newBot(t, "veteran")); regexp.MustCompile("Conquered brazil|Entered egypt").MatchString(told) != takes {
			t.Errorf("with %q: %s", teams, told)
		}
	}
}
