//go:build services && unix

package main

import (
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/shortsbench/shorts/shorts"
)

// startPostgres runs a server of its own, on a socket of its own, and returns its URL.
func startPostgres(d *worktop) string {
	initdb, _ := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); initdb == "" && debian != nil {
		initdb = debian[len(debian)-1]
	} else if initdb == "" {
		d.Fatal("PostgreSQL is not installed; `make test-services` installs it")
	}
	dir, err := os.MkdirTemp("/tmp", "shorts-pg") // a socket's path must be short, and open to another user
	d.check(err)
	d.Cleanup(func() { os.RemoveAll(dir) })
	var as syscall.SysProcAttr
	if os.Geteuid() == 0 { // as whom PostgreSQL will not run
		nobody, err := user.Lookup("nobody")
		d.check(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		as.Credential = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		d.check(os.Chown(dir, uid, gid))
	}
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(filepath.Join(filepath.Dir(initdb), name), args...)
		cmd.Dir, cmd.SysProcAttr, cmd.Env = dir, &as, []string{"LC_ALL=C", "PATH=" + os.Getenv("PATH")}
		return cmd
	}
	run := func(name string, args ...string) {
		if said, err := command(name, args...).CombinedOutput(); err != nil {
			log, _ := os.ReadFile(filepath.Join(dir, "log"))
			d.Fatalf("%s: %v\n%s%s", name, err, said, log)
		}
	}
	run("initdb", "-D", "data", "-U", "shorts", "--auth=trust", "--no-sync", "--encoding=UTF8")
	d.Cleanup(func() { _ = command("pg_ctl", "stop", "-D", "data", "-m", "immediate").Run() }) // it may not have started
	run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-t", "90", "-o", "-F -p 5432 -c listen_addresses= -k "+dir)
	return "postgres://shorts@/postgres?port=5432&sslmode=disable&host=" + url.QueryEscape(dir)
}

func TestServiceABatchOnPostgresOutlivesAWorker(t *testing.T) {
	d := newWorktop(t)
	queue := startPostgres(d)

	// Each worker reaches the model by a path of its own. The doomed one is kept waiting in the
	// middle of a take, and the other until then, so that both have work when the kill comes.
	var caught, working atomic.Bool
	killed := make(chan struct{})
	server := fakeModel(t, func(r *http.Request) string {
		release := killed
		if strings.HasPrefix(r.URL.Path, "/doomed/") {
			caught.Store(true)
			release = nil
		} else {
			working.Store(true)
		}
		select {
		case <-release:
		case <-r.Context().Done():
		}
		return "Never, boy."
	})
	d.env = append(d.env, "SHORTS_MODEL_TIMEOUT=10min")
	doomed := d.start("batch", "worker", "--queue", queue, "--mind", server.URL+"/doomed")
	survivor := d.start("batch", "worker", "--queue", queue)
	d.write("other.yaml", "kind: compare\nhook: Other\nswitch: gaze\nmusic: none\nbeats: [scenario: {stage: {}, cast: {hero: {is: hero}}, steps: [wait: 1s]}]")
	batch := d.start("batch", "ask.yaml", "other.yaml", "--takes", "6", "--draft", "--json", "--mind", server.URL+"/v1",
		"--queue", queue, "--shooters", "0", "--renderers", "0")
	d.await("both workers to be in the middle of a take", func() bool { return caught.Load() && working.Load() })
	doomed.kill()
	close(killed)

	var r shorts.Report
	batch.exits(0, &r)
	if s := r.Scripts[0]; r.Made != 2 || s.Usable != 6 || s.Shot != 6 || len(d.glob("out/*/*.draft.mp4")) != 2 || d.glob("out/.batch/*/queue.db") != nil {
		t.Errorf("%+v", r)
	}
	d.check(os.RemoveAll(d.glob("out/takes/other-*")[0]))
	d.hasExactly(6, "")
	d.check(survivor.Process.Signal(os.Interrupt))
	survivor.exits(130, nil)
}
