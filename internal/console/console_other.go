//go:build !windows

// Package console keeps console windows from opening on Windows. Elsewhere it does nothing.
package console

import "os/exec"

// Without has a command run with no console window.
func Without(cmd *exec.Cmd) *exec.Cmd { return cmd }

// CloseIfOwn closes a console that was opened for this program alone.
func CloseIfOwn() {}
