// Package names looks up a word that a user typed, and says helpfully when it is unknown.
package names

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// mostListed is the longest list of names that a message spells out.
const mostListed = 20

// Of lists the names of some items.
func Of[T any](items []T, name func(T) string) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = name(item)
	}
	return list
}

// Find returns the index of a word among the known names of a kind of thing.
func Find(kind, word string, known []string) (int, error) {
	if i := slices.Index(known, word); i >= 0 {
		return i, nil
	}
	return 0, Unknown(kind, word, known)
}

// Unknown reports a word that is none of the known names. It suggests one that
// is near or, if none is and they are few, lists them.
func Unknown(kind, word string, known []string) error {
	if name, ok := nearest(clip(word), known); ok {
		return fmt.Errorf("unknown %s %s; did you mean %s?", kind, Quote(word), Quote(name))
	}
	if len(known) == 0 || len(known) > mostListed {
		return fmt.Errorf("unknown %s %s", kind, Quote(word))
	}
	return fmt.Errorf("unknown %s %s; choose from %s", kind, Quote(word), strings.Join(Of(known, clip), ", "))
}

// nearest finds the name that a word is a slip for: about one letter in three may be wrong.
func nearest(word string, known []string) (best string, ok bool) {
	least := (utf8.RuneCountInString(word)+1)/3 + 1
	for _, name := range known {
		distance := levenshtein.ComputeDistance(word, clip(name))
		switch {
		case strings.HasPrefix(name, word+"-"): // "north africa", typed with a space
			distance = 0
		case len(word) >= 3 && strings.HasPrefix(name, word), sameLetters(word, name):
			distance = min(distance, 1)
		case distance > 1 && name != "" && word != "" && name[0] != word[0]:
			continue // slips spare the first letter, or there is only one
		}
		if distance < least {
			best, least, ok = name, distance, true
		}
	}
	return best, ok
}

// sameLetters reports whether two words differ only in the order of their letters.
func sameLetters(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// clip keeps a user's word short enough for a message.
func clip(word string) string {
	if short := fmt.Sprintf("%.40s", word); short != word {
		return short + "…"
	}
	return word
}

// Quote writes a user's word for a message, however long or odd it is.
func Quote(word string) string { return fmt.Sprintf("%q", clip(word)) }

// List joins names as a sentence does: "Red, Blue and Green".
func List(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
