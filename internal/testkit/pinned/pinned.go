// Package pinned lets tests hold published JSON to its promise: a later
// release may add fields, and must keep every one that it had.
package pinned

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"
)

// Compare fails the test unless each line of JSON in got has all that the same
// line of the file has. A field named in prose need only keep its type. A file
// that does not exist is written, and the test fails once so that it is read.
func Compare(t testing.TB, file string, got []byte, prose ...string) {
	t.Helper()
	want, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.Join(fmt.Errorf("pinned %s: read it, and commit it", file), os.WriteFile(file, got, 0o666))
	}
	if err == nil {
		err = kept(file, upgraded(lines(t, want)), lines(t, got), prose)
	}
	if err != nil {
		t.Error(err)
	}
}

func lines(t testing.TB, text []byte) []any {
	t.Helper()
	var values []any
	for line := range bytes.Lines(text) {
		var value any
		if err := json.Unmarshal(line, &value); err != nil {
			t.Fatalf("%v in %.80q", err, line)
		}
		values = append(values, value)
	}
	return values
}

func kept(path string, want, got any, prose []string) error {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		var lost []error
		for key, value := range want {
			if _, isText := object[key].(string); !isText || !slices.Contains(prose, key) {
				lost = append(lost, kept(path+"."+key, value, object[key], prose))
			}
		}
		return errors.Join(lost...)
	case []any:
		list, ok := got.([]any)
		if !ok || len(list) != len(want) {
			return fmt.Errorf("%s has %d items, and had %d", path, len(list), len(want))
		}
		for i := range want {
			if err := kept(fmt.Sprintf("%s[%d]", path, i), want[i], list[i], prose); err != nil {
				return err
			}
		}
		return nil
	}
	if want != got {
		return fmt.Errorf("%s is %v, and was %v", path, got, want)
	}
	return nil
}
