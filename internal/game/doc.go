// Package game is the rules of Nuclear Risk, with no I/O, clock or randomness
// of its own. Comments and refusals cite the rule ids of docs/rules.md.
//
// A [State] is a whole game. It changes only through [State.Apply], which
// takes a [Move] and a [Chance] and returns public [Event] values, or a
// [Refusal]. A [Position] is the part of a game that everybody may see, and a
// [View] adds one viewer's hand to it. All three are flat values: assignment
// copies them.
//
// Each file holds one group of rules, with its checks beside its effects.
//
//	base game      setup, turn, build, deck, trade, combat, strategic, outcome
//	Fallout        fallout
//	Thermonuclear  arsenal, salvo, wasteland, doomsday, initiative, swaps
package game
