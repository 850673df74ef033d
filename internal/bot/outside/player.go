package outside

import (
	"errors"
	"fmt"
	"slices"

	"nukerisk/internal/bot"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/rules/pact"
)

// A player is a program in one seat of one game. After its first fault the
// stand-in plays the seat, so that the others can finish.
type player struct {
	program *program
	process *process // nil until it is first needed, and after a fault
	seed    uint64
	standIn bot.Bot
	fault   error

	unsent   []game.Event
	standing pact.Standing
	asked    []Option
}

func (p *player) wants(option Option) bool { return slices.Contains(p.asked, option) }

func (p *player) Watch(events []game.Event) {
	if p.fault == nil {
		p.unsent = append(p.unsent, events...)
	}
}

func (p *player) Move(v *game.View) game.Move {
	var move game.Move
	p.ask(v, Message{Type: "move"}, func(line string) (err error) {
		if move, err = notation.ParseMove(v.Rules().Board, v.Viewer, line); err != nil {
			return err
		}
		return v.Check(move)
	})
	if p.fault != nil {
		return p.standIn.Move(v)
	}
	return move
}

// Finish tells the program how its game ended, stops it unless it stays, and returns why it forfeited, if it did.
func (p *player) Finish(v *game.View) error {
	if p.process != nil {
		// A program that has made its last move need not stay for the result.
		err := p.process.timed(func() error { return p.process.send(p.fill(v, Message{Type: "end"})) })
		if err == nil && p.wants(Stay) {
			p.program.keep(p.process)
		} else {
			p.process.stop(grace)
		}
	}
	if errors.Is(p.fault, errStalled) {
		p.program.stalls.Add(1)
	} else {
		p.program.stalls.Store(0)
	}
	return p.fault
}

// ask sends a message and hands the answer to use. Any error is the program's fault.
func (p *player) ask(v *game.View, m Message, use func(line string) error) {
	if p.fault != nil {
		return
	}
	line, err := p.exchange(v, m)
	if err == nil {
		if err = use(line); err != nil {
			err = fmt.Errorf("it answered %.80q: %w", line, err)
		}
	}
	if p.fault = err; err != nil && p.process != nil {
		p.process.stop(0)
		p.process = nil
	}
}

func (p *player) exchange(v *game.View, m Message) (line string, err error) {
	messages := []any{p.fill(v, m)}
	if p.process == nil {
		if p.process, err = p.program.acquire(); err != nil {
			return "", err
		}
		messages = []any{startOf(v, p.seed), messages[0]}
	}
	err = p.process.timed(func() (err error) {
		for _, message := range messages {
			if err = p.process.send(message); err != nil {
				return err
			}
		}
		for {
			if line, err = p.process.receive(); line == "pacts" {
				return errPactsOption
			}
			if !slices.Contains(options, Option(line)) {
				return err
			}
			if !p.wants(Option(line)) {
				p.asked = append(p.asked, Option(line))
			}
		}
	})
	return line, err
}

// fill adds what every message tells: the view, and what has happened since the last one.
func (p *player) fill(v *game.View, m Message) Message {
	m.Report = wire.ReportOf(v, p.unsent)
	m.addStanding(v.Rules().Board, p.standing)
	if m.Type == "move" {
		m.Legal = wire.LegalOf(v)
	}
	p.unsent = p.unsent[:0]
	return m
}
