package report

import (
	"encoding/json"
	"io"

	"nukerisk/internal/rules/notation"
	"nukerisk/internal/sim"
)

// The JSON's fields are published in docs/simulator.md.
type runJSON struct {
	sim.Totals
	Seconds     float64       `json:"seconds"`
	Seed        string        `json:"seed"`
	Interrupted bool          `json:"interrupted"`
	Variants    []variantJSON `json:"variants"`
}

type variantJSON struct {
	Name  string `json:"name"`
	Rules string `json:"rules"`
	Map   string `json:"map"`
	Link  string `json:"link,omitempty"`
	sim.Totals
	Measures    map[string]sim.Estimate   `json:"measures"`
	Differences map[string]sim.Difference `json:"differences,omitempty"`
}

// writeJSON writes the summary for programs.
func (r run) writeJSON(w io.Writer) error {
	run := runJSON{Totals: r.Totals(), Seconds: r.elapsed.Seconds(), Seed: r.Config.Seed, Interrupted: r.interrupted()}
	for column, c := range r.Columns {
		v := variantJSON{c.Name, notation.FormatOptions(c.Options), c.Board().MapID, r.link(c.Variant), c.Totals, map[string]sim.Estimate{}, map[string]sim.Difference{}}
		for i, m := range r.Measures {
			v.Measures[m.Key] = r.Estimate(column, i)
			if column > 0 {
				v.Differences[m.Key] = r.Difference(column, i)
			}
		}
		run.Variants = append(run.Variants, v)
	}
	return json.NewEncoder(w).Encode(run)
}
