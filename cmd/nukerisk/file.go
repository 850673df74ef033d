package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"nukerisk/internal/rules/notation"
)

// withFile hands a file in the notation to use. An error begins with FILE: or FILE:LINE:.
func withFile(name string, use func(src []byte) error) error {
	src, err := load(name)
	if err == nil {
		err = use(src)
	}
	if at, ok := errors.AsType[*notation.Error](err); ok {
		return fmt.Errorf("%s:%d: %w", name, at.Line, at.Err)
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func load(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return notation.Load(f)
}

// report prints a file's error as it stands, so that editors can follow it to its line.
func (c console) report(err error) error {
	if err == nil {
		return nil
	}
	fmt.Fprintln(c.err, err)
	return errReported
}
