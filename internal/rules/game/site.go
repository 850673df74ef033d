package game

import "nukerisk/internal/rules/board"

// A Site is where weapons can stand: a territory or an ocean.
type Site uint16

// LandSite returns a territory as a site.
func LandSite(t board.Territory) Site { return Site(t) }

// SeaSite returns an ocean as a site.
func SeaSite(o board.Ocean) Site { return board.Slots + Site(o) }

// AtSea reports whether the site is an ocean.
func (s Site) AtSea() bool { return s >= board.Slots }

// Territory returns the territory of a site on land.
func (s Site) Territory() board.Territory { return board.Territory(s) }

// Ocean returns the ocean of a site at sea.
func (s Site) Ocean() board.Ocean { return board.Ocean(s - board.Slots) }

// ID returns the site's name as the notation writes it.
func (s Site) ID(b *board.Board) string {
	if s.AtSea() {
		return b.Oceans[s.Ocean()].ID
	}
	return b.ID(s.Territory())
}

// Name returns the site's name in a sentence: "Peru", or "the Atlantic".
func (s Site) Name(b *board.Board) string {
	if s.AtSea() {
		return "the " + b.Oceans[s.Ocean()].Name
	}
	return b.Name(s.Territory())
}

func (s Site) on(b *board.Board) bool {
	if s.AtSea() {
		return int(s.Ocean()) < len(b.Oceans)
	}
	return b.All.Has(s.Territory())
}
