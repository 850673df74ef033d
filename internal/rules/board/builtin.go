package board

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"nukerisk/internal/text/names"
)

// A built-in map never changes once released: saved games only name it.
//
//go:embed builtin/*.txt
var definitions embed.FS

var builtInIDs, builtIns = func() (ids []string, boards []func() *Board) {
	files, _ := fs.Glob(definitions, "builtin/*.txt") // the pattern is well formed
	for _, file := range files {
		id := strings.TrimSuffix(path.Base(file), ".txt")
		ids = append(ids, id)
		boards = append(boards, sync.OnceValue(func() *Board {
			b, err := readBuiltIn(id, file)
			if err != nil {
				panic(err) // the embedded maps are tested
			}
			return b
		}))
	}
	return ids, boards
}()

// BuiltInIDs lists the built-in maps, in alphabetical order. Do not change the list.
func BuiltInIDs() []string { return builtInIDs }

// BuiltIn returns the built-in map with that id.
func BuiltIn(id string) (*Board, error) {
	i, err := names.Find("map", id, builtInIDs)
	if err != nil {
		return nil, err
	}
	return builtIns[i](), nil
}

// World returns the classic world map.
var World = sync.OnceValue(func() *Board {
	b, _ := BuiltIn("world") // it is embedded
	return b
})

func readBuiltIn(id, file string) (*Board, error) {
	text, err := definitions.ReadFile(file)
	if err != nil {
		return nil, err
	}
	m, err := NewBuilder(id)
	if err != nil {
		return nil, err
	}
	for number, line := range strings.Split(string(text), "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "map" || words[0][0] == '#' {
			continue
		}
		s := Statement{Keyword: words[0]}
		for words = words[1:]; len(words) > 0 && !s.AtText(); words = words[1:] {
			s.Words = append(s.Words, words[0])
		}
		s.Text = strings.Join(words, " ")
		if err := m.Add(s); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, number+1, err)
		}
	}
	m.b.BuiltIn = true
	return m.Build()
}
