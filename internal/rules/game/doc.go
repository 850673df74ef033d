// Package game is the rules of Nuclear Risk, with no I/O, clock or randomness
// of its own. Comments and refusals cite the rule ids of docs/rules.md.
//
// A [State] is a whole game. It changes only through [State.Apply], which
// takes a [Move] and a [Chance] and returns [Event] values, or a [Refusal]. A
// [Position] is a game without its hands, missions and draw pile. Both are
// values: assignment copies them. A viewer gets a [View], in which fog has
// masked the position, and the events that [Redact] leaves him.
//
// Each file holds one group of rules, with its checks beside its effects. The
// first file of each module says where it meets the base game.
//
//	base game      setup, turn, build, deck, trade, combat, strategic, outcome
//	Fallout        fallout
//	Thermonuclear  arsenal, salvo, ballistics, wasteland, doomsday, initiative, swaps
//	house rules    dials; goals, missions; teams; fog, redact
//	for viewers    view, legal, guess, sketch
package game
