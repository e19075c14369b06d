package client

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startApart starts a program that has no console, and stays when an MCP client ends all that it started.
func startApart(cmd *exec.Cmd) (started *exec.Cmd, err error) {
	shell := ownShell()
	if shell != 0 {
		defer windows.CloseHandle(shell) //nolint:errcheck // It was only read.
	}
	for _, way := range escapes(shell != 0) {
		attributes := &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
		switch way {
		case asShellsChild:
			attributes.ParentProcess = syscall.Handle(shell)
		case outOfJob:
			attributes.CreationFlags |= windows.CREATE_BREAKAWAY_FROM_JOB
		}
		// A Cmd can be started only once.
		started = &exec.Cmd{
			Path: cmd.Path, Args: cmd.Args, Env: cmd.Env, Dir: cmd.Dir, Err: cmd.Err,
			Stdin: cmd.Stdin, Stdout: cmd.Stdout, Stderr: cmd.Stderr, SysProcAttr: attributes,
		}
		if err = started.Start(); err == nil {
			cmd.Process = started.Process
			break
		}
	}
	return started, err
}

// ownShell opens the desktop's Explorer, or returns 0 if there is none that runs as this user.
func ownShell() windows.Handle {
	var pid uint32
	if _, err := windows.GetWindowThreadProcessId(windows.GetShellWindow(), &pid); err != nil {
		return 0
	}
	shell, err := windows.OpenProcess(windows.PROCESS_CREATE_PROCESS|windows.PROCESS_DUP_HANDLE|windows.PROCESS_QUERY_LIMITED_INFORMATION, false, pid)
	if err != nil {
		return 0
	}
	if user := userOf(shell); user == "" || user != userOf(windows.CurrentProcess()) {
		_ = windows.CloseHandle(shell)
		return 0
	}
	return shell
}

func userOf(process windows.Handle) string {
	var token windows.Token
	if windows.OpenProcessToken(process, windows.TOKEN_QUERY, &token) != nil {
		return ""
	}
	defer token.Close()
	user, err := token.GetTokenUser()
	if err != nil {
		return ""
	}
	return user.User.Sid.String()
}
