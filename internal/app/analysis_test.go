package app_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"nukerisk/internal/app"
	"nukerisk/internal/protocol/api"
)

func TestOnlyAFinishedGameIsAnalysedByItsKey(t *testing.T) {
	const position = "rules classic\nplayers red blue\nrest neutral 9\nat brazil red 12\nat peru blue 4\nhand blue alaska siam china wild wild\nsets 8\nturn red combat\n"
	c := newClient(t)
	created, _, refusal := c.do("createTable", "",
		`{"from":{"record":`+strconv.Quote(position)+`},"seats":[{"seat":"red","kind":"person"},{"seat":"blue","kind":"person"}]}`)
	var table api.Created
	if json.Unmarshal([]byte(created), &table) != nil {
		t.Fatal(refusal)
	}
	expect := func(key, query, want string) {
		t.Helper()
		answer, _, refusal := c.do("analyse", key, query)
		if refusal != nil {
			answer = refusal.Message
		}
		if !strings.Contains(answer, want) {
			t.Errorf("%s: %.300s", query, answer)
		}
	}
	connection, err := c.app.Connect(c.caller, table.Key, app.SinceLastMove, c)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.Close()
	connection.Ask([]byte(`{"id":1,"play":{"position":0,"moves":["red end"]}}`))
	expect(table.Key, `{"seat":"red"}`, "once it is over")

	connection.Ask([]byte(`{"id":2,"stop":true}`))
	expect(table.Key, `{"seat":"red"}`, `"parts":1,"grade":"mistake"`)
	expect(table.Key, `{"seat":"blue"}`, `{"parts":0}`)
	expect(table.Key, `{"seat":"red","part":1}`, "no part 1")
	expect(table.Key, `{"seat":"red","part":-1}`, "no part -1")
	expect(table.Key, `{"seat":"green"}`, "Green has no seat")
	expect(table.Key, `{"seat":"pink"}`, `"pink" is none`)
	// A key must not be a way to have a file read without a server's passphrase.
	expect(table.Key, `{"seat":"red","record":`+strconv.Quote(position)+`}`, "by its key alone")
	expect("", `{"seat":"red","record":`+strconv.Quote(position)+`}`, `"grade":"to-play"`)
	expect("", `{"seat":"red","record":"rules chess"}`, "chess")
}
