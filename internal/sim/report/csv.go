package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
	"nukerisk/internal/text/names"
)

// rows writes a CSV row for each game, as the games come in.
type rows struct {
	w   *csv.Writer
	cfg *sim.Config
}

func newRows(w io.Writer, cfg *sim.Config) *rows { return &rows{csv.NewWriter(w), cfg} }

func (c *rows) columnNames() []string {
	columns := []string{
		"game", "rules", "outcome", "winner", "winner_seat", "rounds", "turns", "craters", "armies_nuked",
		"built", "fired", "intercepted", "wastelands", "doomsdays", "first_striker",
	}
	for _, seat := range c.cfg.Seats() {
		columns = append(columns, seat.String())
	}
	return append(columns, "winners", "map", "winning_team", "forfeits")
}

// add writes one game's rows, one for each variant.
func (c *rows) add(results []sim.Result) error {
	if results[0].Number == 1 {
		if err := c.w.Write(c.columnNames()); err != nil {
			return err
		}
	}
	for i := range results {
		r := &results[i]
		var row []string
		first, winner := r.Winners.First(), ""
		if first != game.Nobody {
			winner = c.cfg.BotAt(r, first)
		}
		for _, value := range []any{
			r.Number, notation.FormatOptions(c.cfg.Variants[i].Options), r.Outcome, winner, seatOrEmpty(first),
			r.Rounds, r.Turns, r.Craters.Len(), r.NukedArmies,
			r.Built, r.Fired, r.Intercepted, r.Wastelands, r.Doomsdays, seatOrEmpty(r.FirstStriker),
		} {
			row = append(row, fmt.Sprint(value))
		}
		for _, seat := range c.cfg.Seats() {
			row = append(row, c.cfg.BotAt(r, seat))
		}
		row = append(row, strings.Join(names.Of(slices.Collect(r.Winners.All()), game.Seat.String), "+"), c.cfg.Variants[i].Board().MapID, c.cfg.WinningTeam(r), forfeiters(r))
		if err := c.w.Write(row); err != nil {
			return err
		}
	}
	return nil
}

func (c *rows) flush() error {
	c.w.Flush()
	return c.w.Error()
}

// forfeiters lists the seats that forfeited, as in "red+green".
func forfeiters(r *sim.Result) string {
	var seats []string
	for seat, fault := range r.Forfeits {
		if fault != nil {
			seats = append(seats, game.Seat(seat).String())
		}
	}
	return strings.Join(seats, "+")
}

func seatOrEmpty(seat game.Seat) string {
	if seat == game.Nobody {
		return ""
	}
	return seat.String()
}
