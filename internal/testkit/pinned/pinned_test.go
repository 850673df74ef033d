package pinned

import "testing"

func TestOnlyAdditionsAndNewWordingAreAllowed(t *testing.T) {
	const was = `{"n":1,"list":[{"text":"a"}]}`
	for now, allowed := range map[string]bool{
		`{"n":1,"list":[{"text":"b","new":2}]}`: true,
		`{"n":2,"list":[{"text":"a"}]}`:         false,
		`{"list":[{"text":"a"}]}`:               false,
		`{"n":1,"list":[{}]}`:                   false,
		`{"n":1,"list":[]}`:                     false,
	} {
		if err := kept("", lines(t, []byte(was)), lines(t, []byte(now)), []string{"text"}); (err == nil) != allowed {
			t.Errorf("%s: %v", now, err)
		}
	}
}
