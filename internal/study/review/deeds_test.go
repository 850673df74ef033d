package review

import (
	"regexp"
	"testing"
)

func TestATurningPointNamesWhatHappened(t *testing.T) {
	// Red could put Blue out for five cards, and builds far away instead.
	const trade = "at mongolia red 20\nat argentina red 1\nhand red ural siberia brazil\nhand blue peru egypt congo india siam\n" +
		"sets 12\nround 5\nturn red\nred trade ural siberia brazil\nred place argentina 53\n"
	const table = "rules thermonuclear moratorium=0\nplayers red blue green\nseed 1\nrest green 1\nat japan blue 25\n"
	for moves, want := range map[string]string{
		"at brazil red 60 weapons 13\nround 5\nturn red\nred place brazil 3\nred launch japan from brazil 13\nred end\n":  `^Red makes the first strike and puts Blue out\. `,
		"at brazil red 99 weapons 99\nround 5\nturn red\nred place brazil 3\nred launch brazil from brazil 50\nred end\n": `^Red makes the first strike\. Red's chance falls from \d+% to \d+%$`,
		trade + "red end\n": `^Red trades cards for 50 builds and holds back\. `,
		trade + "red blitz argentina peru\nred occupy 3\nred end\n": `^Red trades cards for 50 builds and kills 1 of Green's armies, losing \d+\. `,
	} {
		g, err := Upload(t.Context(), []byte(table+moves))
		if err != nil {
			t.Fatal(err)
		}
		replay, err := g.Outline()
		if err != nil {
			t.Fatal(err)
		}
		if points := replay.Stats.TurningPoints; len(points) != 1 || !regexp.MustCompile(want).MatchString(points[0].Text) {
			t.Errorf("got %+v, want %s", points, want)
		}
	}
}
