// Package mapfile reads the text files of two other Risk programs, Domination and Conquest.
package mapfile

import (
	"cmp"
	"path"
	"strings"
)

// Format is the program that a file was written for.
type Format string

// The formats.
const (
	Domination Format = "Domination"
	Conquest   Format = "Conquest"
)

// A Plan is what a map file says, checked and mended: it meets M1 and M3.
type Plan struct {
	Format        Format
	Title, Author string
	// Picture shows the territories' shapes. Cards is Domination's cards file.
	Picture, Cards Reference
	Continents     []Continent
	Territories    []Territory
}

// A Reference names another file. Its name is empty if there is none.
type Reference struct {
	Name string
	Line int
}

// Continent is a continent of a Plan.
type Continent struct {
	Name   string
	Bonus  int
	number int // in Domination's files
	line   int
}

// Territory is a territory of a Plan.
type Territory struct {
	Name      string
	Number    int // in Domination's files, and the grey of its mask
	Continent int // an index of Continents
	X, Y      int
	Attacks   []int // indices of Territories
	Line      int
}

// Read parses a map file of either format. An error is a *Fault.
func Read(name string, src []byte, warnings *Warnings) (*Plan, error) {
	f, err := split(name, src, warnings)
	if err != nil {
		return nil, err
	}
	var plan *Plan
	switch {
	case f.has("territories"), f.has("map") && !f.has("countries"):
		plan, err = f.conquest()
	case f.has("countries"), f.has("borders"), f.has("files"):
		plan, err = f.domination()
	case len(f.sections) == 1 && len(f.lines("")) == 0:
		err = f.fault(1, "the file is empty")
	default:
		err = f.fault(1, "this is neither a Domination map, which has [countries], nor a Conquest map, which has [Territories]")
	}
	if err != nil {
		return nil, err
	}
	if plan.Title == "" {
		plan.Title = TitleOf(name)
	}
	f.dropEmptyContinents(plan)
	f.openDeadEnds(plan)
	if err := cmp.Or(f.checkBorders(plan), f.checkReach(plan)); err != nil {
		return nil, err
	}
	return plan, nil
}

// TitleOf makes a map's title from the name of its file.
func TitleOf(file string) string {
	name := Base(file)
	return capitalise(cleanShort(strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " ")))
}

// Base is a file's name without its folders, as Windows or Unix writes them.
func Base(file string) string { return file[strings.LastIndexAny(file, `/\`)+1:] }
