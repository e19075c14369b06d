package rig

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Process is a program that the rig started, with its children.
type Process struct {
	Pid int
	// Exited is closed when the program has ended.
	Exited <-chan struct{}
	log    string
}

// Command prepares a program to run in the rig's environment.
func (r *Rig) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = r.Env(), r.Home
	return cmd
}

// Spawn starts cmd, logs its output, and ends it with the rig.
func (r *Rig) Spawn(cmd *exec.Cmd) *Process {
	r.T().Helper()
	log, err := os.CreateTemp(r.Path("logs"), filepath.Base(cmd.Path)+"-*.log")
	r.Must(err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, ownGroup()
	if err := cmd.Start(); err != nil {
		r.T().Fatalf("%v. make setup installs what the rig needs.", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // Most are ended by a signal.
		close(exited)
	}()
	process := &Process{Pid: cmd.Process.Pid, Exited: exited, log: log.Name()}
	r.owner.Cleanup(process.Kill)
	return process
}

// Running reports whether the program has not ended.
func (p *Process) Running() bool {
	select {
	case <-p.Exited:
		return false
	default:
		return true
	}
}

// Kill ends the program and its process group without warning.
func (p *Process) Kill() {
	if p.Running() {
		killGroup(p.Pid)
	}
	<-p.Exited
}

// Output is what the program has printed so far.
func (p *Process) Output() string {
	output, _ := os.ReadFile(p.log)
	return string(output)
}

func kill(pid int) {
	if process, err := os.FindProcess(pid); err == nil {
		_ = process.Kill() // It may have ended by itself.
	}
}

// Part names one of Pillion's processes.
type Part string

const (
	Tray Part = "tray"
	Host Part = "host"
	Stub Part = "stub"
)

// Pids lists this rig's live processes of one part, or all of them for "". It knows them by their scratch home.
func (r *Rig) Pids(part Part) (pids []int) {
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		// Chromium overwrites its environment, so one that Pillion started is known by its working folder.
		environ, _ := os.ReadFile(folder + "/environ")
		program, _ := os.Readlink(folder + "/exe")
		working, _ := os.Readlink(folder + "/cwd")
		isBrowser := working == r.Home && strings.Contains(filepath.Base(program), "chrom")
		if !isBrowser && !bytes.Contains(environ, []byte("HOME="+r.Home+"\x00")) {
			continue
		}
		cmdline, _ := os.ReadFile(folder + "/cmdline")
		pid, _ := strconv.Atoi(filepath.Base(folder))
		if pid != os.Getpid() && (part == "" || part == partOf(strings.Split(string(cmdline), "\x00"))) {
			pids = append(pids, pid)
		}
	}
	return pids
}

func partOf(args []string) Part {
	switch program := filepath.Base(args[0]); {
	case program == "pillion-tray":
		return Tray
	case program != "pillion" || len(args) < 2:
		return ""
	case args[1] == "mcp":
		return Stub
	case args[1] == "host" || strings.HasPrefix(args[1], "chrome-extension://"):
		return Host
	}
	return ""
}

// Kill ends every process of a part without warning, once there is one.
func (r *Rig) Kill(part Part) {
	r.T().Helper()
	var pids []int
	r.Until("a "+string(part)+" is running", func() bool { pids = r.Pids(part); return len(pids) > 0 })
	for _, pid := range pids {
		kill(pid)
	}
	r.T().Logf("killed the %s", part)
	r.Until("the "+string(part)+" is gone", func() bool {
		return !slices.ContainsFunc(r.Pids(part), func(pid int) bool { return slices.Contains(pids, pid) })
	})
}

// ProcStatus reads a number from /proc/PID/status, such as VmRSS (in KiB) or Threads.
func ProcStatus(pid int, field string) (value int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "\n"+field+":")
	_, _ = fmt.Sscan(rest, &value) // A process that has ended holds nothing.
	return value
}
