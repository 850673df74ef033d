package spar

import (
	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
)

// Kinds lists the sparring players.
var Kinds = []bot.Kind{
	{Name: "turtle", Summary: "Takes a card a turn, and piles the rest in one stack.", New: roster.VeteranWith(Turtle)},
	{Name: "hunter", Summary: "Holds its sets, and goes for every elimination.", New: roster.VeteranWith(Hunter)},
	{Name: "raider", Summary: "Grabs continents, and breaks everyone else's.", New: roster.VeteranWith(Raider)},
	{Name: "bomber", Summary: "Builds only weapons.", New: roster.VeteranWith(Bomber)},
	{Name: "farmer", Summary: "Asks everybody for an alliance, farms cards in its own wastelands, and strikes late.", New: Farmer},
	{Name: "turncoat", Summary: "Asks everybody for peace, and keeps none.", New: Turncoat},
	{Name: "sniper", Summary: "Asks everybody for peace, hoards weapons, and wipes out whoever holds cards.", New: Sniper},
	{Name: "idler", Summary: "Asks for a coalition in every turn, and leaves its enemy alone.", New: recruiterOf(newVeteran, idle)},
	{Name: "freeloader", Summary: "Asks for a coalition in every turn, and fights only for itself.", New: recruiterOf(newVeteran, selfish)},
	{Name: "partner", Summary: "Asks for a coalition in every turn, and does its share.", New: recruiterOf(newVeteran, loyal)},
	{Name: "general-idler", Summary: "An idler that plays as the general does.", New: recruiterOf(newGeneral, idle)},
	{Name: "general-freeloader", Summary: "A freeloader that plays as the general does.", New: recruiterOf(newGeneral, selfish)},
	{Name: "general-1", Summary: "The general, a tenth of the way through its training.", New: roster.GeneralWith(General1)},
	{Name: "general-2", Summary: "The general, a sixth of the way through its training.", New: roster.GeneralWith(General2)},
}

// Find is [roster.Find], but it knows the sparring players too.
func Find(name string) (bot.Kind, error) { return roster.FindWith(Kinds, name) }
