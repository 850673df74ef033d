// Package catalogue describes what a table can be made of: rule sets, options, bots and lessons.
package catalogue

import (
	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/study/lesson"
	"nukerisk/internal/study/review"
	"nukerisk/internal/text/names"
	"nukerisk/internal/text/plain"
)

var ruleSets = []struct {
	game.RuleSet
	summary string
}{
	{game.Fallout, "Roll a triple or play a card, and a territory is a crater for good."},
	{game.Thermonuclear, "Build missiles, fire them anywhere, and shoot theirs down."},
	{game.Armageddon, "Fallout and Thermonuclear together. Nowhere is safe."},
	{game.Classic, "Armies, dice and cards. Nobody has the bomb."},
}

var difficulties = []api.Difficulty{
	{ID: "easy", Name: "Easy", Level: "cadet", Summary: "The bots hold back, and give you time to learn."},
	{ID: "normal", Name: "Normal", Level: "veteran", Summary: "The bots play soundly, and finish off the weak."},
	{ID: "hard", Name: "Hard", Level: "general", Summary: "The bots search every turn, with exact odds."},
}

// optionWords explains each of game.AllOptions, with labels in the order of its values.
var optionWords = map[string]struct {
	name, summary string
	labels        []string
}{
	"setup":        {"Territories", "Deal the territories at random, or take turns to claim them. Two players always deal.", []string{"Dealt", "Claimed"}},
	"cards":        {"Card sets", "Sets are worth more each time (4, 6, 8, 10, 12, 15, 20…), or always 4 to 10, by their symbols.", []string{"Escalating", "Fixed"}},
	"fortify":      {"Strategic move", "The move that ends a turn goes to a neighbour, or along any chain of your own territories.", []string{"To a neighbour", "Along a path"}},
	"round-limit":  {"Round limit", "End after this round, when whoever occupies most territories wins. 0 plays to the end.", nil},
	"lanes":        {"Extra sea lanes", "A few more lanes between far coasts. In the world: Madagascar to Western Australia, and Argentina to Eastern Australia.", []string{"Off", "On"}},
	"moratorium":   {"Moratorium", "Rounds at the start in which weapons can be built but not launched.", nil},
	"first-strike": {"First strike", "Whoever launches first kills twice as many with each weapon, for that one turn.", []string{"Off", "On"}},
	"finish":       {"Finishing with a salvo", "When a salvo ends a battle that your dice began, you conquer the territory, or it is laid waste like any other.", []string{"Makes a wasteland", "Conquers"}},
	"submarines":   {"Submarines", "Keep up to three weapons in each ocean. Nothing can harm them, but they reach only the coasts.", []string{"Off", "On"}},
	"initiative":   {"Roll for the lead", "Until somebody launches, dice decide who leads each round in which launching is allowed.", []string{"Off", "On"}},
	"swaps":        {"Swaps", "Before placing armies, players may trade territories to gain a continent. Meant for games with no moratorium.", []string{"Off", "On"}},
	"weapon-cost":  {"Cost of a weapon", "The builds that one weapon costs. An army costs one.", nil},
	"yield":        {"Yield", "The armies that a weapon kills if it gets through. The first strike doubles that.", nil},
	"shield":       {"Shield", "The incoming weapons that one interceptor shoots down.", nil},
	"toll":         {"Crater toll", "The part of the armies in a crater that dies each turn. At 0 or 100 a game may never end without a round limit.", nil},
	"set-cap":      {"Cap on sets", "No set of cards is worth more than this. 0 is no cap.", nil},
	"goal":         {"Goal", "One more way to win: own 70% of the land, own every capital, or complete a secret mission.", []string{"Conquest", "Share", "Capitals", "Missions"}},
	"fog":          {"Fog", "You see only your own land and its neighbours.", []string{"Off", "On"}},
}

// New returns the catalogue. A server adds its version and its address.
func New() api.Catalogue {
	catalogue := api.Catalogue{
		Board: wire.BoardOf(board.World()), Bots: offeredBots(), DefaultBot: roster.Default, Opponents: opponents(), Lessons: lesson.IDs(),
		Difficulties: difficulties, Characters: characters(),
		World: api.MapInfoOf(atlas.Of(board.World())), Seatings: seatings(), SharePercent: game.SharePercent, Clocks: clockDefaults(),
		Limits: api.Limits{NameLength: plain.MaxName, ChatLength: plain.MaxChat, FileBytes: review.MaxFileBytes, TitleLength: plain.MaxTitle},
	}
	for _, set := range ruleSets {
		catalogue.RuleSets = append(catalogue.RuleSets, api.RuleSet{
			ID: set.ID, Name: names.Capitalised(set.ID), Summary: set.summary, Defaults: wire.RulesOf(set.Defaults()).Options,
		})
	}
	for _, option := range game.AllOptions {
		words := optionWords[option.Name]
		described := api.Option{ID: option.Name, Name: words.name, Summary: words.summary, Rule: option.Rule, Min: option.Least, Max: option.Most, Unit: option.Unit}
		for _, need := range option.Needs {
			described.Needs = append(described.Needs, string(need))
		}
		for i, value := range option.Values {
			described.Choices = append(described.Choices, api.Choice{Value: value, Label: words.labels[i], NoTeams: forbidsTeams(option, value)})
		}
		catalogue.Options = append(catalogue.Options, described)
	}
	return catalogue
}

func offeredBots() (all []api.Bot) {
	for _, kind := range roster.Kinds {
		all = append(all, api.Bot{ID: kind.Name, Name: names.Capitalised(kind.Name), Summary: kind.Summary})
	}
	for _, level := range roster.Levels {
		for _, c := range character.All {
			all = append(all, api.Bot{ID: level + "/" + c.ID, Name: names.Capitalised(level) + " " + c.ID, Summary: c.Summary})
		}
	}
	return all
}

func characters() (all []api.Character) {
	for _, c := range character.All {
		all = append(all, api.Character{ID: c.ID, CallSign: c.CallSign, Summary: c.Summary})
	}
	return all
}

func opponents() (ids []string) {
	for _, c := range character.All {
		ids = append(ids, roster.Default+"/"+c.ID)
	}
	return ids
}
