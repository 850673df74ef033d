//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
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

// program is a command line for this binary, run by a shell as "$0".
func program(t *testing.T, line string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", line, os.Args[0]}, args...)...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

func TestARestoreIsNotUndoneByAKilledServersLog(t *testing.T) {
	t.Parallel()
	data, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	certificate := filepath.Join(data, "certificates", "ours.pem")
	os.Mkdir(filepath.Dir(certificate), 0o700)
	os.WriteFile(certificate, nil, 0o600)
	server, url := serveProcess(t, data)
	device := servertest.NewDevice(t, url)
	device.Create(withOneBot(game.Classic))
	expectRun(t, succeeded, "are copied to", "backup", "--data", data, backup)
	expectRun(t, failed, "stop the server first", "restore", "--data", data, backup)
	for _, c := range []struct {
		line  string
		games int
	}{
		{`"$0" restore --data "$1" "$2"`, 1},
		{`"$0" restore --data "$1" "$1"/replaced-*/nukerisk.db`, 2}, // what was set aside has its last game too
		{`"$0" restore --data "$1" - < "$2"`, 1},
		{`cp "$2" "$1/nukerisk.db"`, 1},
	} {
		for len(device.Tables()) < 2 {
			device.Create(withOneBot(game.Classic))
		}
		server.Process.Kill()
		server.Wait()
		if out, err := program(t, c.line, data, backup).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", c.line, err, out)
		}
		server, device.URL = serveProcess(t, data)
		if _, err := os.Stat(certificate); len(device.Tables()) != c.games || err != nil {
			t.Errorf("after %s there are %d games, and the certificate: %v", c.line, len(device.Tables()), err)
		}
	}
}

// A limit on the size of files stands in for a disk that takes no more.
func TestABackupNeedsNoRoomOnTheDisk(t *testing.T) {
	t.Parallel()
	for _, stop := range []os.Signal{nil, syscall.SIGKILL, syscall.SIGTERM} {
		data, restored := t.TempDir(), t.TempDir()
		server, url := serveProcess(t, data)
		device := servertest.NewDevice(t, url)
		device.Create(withOneBot(game.Classic))
		if stop != nil {
			server.Process.Signal(stop)
			server.Wait()
		}
		if out, err := program(t, `(ulimit -f 0; exec "$0" backup --data "$1" -) | "$0" restore --data "$2" -`, data, restored).CombinedOutput(); err != nil {
			t.Fatalf("after the signal %v: %v: %s", stop, err, out)
		}
		if _, device.URL = serveProcess(t, restored); len(device.Tables()) != 1 {
			t.Errorf("after the signal %v, the copy has %+v", stop, device.Tables())
		}
	}
}
