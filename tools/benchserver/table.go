//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"nukerisk/internal/bot"
	"nukerisk/internal/bot/roster"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/protocol/wire"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/rules/notation"
	"nukerisk/internal/storage/sqlite"
)

const (
	seats = 4
	// A move that has not reached every seat after patience is lost.
	patience = 10 * time.Second
)

// A table is four people, and a copy of their game for recruit to choose from.
type table struct {
	key     string
	sockets [seats]*websocket.Conn
	heard   chan message
	copy    *notation.Record
	// first is the position at which the timing began.
	first  int
	delays []time.Duration
	err    error
}

// A message is as much of one as the timing needs.
type message struct {
	Update *struct {
		Position int
		Frames   []struct{}
	}
	Reply *api.Reply
	at    time.Time
}

func openTable(url string, rules game.RuleSet, db *sqlite.Store) (t *table, err error) {
	t = &table{heard: make(chan message, 64)}
	for seat := range game.Seat(seats) {
		jar, _ := cookiejar.New(nil)
		device := &http.Client{Jar: jar}
		if seat == game.Red {
			if t.key, err = create(device, url, newTable(rules, api.SeatOpen)); err != nil {
				return nil, err
			}
		}
		t.sockets[seat], _, err = websocket.Dial(context.Background(), url+"/api/v1/tables/"+t.key+"/socket", &websocket.DialOptions{HTTPClient: device})
		if err != nil {
			return nil, err
		}
		go t.listen(t.sockets[seat])
		if _, err := t.ask(seat, api.Request{Sit: &api.Sit{Seat: wire.SeatOf(seat)}}, 0); err != nil {
			return nil, err
		}
	}
	if _, err := t.ask(game.Red, api.Request{Start: true}, seats); err != nil {
		return nil, err
	}
	t.copy, t.first, err = savedGame(db, t.key)
	return t, err
}

func newTable(rules game.RuleSet, kind api.SeatKind) api.NewTable {
	request := api.NewTable{Rules: rules.ID}
	for seat := range game.Seat(seats) {
		request.Seats = append(request.Seats, api.SeatSpec{Seat: wire.SeatOf(seat), Kind: kind})
	}
	return request
}

func create(device *http.Client, url string, request api.NewTable) (string, error) {
	body, _ := json.Marshal(request)
	response, err := device.Post(url+"/api/v1/tables", "application/json", bytes.NewReader(body))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusCreated {
		return "", errors.New("creating a table: " + response.Status)
	}
	var created api.Created
	err = json.NewDecoder(response.Body).Decode(&created)
	return created.Key, err
}

// savedGame reads a table's record, seed and all, from the server's database.
func savedGame(db *sqlite.Store, key string) (record *notation.Record, moves int, err error) {
	keys, _, err := db.Find(key)
	if err != nil {
		return nil, 0, err
	}
	entries, err := db.Rows(keys.ID)
	if err != nil {
		return nil, 0, err
	}
	var text strings.Builder
	for _, stored := range entries {
		var entry struct {
			Started struct{ Record string }
			Move    string
		}
		if err := json.Unmarshal([]byte(stored.Body), &entry); err != nil {
			return nil, 0, err
		}
		if text.WriteString(entry.Started.Record + entry.Move); entry.Move != "" {
			moves++
		}
	}
	record, err = notation.Read([]byte(text.String()))
	return record, moves, err
}

func (t *table) listen(socket *websocket.Conn) {
	defer socket.CloseNow()
	socket.SetReadLimit(-1)
	for {
		var m message
		if wsjson.Read(context.Background(), socket, &m) != nil {
			return
		}
		if m.at = time.Now(); m.Reply != nil || len(m.Update.Frames) > 0 {
			t.heard <- m
		}
	}
}

// ask sends a request, and returns when its reply and so many updates with frames had all arrived.
func (t *table) ask(seat game.Seat, request api.Request, updates int) (last time.Time, err error) {
	if err := wsjson.Write(context.Background(), t.sockets[seat], request); err != nil {
		return last, err
	}
	timeout := time.After(patience)
	for range updates + 1 {
		select {
		case m := <-t.heard:
			if m.Reply != nil && m.Reply.Error != nil {
				return last, m.Reply.Error
			}
			if m.Update != nil && request.Play != nil && m.Update.Position != request.Play.Position+1 {
				return last, errors.New("an update is for the wrong position")
			}
			if m.at.After(last) {
				last = m.at
			}
		case <-timeout:
			return last, errors.New("the server did not answer")
		}
	}
	return last, nil
}

// play times each move from when it was due, so that a late one counts against those behind it.
func (t *table) play(start time.Time, moves int) {
	kind, _ := roster.Find("recruit")
	var players [seats]bot.Bot
	for seat := range players {
		players[seat] = kind.New(0)
	}
	var view game.View
	for i := range moves {
		due := start.Add(time.Duration(i) * time.Second)
		time.Sleep(time.Until(due))
		state := t.copy.State()
		state.View(state.Awaited(), &view)
		move := players[view.Viewer].Move(&view)
		play := &api.Play{Position: t.first + i, Moves: []string{notation.FormatMove(state.Rules().Board, move)}}
		var arrived time.Time
		if arrived, t.err = t.ask(move.Seat, api.Request{ID: i, Play: play}, seats); t.err != nil {
			return
		}
		t.delays = append(t.delays, arrived.Sub(due))
		if _, t.err = t.copy.Play(move); t.err != nil {
			return
		}
	}
}
