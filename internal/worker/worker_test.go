package worker_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"nukerisk/internal/app/addedmaps"
	"nukerisk/internal/app/addedmaps/mapfiles"
	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/browser"
	"nukerisk/internal/testkit/browsertest"
	"nukerisk/internal/testkit/maptest"
	"nukerisk/internal/testkit/pinned"
	"nukerisk/internal/worker"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type device struct {
	*testing.T
	*worker.Worker
}

func open(t *testing.T, db *browsertest.Memory) device {
	w := must(worker.New(db, slog.New(slog.DiscardHandler)))
	t.Cleanup(w.Close)
	return device{t, w}
}

func (d device) call(operation, id, body string) []byte {
	d.Helper()
	answer, refusal := d.Do(worker.Call{Operation: operation, ID: id, Body: []byte(body)})
	if refusal != nil {
		d.Fatalf("%s: %v", operation, refusal)
	}
	return answer.Text
}

func decode[T any](text []byte) (value T) { return must(value, json.Unmarshal(text, &value)) }

// create opens a game between two people on this device.
func (d device) create(fields string) string {
	const seats = `"seats":[{"seat":"red","kind":"person"},{"seat":"blue","kind":"person"}]`
	return decode[api.Created](d.call("createTable", "", "{"+seats+","+fields+"}")).Key
}

const (
	position = `"from":{"record":"rules fallout\nplayers red blue\nrest red 1\nat brazil red 200\nat peru blue 1\nturn red combat"}`
	redEnds  = `{"id":1,"play":{"position":0,"moves":["red end"]}}`
	redWins  = `{"id":1,"play":{"position":0,"moves":["red blitz brazil peru"]}}`
)

type page struct {
	*worker.Connection
	replies   chan *api.Reply
	dismissed chan *api.Error
}

func (d device) connect(key string) page {
	p := page{replies: make(chan *api.Reply, 99), dismissed: make(chan *api.Error, 9)}
	p.Connection = d.Connect(key, 0, worker.Page{
		Send: func(message []byte) {
			if reply := decode[struct{ Reply *api.Reply }](message).Reply; reply != nil {
				p.replies <- reply
			}
		},
		Dismiss: func(why *api.Error) { p.dismissed <- why },
	})
	return p
}

func receive[T any](from chan T) T {
	select {
	case value := <-from:
		return value
	case <-time.After(time.Minute):
		panic("nothing came")
	}
}

func (p page) ask(request string) *api.Error {
	p.Ask([]byte(request))
	return receive(p.replies).Error
}

func TestRequestsAreAnsweredInOrder(t *testing.T) {
	d := open(t, &browsertest.Memory{})
	p := d.connect(d.create(position))
	for id := range 50 {
		p.Ask(fmt.Appendf(nil, `{"id":%d}`, id))
	}
	for id := range 50 {
		if got := receive(p.replies).ID; int(got) != id {
			t.Fatalf("reply %d came in place of %d", got, id)
		}
	}
	if why := receive(d.connect("unknown").dismissed); why.Code != api.CodeNotFound {
		t.Errorf("an unknown table: %v", why)
	}
}

func TestWithNoRoomAMoveIsRefusedAndEverythingCanBeExported(t *testing.T) {
	db := &browsertest.Memory{}
	d := open(t, db)
	p := d.connect(d.create(position))
	before := string(d.call("export", "", ""))
	db.Refuse(errors.New("no room"))
	if refusal := p.ask(redEnds); refusal == nil || refusal.Code != api.CodeStorage {
		t.Errorf("the move got %v", refusal)
	}
	if after := string(open(t, db).call("export", "", "")); after != before {
		t.Errorf("the export changed:\n%s\n%s", before, after)
	}
	db.Refuse(nil)
	if refusal := p.ask(redEnds); refusal != nil {
		t.Errorf("with room again, it got %v", refusal)
	}
}

func TestAnImportReachesAGameThatIsOpen(t *testing.T) {
	here, there := open(t, &browsertest.Memory{}), open(t, &browsertest.Memory{})
	key := here.create(position)
	there.call("import", "", string(here.call("export", "", "")))
	if refusal := there.connect(key).ask(redEnds); refusal != nil {
		t.Fatal(refusal)
	}
	p := here.connect(key)
	p.ask(`{"id":1}`)
	here.call("import", "", string(there.call("export", "", "")))
	if why := receive(p.dismissed); why.Code != api.CodeConflict {
		t.Errorf("its page was told %v", why)
	}
	if refusal := here.connect(key).ask(redEnds); refusal == nil || refusal.Code != api.CodeStale {
		t.Errorf("the move that was imported, made again: %v", refusal)
	}
}

// fill gives a device one of everything that is stored.
func (d device) fill() {
	var files []addedmaps.File
	for name, content := range maptest.Conquest() {
		files = append(files, addedmaps.File{Name: name, Content: io.NewSectionReader(strings.NewReader(string(content)), 0, int64(len(content)))})
	}
	added := decode[api.AddedMap](d.call("addMap", "", string(must(json.Marshal(must(mapfiles.ReadUpload(files)))))))
	d.create(`"rules":"classic","map":"` + added.Map.Info.ID + `"`)
	d.connect(d.create(position)).ask(redEnds)
	d.connect(d.create(position)).ask(redWins)
	const againstBot = `{"rules":"armageddon","keepOrder":true,"seats":[{"seat":"red","kind":"person"},{"seat":"blue","kind":"bot"}]}`
	deleted := decode[api.Created](d.call("createTable", "", againstBot)).Key
	if refusal := d.connect(deleted).ask(`{"id":1,"resign":"red"}`); refusal != nil {
		d.Fatal(refusal)
	}
	for decode[api.Table](d.call("table", deleted, "")).Phase != api.PhaseFinished {
		time.Sleep(10 * time.Millisecond)
	}
	d.call("deleteTable", deleted, "")
}

