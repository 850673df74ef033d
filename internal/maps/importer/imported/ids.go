package imported

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"nukerisk/internal/rules/board"
)

// These letters have no accent to drop.
var plainLetters = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "đ", "d", "ð", "d", "þ", "th", "ł", "l", "ı", "i", "'", "", "’", "")

const longestSlug = 40

// FitsAnID reports whether an id can spell all the letters of a name.
func FitsAnID(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) && slug(string(r)) == "" })
}

// slug is a name in the letters of an id. It is empty for a name in another script.
func slug(name string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		}
		return ' '
	}, plainLetters.Replace(strings.ToLower(norm.NFKD.String(name))))
	id := strings.Join(strings.Fields(plain), "-")
	return strings.TrimSuffix(id[:min(len(id), longestSlug)], "-")
}

// idOf makes an id of a name. One that the notation would not take is put after its kind: "territory-7", "continent-red".
func idOf(kind, name string) string {
	id := slug(name)
	if board.CheckID(id) != nil || id == "destroy" { // which a number after it would make a mission
		return strings.TrimSuffix(kind+"-"+id, "-")
	}
	return id
}

// MapID makes a map's id of its name. It is never that of a built-in map.
func MapID(name string) string {
	id := idOf("map", name)
	if !FitsAnID(name) {
		// Names in another script would all have one id, so a hash of the name tells them apart.
		hash := fmt.Sprintf("-%.3x", sha256.Sum256([]byte(strings.ToLower(norm.NFKC.String(name)))))
		id = strings.TrimSuffix(id[:min(len(id), longestSlug-len(hash))], "-") + hash
	}
	if _, err := board.BuiltIn(id); err == nil {
		return id + "-imported"
	}
	return id
}

// UniqueIDs gives each name an id of its own. A name keeps its plain id unless an earlier one has it.
func UniqueIDs(kind string, names []string) []string {
	ids, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		if id := idOf(kind, name); !taken[id] {
			ids[i], taken[id] = id, true
		}
	}
	for i, name := range names {
		for n := 2; ids[i] == ""; n++ {
			if id := idOf(kind, name) + "-" + strconv.Itoa(n); !taken[id] {
				ids[i], taken[id] = id, true
			}
		}
	}
	return ids
}
