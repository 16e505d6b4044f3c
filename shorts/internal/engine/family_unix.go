//go:build unix

package engine

import (
	"errors"
	"os/exec"
	"syscall"
)

// keeper waits for its input to close, which also happens if this process is killed outright. It then asks its process
// group to end, so that an X server can take its lock away, and kills what is left.
const keeper = `trap '' TERM INT HUP; echo; read -r _; kill -TERM 0; sleep 0.2; kill -KILL 0`

// runFamily runs a command in a process group that does not outlast it.
func runFamily(cmd *exec.Cmd) error {
	guard := exec.Command("/bin/sh", "-c", keeper)
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	leash, inErr := guard.StdinPipe()
	ready, outErr := guard.StdoutPipe()
	if err := errors.Join(inErr, outErr, guard.Start()); err != nil {
		return err
	}
	_, err := ready.Read(make([]byte, 1))
	if err == nil {
		cmd.SysProcAttr, cmd.Cancel = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}, leash.Close
		err = cmd.Run()
	}
	_ = leash.Close() // it may be closed already
	_ = guard.Wait()  // it ends by killing itself
	return err
}
