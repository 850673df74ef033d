// Package importer imports the maps that people made for Domination and Conquest (docs/maps.md).
package importer

import (
	"errors"
	"image"
	"slices"

	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/maps/draw"
	"nukerisk/internal/maps/importer/imported"
	"nukerisk/internal/maps/importer/mapfile"
	"nukerisk/internal/maps/importer/picture"
	"nukerisk/internal/maps/importer/shapes"
)

type importer struct {
	file     File
	beside   []File
	plan     *mapfile.Plan
	warnings mapfile.Warnings
}

func (im *importer) warn(line int, format string, args ...any) {
	im.warnings.Addf(im.file.Name, line, format, args...)
}

// Import reads a map file, and the picture and cards that it names from among the files beside it.
// A refusal is a *mapfile.Fault.
func Import(file File, beside []File) (*imported.Map, error) {
	im := &importer{file: file, beside: beside}
	src, err := file.Read(mapfile.MaxSize)
	if err != nil {
		return nil, err
	}
	if im.plan, err = mapfile.Read(file.Name, src, &im.warnings); err != nil {
		return nil, err
	}
	deck, err := im.readCards()
	if err != nil {
		return nil, err
	}
	grid, traced, err := im.readShapes()
	if err != nil {
		return nil, err
	}
	name := stem(mapfile.Base(file.Name))
	m := &atlas.Map{ID: imported.MapID(name), Title: im.plan.Title, Author: im.plan.Author}
	if m.Title == "" {
		m.Title = m.ID
	}
	if m.Board, err = build(m.ID, im.plan, deck, im.touching(grid)); err != nil {
		return nil, file.fault(err)
	}
	return &imported.Map{Map: m, Shapes: traced, Warnings: im.warnings.List(), Grid: grid, Points: im.points()}, nil
}

func (im *importer) readCards() (mapfile.Deck, error) {
	ref := im.plan.Cards
	if ref.Name == "" {
		return mapfile.Deck{}, nil
	}
	file, ok := im.find(ref)
	if !ok {
		im.warn(ref.Line, "the cards file %q is missing, so cards and missions were made up", ref.Name)
		return mapfile.Deck{}, nil
	}
	src, err := file.Read(mapfile.MaxSize)
	if err != nil {
		return mapfile.Deck{}, err
	}
	return im.plan.ReadCards(file.Name, src, &im.warnings)
}

// readPicture gives nil, with a warning, if there is none that can be read.
func (im *importer) readPicture() (image.RGBA64Image, error) {
	ref := im.plan.Picture
	if ref.Name == "" {
		im.warn(1, "the map names no picture of its shapes, so it is drawn as a diagram")
		return nil, nil
	}
	exts := []string{".bmp", ".gif", ".png", ".jpg", ".jpeg"}
	if im.plan.Format == mapfile.Domination {
		exts = nil // a picture of the mask's name may be the art
	}
	file, ok := im.find(ref, exts...)
	if !ok {
		im.warn(ref.Line, "the picture %q is missing, so the map is drawn as a diagram", ref.Name)
		return nil, nil
	}
	if err := file.checkSize(picture.MaxSize); err != nil {
		return nil, err
	}
	r, err := file.Open()
	if err != nil {
		return nil, file.fault(err)
	}
	defer r.Close()
	img, err := picture.Decode(r)
	if errors.Is(err, picture.ErrTooLarge) {
		return nil, file.fault(err)
	}
	if err != nil {
		im.warn(ref.Line, "the picture %q cannot be read, so the map is drawn as a diagram: %v", ref.Name, err)
	}
	return img, nil
}

// readShapes gives a grid, or nil for a diagram, and how many of its shapes come from the picture.
func (im *importer) readShapes() (*draw.Grid, int, error) {
	img, err := im.readPicture()
	if img == nil {
		return nil, 0, err
	}
	read := shapes.Flood
	if im.plan.Format == mapfile.Domination {
		read = shapes.FromMask
	}
	land := read(img, im.seeds())
	missing, all := land.Missing(), len(im.plan.Territories)
	if ref := im.plan.Picture; 2*len(missing) > all || !land.Mend() {
		im.warn(ref.Line, "the picture %q does not show these territories, so the map is drawn as a diagram", ref.Name)
		return nil, 0, nil
	}
	for _, t := range missing {
		im.warn(im.plan.Territories[t].Line, "%q has no shape in the picture, and is drawn as a disc", im.plan.Territories[t].Name)
	}
	grid := draw.NewGrid(land.Width, land.Height)
	for y := range land.Height {
		for x := range land.Width {
			grid.Set(x, y, land.At(x, y))
		}
	}
	return grid, all - len(missing), nil
}

func (im *importer) seeds() []shapes.Seed {
	seeds := make([]shapes.Seed, len(im.plan.Territories))
	for i, t := range im.plan.Territories {
		seeds[i] = shapes.Seed{Point: image.Pt(t.X, t.Y), Grey: t.Number}
		for j, other := range im.plan.Territories {
			if slices.Contains(t.Attacks, j) || slices.Contains(other.Attacks, i) {
				seeds[i].Neighbours = append(seeds[i].Neighbours, j)
			}
		}
	}
	return seeds
}

func (im *importer) points() []atlas.Point {
	points := make([]atlas.Point, len(im.plan.Territories))
	for i, t := range im.plan.Territories {
		points[i] = atlas.Point{X: float64(t.X), Y: float64(t.Y)}
	}
	return points
}

// touching tells which borders are land.
func (im *importer) touching(grid *draw.Grid) map[[2]int]bool {
	if grid != nil {
		return grid.Touching()
	}
	return guessLand(im.plan)
}
