package report

import (
	"net/url"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// A link opens the home page with a variant's set-up chosen (docs/playing.md).
type link struct{ Name, URL, Note string }

func (r run) links() (links []link) {
	for _, c := range r.Columns {
		l := link{Name: c.Name, URL: r.link(c.Variant)}
		if !c.Board().BuiltIn {
			l.Note = "once its map is installed, by nukerisk map add"
		}
		if l.URL != "" {
			links = append(links, l)
		}
	}
	return links
}

// link returns a variant's address, or "" for games from a position, which no link can hold.
func (r run) link(v sim.Variant) string {
	if r.Config.From != nil {
		return ""
	}
	rules := strings.Fields(notation.FormatOptions(v.Options))
	query := url.Values{"rules": {rules[0]}}
	for _, setting := range rules[1:] {
		option, value, _ := strings.Cut(setting, "=")
		query.Set(option, value)
	}
	if v.Board() != board.World() {
		query.Set("map", v.Map.ID)
	}
	query.Set("seats", strings.Join(append([]string{"human"}, names.Of(r.Config.Bots[1:], botForLink)...), ","))
	if len(r.Config.Teams) > 0 {
		query.Set("teams", strings.Join(names.Of(r.Config.Teams, sim.TeamName), ","))
	}
	return strings.TrimSuffix(r.origin, "/") + "/?" + query.Encode()
}

// botForLink returns a bot's name if a table can seat it, and otherwise "veteran".
func botForLink(kind bot.Kind) string {
	level, _, _ := strings.Cut(kind.Name, "/")
	if slices.ContainsFunc(roster.Kinds, func(offered bot.Kind) bool { return offered.Name == level }) {
		return kind.Name
	}
	return "veteran"
}
