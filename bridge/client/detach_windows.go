package client

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// detached keeps the tray alive when an MCP client ends the stub's process group.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
