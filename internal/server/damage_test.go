package server

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/storage/sqlite"
)

func TestOneDamagedGameDoesNotStopTheOthers(t *testing.T) {
	for name, damage := range map[string]string{
		"garbled entry": `UPDATE entries SET body = '{"mo' WHERE table_id = 1 AND body LIKE '{"move%'`,
		"illegal move":  `UPDATE entries SET body = replace(body, 'place brazil', 'place peru') WHERE table_id = 1`,
		"missing entry": `DELETE FROM entries WHERE table_id = 1 AND number = 3`,
		"no entries":    `DELETE FROM entries WHERE table_id = 1; UPDATE tables SET summary = 'x' WHERE id = 1`,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			device := r.device()
			var keys [2]string
			for i := range keys {
				keys[i] = device.Create(from(duel, "red:person blue:recruit"))
				tab := device.Open(keys[i])
				tab.Play("red place brazil 3")
				tab.Conn.CloseNow()
			}
			r.stop()
			r.withDatabase(damage)
			r.start()

			if err := device.Dial(keys[0], "").Closed(); websocket.CloseStatus(err) != 4500 || !strings.Contains(err.Error(), "damaged") {
				t.Errorf("the damaged game gives %v", err)
			}
			device.Open(keys[1]).Play("red blitz brazil peru")
			if list := device.Tables(); len(list) != 2 || list[0].Damaged || !list[1].Damaged {
				t.Errorf("the list is %+v", list)
			}
			device.Must("DELETE /tables/"+keys[0], nil)
		})
	}
}

// withDatabase changes a rig's database behind its server's back.
func (r *rig) withDatabase(statement string) {
	db, _ := sql.Open("sqlite", filepath.Join(r.options.Data, sqlite.FileName)+"?_pragma=busy_timeout(60000)")
	if _, err := db.Exec(statement); err != nil || db.Close() != nil {
		r.t.Fatal(err)
	}
}

func TestAPassingReadErrorIsNoDamage(t *testing.T) {
	r := newRig(t)
	device := r.device()
	key := device.Create(from(duel, "red:person blue:recruit"))
	r.stop()
	r.start()
	r.withDatabase("ALTER TABLE entries RENAME TO out_of_reach")
	_, refusal := device.Call("GET /tables/"+key, nil)
	if refused(t, refusal, api.CodeStorage, "read"); device.Tables()[0].Damaged {
		t.Error("the game is listed as damaged")
	}
	r.withDatabase("ALTER TABLE out_of_reach RENAME TO entries")
	device.Open(key).Play("red place brazil 3")
}

func TestGamesComeBackFromAZeroedPage(t *testing.T) {
	for _, name := range []string{"tables", "entries"} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			device := r.device()
			key := device.Create(from(duel, "red:person blue:recruit"))
			r.stop()
			r.withDatabase("UPDATE sqlite_dbpage SET data = zeroblob(length(data)) WHERE pgno = (SELECT rootpage FROM sqlite_schema WHERE name = '" + name + "')")
			r.start()
			if len(device.Tables()) != 1 {
				t.Fatal("the game is not listed")
			}
			if _, refusal := device.Call("GET /tables/"+key, nil); name == "entries" {
				refused(t, refusal, api.CodeDamaged, "damaged")
			} else {
				device.Open(key).Play("red place brazil 3")
			}
			if list := device.Tables(); list[0].Damaged != (name == "entries") {
				t.Errorf("the list is %+v", list)
			}
			device.Must("DELETE /tables/"+key, nil)
		})
	}
}
