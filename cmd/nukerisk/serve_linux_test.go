package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"nukerisk/internal/protocol/api"
	"nukerisk/internal/rules/game"
	"nukerisk/internal/testkit/servertest"
)

// The server's own limit on file size stands in for a disk that takes no more.
func TestAFullDiskMakesNoHalfMoveAndRecovers(t *testing.T) {
	t.Parallel()
	server, url := serveProcess(t, t.TempDir())
	limitFiles := func(bytes uint64) {
		var limit unix.Rlimit
		err := unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit)
		if limit.Cur = min(bytes, limit.Max); err != nil || unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil) != nil {
			t.Fatal("cannot limit the server's files: ", err)
		}
	}
	device := servertest.NewDevice(t, url)
	key := device.Create(withOneBot(game.Classic))
	tab, other := device.Open(key), device.Open(key)
	position, move := tab.Position, servertest.Choose(tab.Legal)

	limitFiles(1)
	for _, refusal := range []*api.Error{tab.Ask(tab.Moves(move)).Error, second(device.Call("POST /tables", withOneBot(game.Classic)))} {
		if refusal == nil || refusal.Code != api.CodeStorage || !strings.Contains(refusal.Message, "the disk is full") {
			t.Fatalf("the refusal is %#v", refusal)
		}
	}
	if other.Sync(); other.Position != position || device.Open(key).Position != position || len(device.Tables()) != 1 {
		t.Fatal("something unsaved was told")
	}
	expectRun(t, failed, `503 Service Unavailable: "cannot save: the disk is full`, "health", url)

	limitFiles(unix.RLIM_INFINITY)
	expectRun(t, succeeded, "ok", "health", url)
	tab.Play(move)
	other.Until(func() bool { return other.Position == position+1 })

	// A bot that finishes a turn waits for the disk too, and says so.
	timed := withOneBot(game.Classic)
	timed.Clock.TurnSeconds = 1
	tab = device.Open(device.Create(timed))
	limitFiles(1)
	tab.Until(func() bool { return strings.Contains(tab.Table.Trouble, "the disk is full") })
	position = tab.Position
	limitFiles(unix.RLIM_INFINITY)
	tab.Until(func() bool { return tab.Table.Trouble == "" && tab.Position > position })
}

func TestAReadOnlyDatabaseStopsTheStartUntilItIsMended(t *testing.T) {
	t.Parallel()
	const nobody = 65534
	for _, name := range []string{"nukerisk.db", "nukerisk.db-wal", "nukerisk.db-shm"} {
		data := t.TempDir()
		file := filepath.Join(data, name)
		os.WriteFile(file, nil, 0o444)
		serve := exec.CommandContext(t.Context(), "/proc/self/exe", "--no-open", "--listen", "127.0.0.1:0", "--data", ".")
		serve.Dir, serve.Env = data, append(os.Environ(), asProgram+"=1")
		if os.Geteuid() == 0 { // who may write to anything
			os.Chmod(filepath.Dir(data), 0o755)
			os.Chmod(data, 0o777)
			serve.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		if out, err := serve.CombinedOutput(); err == nil || !strings.Contains(string(out), name+" cannot be written (permission denied)") {
			t.Fatalf("with %s read-only: %v: %s", name, err, out)
		}
		os.Chmod(file, 0o600)
		_, url := serveProcess(t, data)
		servertest.NewDevice(t, url).Create(withOneBot(game.Classic))
	}
}

func second[A, B any](_ A, b B) B { return b }
