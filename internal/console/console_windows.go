// Package console keeps console windows from opening on Windows. Elsewhere it does nothing.
package console

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Without has a command run with no console window.
func Without(cmd *exec.Cmd) *exec.Cmd {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return cmd
}

// CloseIfOwn closes a console that was opened for this program alone, as one is for any that `go install` builds.
// A terminal's is shared with its shell, and stays.
func CloseIfOwn() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var users [2]uint32
	if count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&users)), uintptr(len(users))); count == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call()
	}
}
