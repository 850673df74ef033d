package plain

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Alike reports whether a reader could take one name for the other: they differ
// only in case, in spaces, in what does not show, or in letters that look the
// same (Unicode's UTS 39).
func Alike(a, b string) bool {
	a, b = inked(a), inked(b)
	// Both orders are needed: "I" looks like "l" only before it is folded, and
	// Cyrillic "У" looks like "y" only after.
	return fold(confusables.Skeleton(a)) == fold(confusables.Skeleton(b)) || confusables.Confusable(fold(a), fold(b))
}

// fold takes away case. Going by way of capitals joins the letters that share one, such as σ and ς.
// Package cases would do it too, but brings tables of languages that are a twentieth of a browser's engine.
func fold(text string) string {
	return strings.ReplaceAll(strings.ToLower(strings.ToUpper(text)), "ß", "ss")
}

// inked leaves what puts ink on the page, in its plainest form.
func inked(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || invisible(r) {
			return -1
		}
		return r
	}, norm.NFKC.String(text))
}

const blankBraille = '\u2800'

func invisible(r rune) bool {
	return r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
