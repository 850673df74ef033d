package main

import (
	"bytes"
	"context"
	"log/slog"

	"nukerisk/internal/app"
	"nukerisk/internal/maps/atlas"
	"nukerisk/internal/storage/browser"
)

// preparedAnswers asks an app for what never changes, so that the page has it before the engine has come.
func preparedAnswers(version string) (files, error) {
	store, err := browser.Open(emptyDatabase{})
	if err != nil {
		return nil, err
	}
	a := app.New(store, app.Config{Version: version, Log: slog.Default()})
	defer a.Close()
	requests := map[string]app.Request{"catalogue.json": {Operation: "catalogue"}, "maps.json": {Operation: "maps"}}
	for _, id := range atlas.BuiltInIDs {
		requests["map-"+id+".json"] = app.Request{Operation: "map", ID: id}
	}
	answers := files{}
	for name, request := range requests {
		var answer bytes.Buffer
		if _, err := a.Do(context.Background(), request, &answer); err != nil {
			return nil, err
		}
		answers[name] = answer.Bytes()
	}
	return answers, nil
}

type emptyDatabase struct{}

func (emptyDatabase) Read(string) ([]string, error) { return nil, nil }
func (emptyDatabase) Write(browser.Changes) error   { return nil }
