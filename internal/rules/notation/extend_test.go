package notation

import "testing"

func TestExtendingARecordIsPlayingOn(t *testing.T) {
	start, whole := mustRead(t, seeded), mustRead(t, seeded)
	before := start.Text()
	played, err := whole.Play(moves(t, "place peru 3", "blitz peru brazil keep 20")...)
	if err != nil {
		t.Fatal(err)
	}
	moments := 0
	longer, err := start.Extend(played.Text, func(Moment) { moments++ })
	if err != nil || moments != 2 || longer.Text() != whole.Text() || start.Text() != before {
		t.Errorf("%v after %d moments, with\n%s", err, moments, longer.Text())
	}
	if _, err := start.Extend("red end\n", func(Moment) {}); err == nil {
		t.Error("an illegal move was read")
	}
}
