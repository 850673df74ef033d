package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"nukerisk/internal/bot/eval"
)

// A checkpoint is where training stands. Its file is a line of JSON, and then the learner's weights.
type checkpoint struct {
	Generations int `json:"generations"`
	Games       int `json:"games"`
	Promoted    int `json:"promoted"` // the champion's generation

	net *eval.Net
}

// readCheckpoint returns the start of training, with no network, if there is no such file.
func readCheckpoint(path string) (*checkpoint, error) {
	c := new(checkpoint)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	header, weights, _ := strings.Cut(string(text), "\n")
	if err = json.Unmarshal([]byte(header), c); err == nil {
		c.net, err = eval.Parse(weights)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c *checkpoint) write(path string) error {
	header, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return replaceFile(path, string(header)+"\n"+c.net.Format())
}

// readWeights reads a file of weights, or a checkpoint's.
func readWeights(path string) (*eval.Net, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	weights := string(text)
	if strings.HasPrefix(weights, "{") {
		_, weights, _ = strings.Cut(weights, "\n")
	}
	net, err := eval.Parse(weights)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return net, nil
}

// replaceFile leaves the old file or the new one, whenever the program is stopped.
func replaceFile(path, text string) error {
	if err := os.WriteFile(path+".new", []byte(text), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
