package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"nukerisk/internal/maps/draw/svg"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/rules/board"
	"nukerisk/internal/text/names"
)

type mapShowCommand struct {
	Map  string `arg:"" help:"A map's id, or its file."`
	JSON bool   `help:"Print the counts and warnings as JSON."`
	SVG  string `name:"svg" placeholder:"FILE" help:"Draw the map in this file."`
}

// mapSummary is published: add fields, and never rename one.
type mapSummary struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Author      string `json:"author"`
	Territories int    `json:"territories"`
	Continents  int    `json:"continents"`
	// Borders counts the joined pairs, by land or lane, but not those of T1's extra lanes.
	Borders    int      `json:"borders"`
	Lanes      int      `json:"lanes"`
	OneWay     int      `json:"one_way"`
	ExtraLanes int      `json:"extra_lanes"`
	Oceans     int      `json:"oceans"`
	Missions   []string `json:"missions"`
	Shapes     int      `json:"shapes"`
	Warnings   []string `json:"warnings"`
}

func summarise(im *imported.Map) mapSummary {
	b := im.Map.Board
	pairs := func(kind board.Border) (ends int) {
		for t := range b.All.All() {
			ends += b.Borders(kind, t).Len()
		}
		return ends / 2
	}
	s := mapSummary{
		ID: im.Map.ID, Title: im.Map.Title, Author: im.Map.Author, Territories: len(b.Territories), Continents: len(b.Continents),
		Borders: pairs(board.Land) + pairs(board.Lane), Lanes: pairs(board.Lane), ExtraLanes: pairs(board.Extra), Oceans: len(b.Oceans),
		Missions: append([]string{}, names.Of(b.Missions, func(m board.Mission) string { return m.ID })...),
		Shapes:   im.Shapes, Warnings: im.Warnings,
	}
	for t := range b.All.All() {
		s.OneWay += b.Plain.Out[t].Minus(b.Plain.In[t]).Len()
	}
	return s
}

func (cmd mapShowCommand) Run(c console, parent *mapCommand) error {
	im, err := findMap(cmd.Map, parent.Data)
	if _, inFile := errors.AsType[*mapfile.Fault](err); inFile {
		return c.report(err)
	} else if err != nil {
		return err
	}
	if cmd.SVG != "" {
		var picture bytes.Buffer
		if err := svg.Write(&picture, im.Drawn()); err != nil {
			return err
		}
		if err := os.WriteFile(cmd.SVG, picture.Bytes(), 0o666); err != nil {
			return fmt.Errorf("cannot write the drawing: %w", err)
		}
	}
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(summarise(im))
	}
	return describeMap(c.out, im)
}

func describeMap(out io.Writer, im *imported.Map) error {
	s, w := summarise(im), tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s (%s)", s.Title, s.ID)
	if s.Author != "" {
		fmt.Fprintf(w, ", by %s", s.Author)
	}
	fmt.Fprintf(w, "\n\nTerritories\t%d, of which %d have an outline from a picture\n", s.Territories, s.Shapes)
	fmt.Fprintf(w, "Borders\t%d: %d by land and %d by lane; %d one-way\n", s.Borders, s.Borders-s.Lanes, s.Lanes, s.OneWay)
	fmt.Fprintf(w, "Oceans\t%d\n", s.Oceans)
	if len(s.Missions) > 0 {
		fmt.Fprintf(w, "Missions\t%s\n", strings.Join(s.Missions, "\n\t"))
	}
	fmt.Fprintln(w, "\nCONTINENT\tTERRITORIES\tBONUS")
	for _, continent := range im.Map.Board.Continents {
		fmt.Fprintf(w, "%s\t%d\t%d\n", mapfile.Printable(continent.Name), continent.Territories.Len(), continent.Bonus)
	}
	if len(s.Warnings) > 0 {
		fmt.Fprintf(w, "\nWarnings:\n%s\n", strings.Join(s.Warnings, "\n"))
	}
	return w.Flush()
}
