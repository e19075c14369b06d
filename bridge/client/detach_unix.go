//go:build unix

package client

import "syscall"

// detached keeps the tray alive when an MCP client ends the stub's process group.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
