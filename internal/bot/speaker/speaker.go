// Package speaker lets one of our own bots play through the bot protocol, as an
// outside program does. So a build of one release can meet the bots of another.
package speaker

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/outside"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

// Speak reads messages from in and answers them on out, until in ends. Each
// start message begins a new game. Messages of other kinds are passed over.
func Speak(kind bot.Kind, in io.Reader, out io.Writer) error {
	s := speaker{kind: kind}
	messages := json.NewDecoder(in)
	for number := 1; ; number++ {
		var raw json.RawMessage
		err := messages.Decode(&raw)
		if errors.Is(err, io.EOF) {
			return nil
		}
		var answer string
		if err == nil {
			answer, err = s.answer(raw)
		}
		if err == nil && answer != "" {
			_, err = fmt.Fprintln(out, answer)
		}
		if err != nil {
			return fmt.Errorf("message %d: %w", number, err)
		}
	}
}

// A speaker is a bot in one seat of one game.
type speaker struct {
	kind     bot.Kind
	player   bot.Bot
	diplomat bot.Diplomat // nil if the player makes no pacts
	follower *wire.Follower
}

func (s *speaker) answer(raw json.RawMessage) (string, error) {
	var m outside.Message
	if err := json.Unmarshal(raw, &m); err != nil {
		return "", err
	}
	switch m.Type {
	case "start":
		return s.start(raw)
	case "move", "parley", "proposal":
		return s.decide(&m)
	}
	return "", nil
}

func (s *speaker) start(raw json.RawMessage) (string, error) {
	var m outside.Start
	if err := json.Unmarshal(raw, &m); err != nil {
		return "", err
	}
	rules, err := m.InGame()
	if err != nil {
		return "", err
	}
	s.player, s.follower = s.kind.New(uint64(m.Seed)), wire.Follow(rules, m.Seat.InGame())
	s.diplomat, _ = s.player.(bot.Diplomat)
	var asked []string
	if s.diplomat != nil && slices.Contains(m.Options, outside.Diplomacy) {
		asked = append(asked, string(outside.Diplomacy))
	}
	if slices.Contains(m.Options, outside.Stay) {
		asked = append(asked, string(outside.Stay))
	}
	return strings.Join(asked, "\n"), nil
}

func (s *speaker) decide(m *outside.Message) (string, error) {
	if s.follower == nil {
		return "", errors.New("a game begins with a start message")
	}
	v, err := s.follower.Next(m.Report)
	if err != nil {
		return "", err
	}
	b := v.Rules().Board
	if s.diplomat != nil {
		s.diplomat.Brief(m.Standing(b))
	}
	switch {
	case m.Type == "parley":
		return s.propose(v)
	case m.Type == "proposal":
		return s.consider(v, m.Proposal), nil
	case v.Awaited() != v.Viewer || m.Legal == nil:
		return "", errors.New("it asks for a move of a seat that is not awaited")
	}
	move := notation.FormatMove(b, s.player.Move(v))
	return strings.TrimPrefix(move, v.Viewer.String()+" "), nil
}

func (s *speaker) propose(v *game.View) (string, error) {
	var terms pact.Terms
	offered := false
	if s.diplomat != nil {
		terms, offered = s.diplomat.Propose(v)
	}
	if !offered {
		return "pass", nil
	}
	line, err := json.Marshal(wire.OfferOf(v.Rules().Board, terms))
	return string(line), err
}

func (s *speaker) consider(v *game.View, offer *wire.PactOffer) string {
	if s.diplomat == nil || offer == nil {
		return "decline"
	}
	if terms := offer.InGame(v.Rules().Board); terms.Check(v.Position) != nil || !s.diplomat.Consider(v, terms) {
		return "decline"
	}
	return "accept"
}