// shown is what a player can see of all that a device has, as lines of JSON.
func (d device) shown() (lines []byte) {
	add := func(text []byte) []byte {
		lines = append(append(lines, text...), '\n')
		return text
	}
	add(d.call("record", "", ""))
	for _, listed := range decode[api.TableList](add(d.call("tables", "", ""))).Tables {
		if add(d.call("table", listed.Key, "")); listed.Phase == api.PhaseFinished {
			add(must(json.Marshal(string(d.call("download", listed.Key, "")))))
		}
	}
	for _, listed := range decode[api.MapList](d.call("maps", "", "")).Maps {
		if listed.Own {
			add(d.call("map", listed.Info.ID, ""))
		}
	}
	return lines
}

func TestFormat1Opens(t *testing.T) {
	const database, export, shown = "testdata/format1/database.json", "testdata/format1/export.json", "testdata/format1/shown.jsonl"
	if _, err := os.Stat(database); errors.Is(err, fs.ErrNotExist) {
		db := &browsertest.Memory{}
		d := open(t, db)
		d.fill()
		must(0, os.MkdirAll("testdata/format1", 0o777))
		must(0, os.WriteFile(database, must(json.MarshalIndent(db.Values(), "", " ")), 0o666))
		must(0, os.WriteFile(export, d.call("export", "", `{"setups":[{"name":"Ours","query":"rules=fallout"}]}`), 0o666))
	}
	db := &browsertest.Memory{}
	must(0, db.Write(browser.Changes{Put: decode[map[string]string](must(os.ReadFile(database)))}))
	pinned.Compare(t, shown, open(t, db).shown())

	fresh := open(t, &browsertest.Memory{})
	const want = `{"games":3,"maps":1,"forked":0,"client":{"setups":[{"name":"Ours","query":"rules=fallout"}]}}`
	if got := string(fresh.call("import", "", string(must(os.ReadFile(export))))); got != want {
		t.Errorf("the import answered %s", got)
	}
	pinned.Compare(t, shown, fresh.shown())
}

// fillWithPuzzles gives a device a scenario that has been restarted and solved with a nudge, and the result of a daily puzzle.
func (d device) fillWithPuzzles() {
	const scenario = `{"scenario":"rules fallout\nplayers red blue\nnote title Ours\nnote goal take peru\nnote nudge Look west.\n` +
		`rest blue 1\nat brazil red 20\nturn red combat"}`
	ask := func(key []byte, requests ...string) {
		p := d.connect(decode[api.Created](key).Key)
		for _, request := range requests {
			if refusal := p.ask(request); refusal != nil {
				d.Fatal(refusal)
			}
		}
	}
	ask(d.call("createTable", "", scenario), redEnds, `{"id":1,"restart":true}`, `{"id":1,"help":"nudge"}`, redWins)
	ask(d.call("openPuzzle", "2024-05-06", ""), `{"id":1,"help":"solution"}`)
}

func TestFormat2Opens(t *testing.T) {
	const database, export, shown = "testdata/format2/database.json", "testdata/format2/export.json", "testdata/format2/shown.jsonl"
	if _, err := os.Stat(database); errors.Is(err, fs.ErrNotExist) {
		db := &browsertest.Memory{}
		d := open(t, db)
		d.fillWithPuzzles()
		must(0, os.MkdirAll("testdata/format2", 0o777))
		must(0, os.WriteFile(database, must(json.MarshalIndent(db.Values(), "", " ")), 0o666))
		must(0, os.WriteFile(export, d.call("export", "", ""), 0o666))
	}
	db := &browsertest.Memory{}
	must(0, db.Write(browser.Changes{Put: decode[map[string]string](must(os.ReadFile(database)))}))
	fresh := open(t, &browsertest.Memory{})
	fresh.call("import", "", string(must(os.ReadFile(export))))
	for _, d := range []device{open(t, db), fresh} {
		results := decode[api.PuzzleList](d.call("puzzles", "2024-05-06", "")).Results
		pinned.Compare(t, shown, append(d.shown(), must(json.Marshal(results))...), "goal", "dice", "why", "text")
	}
}

func TestFormat1TakesPuzzlesAndKeepsItsGames(t *testing.T) {
	db := &browsertest.Memory{}
	must(0, db.Write(browser.Changes{Put: decode[map[string]string](must(os.ReadFile("testdata/format1/database.json")))}))
	d := open(t, db)
	d.connect(decode[api.Created](d.call("openPuzzle", "2024-05-06", "")).Key).ask(`{"id":1,"help":"solution"}`)
	d = open(t, db)
	pinned.Compare(t, "testdata/format1/shown.jsonl", d.shown())
	if results := decode[api.PuzzleList](d.call("puzzles", "2024-05-06", "")).Results; len(results) != 1 || db.Values()["format"] != "2" {
		t.Errorf("format %s has the results %v", db.Values()["format"], results)
	}
}
