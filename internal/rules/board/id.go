package board

import (
	"fmt"
	"slices"
	"strings"
)

// MaxNameLength is the most bytes in an id or a name, which every sentence about it repeats.
const MaxNameLength = 1000

// hasIDForm reports whether a word is a letter followed by letters, digits and hyphens.
// It does without regexp, which would add to every WebAssembly build of the rules.
func hasIDForm(word string) bool {
	return word != "" && 'a' <= word[0] && word[0] <= 'z' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// reserved are the words that mean something else where an id could stand.
var reserved = []string{
	"red", "blue", "green", "yellow", "purple", "orange", "neutral", "nobody",
	"wild", "any", "none", "rest", "from", "keep", "weapons", "undoubled", "land", "garrison",
}

// CheckID says why a word, in lower case, cannot be an id, if it cannot.
func CheckID(id string) error {
	switch {
	case len(id) > MaxNameLength:
		return fmt.Errorf("the id %.40q is past the limit of %d letters", id, MaxNameLength)
	case !hasIDForm(id):
		return fmt.Errorf("%.40q cannot be an id: that is ASCII letters, digits and hyphens, and begins with a letter", id)
	case slices.Contains(reserved, id):
		return fmt.Errorf("%q cannot be an id: the notation uses that word", id)
	case strings.HasPrefix(id, "destroy-"):
		return fmt.Errorf("%.40q cannot be an id: only missions begin with destroy-", id)
	}
	return nil
}

// nameOf makes a name for players of an id: "north-africa" is North Africa.
func nameOf(id string) string {
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '-' })
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}

// checkName returns the name that an id goes by.
func checkName(id, name string) (string, error) {
	if err := CheckID(id); err != nil {
		return "", err
	}
	switch name = strings.TrimSpace(name); {
	case name == "":
		return nameOf(id), nil
	case len(name) > MaxNameLength:
		return "", fmt.Errorf("the name of %s is past the limit of %d bytes", id, MaxNameLength)
	}
	return name, nil
}
