package roster

import (
	"fmt"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/cadet"
	"nukerisk/internal/bot/character"
	"nukerisk/internal/bot/veteran"
	"nukerisk/internal/text/names"
)

// Levels are the bots that take a character, as in "veteran/hawk", the weakest first.
var Levels = []string{"cadet", "veteran", "general"}

// Default is the bot that fills an open seat, and that stands in for a person.
const Default = "veteran"

// IsOffered reports whether a table may seat the bot with that name: a kind, or a level in a character.
func IsOffered(name string) bool {
	level, id, named := strings.Cut(name, "/")
	if named {
		return slices.Contains(Levels, level) && slices.ContainsFunc(character.All, func(c *character.Character) bool { return c.ID == id })
	}
	return slices.ContainsFunc(Kinds, func(kind bot.Kind) bool { return kind.Name == name })
}

// Find returns the kind of bot with that name.
func Find(name string) (bot.Kind, error) { return FindWith(nil, name) }

// FindWith is [Find], but it also looks among some extra kinds, which take no character.
func FindWith(extra []bot.Kind, name string) (bot.Kind, error) {
	level, id, named := strings.Cut(name, "/")
	kind, err := findLevel(extra, level)
	switch {
	case err != nil || !named && !slices.Contains(Levels, level):
		return kind, err
	case !slices.Contains(Levels, level):
		return bot.Kind{}, fmt.Errorf("only these take a character: %s", strings.Join(Levels, ", "))
	case !named:
		return inCharacter(kind, character.Plain, character.ReducedIntensity), nil
	}
	i, err := names.Find("character", id, names.Of(character.All, func(c *character.Character) string { return c.ID }))
	if err != nil {
		return bot.Kind{}, err
	}
	c := character.All[i]
	switch kind.Name, kind.Summary = name, c.Summary; level {
	case "cadet":
		kind.New = func(seed uint64) bot.Bot { return cadet.New(c.Style, seed) }
	case "veteran":
		kind.New = func(seed uint64) bot.Bot { return veteran.New(c.Style, seed) }
		return inCharacter(kind, c, character.FullIntensity), nil
	}
	return inCharacter(kind, c, character.ReducedIntensity), nil
}

func inCharacter(kind bot.Kind, c *character.Character, intensity character.Intensity) bot.Kind {
	newBase := kind.New
	kind.New = func(seed uint64) bot.Bot { return c.Play(newBase(seed).(character.BaseBot), intensity) }
	return kind
}

// CharacterOf returns the character of the bot with that name, which may be
// [character.Plain], or nil for a bot that has none and makes no pacts.
func CharacterOf(name string) *character.Character {
	level, id, _ := strings.Cut(name, "/")
	if !slices.Contains(Levels, level) {
		return nil
	}
	if i := slices.IndexFunc(character.All, func(c *character.Character) bool { return c.ID == id }); i >= 0 {
		return character.All[i]
	}
	return character.Plain
}
