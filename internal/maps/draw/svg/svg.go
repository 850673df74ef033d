// Package svg writes a drawn map as a picture. It stands apart from package draw so that a browser's engine carries no templates.
package svg

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
)

//go:embed map.svg.tmpl
var svgSource string

var svgTemplate = template.Must(template.New("map").Funcs(template.FuncMap{
	// The seats' land colours, and more of their kind.
	"tint": func(continent int) string {
		tints := []string{"#3c6d9b", "#7e302c", "#37634e", "#937e3a", "#4b3565", "#92501a", "#2f6f73", "#7a3d5c", "#5c6b2f", "#5a5e67", "#3d4a86"}
		return tints[continent%len(tints)]
	},
	"nameLine": func(l atlas.Label, i int) string {
		return fmt.Sprintf("%.1f", l.At.Y+4.4+draw.NameHeight*(float64(i)-float64(len(l.Lines)-1)/2))
	},
	// A viewer may lack the client's narrow typeface, and a wider one would run into the next name.
	"nameWidth": func(line string) string { return fmt.Sprintf("%.1f", draw.TextWidth(line)*draw.NameHeight) },
	"titleLine": func(l atlas.Label, i int) string { return fmt.Sprintf("%.1f", l.At.Y+18*float64(i+1-len(l.Lines))) },
}).Parse(svgSource))

// Write writes a map as a picture of its own, with a colour for each continent.
func Write(w io.Writer, m *atlas.Map) error { return svgTemplate.Execute(w, m) }
