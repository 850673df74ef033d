package character

import (
	"nukerisk/internal/bot/field"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/wipeout"
)

// wipeOutTarget returns the land of a rival whom weapons alone could eliminate if Me spent so many
// builds on them, and how many weapons Me still lacks.
func (p *Player) wipeOutTarget(builds int) (land board.Set, lacking int) {
	f := &p.f
	if !f.MayLaunch {
		return land, 0
	}
	for rival := range f.Rivals {
		theirs := f.Land(rival)
		if theirs.Empty() || f.InCraters[rival] > 0 || theirs.Meets(f.Truce.Nukes) || theirs.Meets(f.View.Hidden()) {
			continue
		}
		var atSea [board.MaxOceans]int
		for ocean, n := range f.Sea[f.Me] {
			atSea[ocean] = int(n)
		}
		d := wipeout.DefenceOf(f.View.Position, rival, f.Ballistics)
		if short := d.Needed() - f.WeaponsIn(f.Owned[f.Me]) - d.UseOf(atSea, false); short <= f.Rules().Affordable(builds) && (land.Empty() || short < lacking) {
			land, lacking = theirs, short
		}
	}
	return land, lacking
}

func tradeToWipeOut(p *Player) (field.Order, bool) {
	f := &p.f
	if !f.HasSet {
		return field.Order{}, false
	}
	land, lacking := p.wipeOutTarget(f.Builds + f.View.SetValue(f.BestSet()))
	return field.Order{Kind: field.Trade}, !land.Empty() && lacking > f.Rules().Affordable(f.Builds)
}

func armToWipeOut(p *Player) (field.Order, bool) {
	_, lacking := p.wipeOutTarget(p.f.Builds)
	if lacking <= 0 {
		return field.Order{}, false
	}
	return field.Order{Kind: field.Arm, Site: game.LandSite(p.f.BestWeaponSite()), N: lacking}, true
}

// wipeOut puts a player out by weapons alone, and lets his doomsday come (T18).
func wipeOut(p *Player) (field.Order, bool) {
	f := &p.f
	land, lacking := p.wipeOutTarget(0)
	if land.Empty() {
		return field.Order{}, false
	}
	// One crushing salvo is in character, but only weapons to spare can pay for interceptors that he may keep back.
	t := f.Smallest(land)
	o := field.Order{Kind: field.Launch, To: t, N: f.SalvoFor(t, f.Defenders(t))}
	if f.Shield*f.Cover(t) > -lacking {
		o = field.Order{Kind: field.Raze, To: t}
	}
	return o, f.Possible(o)
}
