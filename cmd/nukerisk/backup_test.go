//go:build unix

package main

import (
	"path/filepath"
	"testing"

	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/servertest"
)

func TestABackupRestoresTheGamesOfARunningOrKilledServer(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server, url := serveProcess(t, data)
	device := servertest.NewDevice(t, url)
	key := device.Create(withOneBot(game.Classic))
	tab := device.Open(key)
	for _, killed := range []bool{false, true} {
		tab.Play(servertest.Choose(tab.Legal))
		if killed {
			server.Process.Kill()
			server.Wait()
		}
		restored := t.TempDir()
		expectRun(t, succeeded, "are copied to", "backup", "--data", data, filepath.Join(restored, "nukerisk.db"))
		_, device.URL = serveProcess(t, restored)
		if got := device.Open(key).Position; got < tab.Position {
			t.Errorf("the copy is at position %d, and the game at %d", got, tab.Position)
		}
	}
	expectRun(t, failed, "no games are saved in", "backup", "--data", t.TempDir(), filepath.Join(data, "copy.db"))
	expectRun(t, miscalled, "<file>", "backup")
}
