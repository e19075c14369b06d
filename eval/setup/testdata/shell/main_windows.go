// Command shell stands in for Explorer, which Wine does not run: it owns the desktop's shell window.
package main

import (
	"fmt"
	"log"
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

func main() {
	runtime.LockOSThread()
	user32 := windows.NewLazySystemDLL("user32.dll")
	window, _, err := user32.NewProc("CreateWindowExW").Call(0, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr("STATIC"))), 0, 0, 0, 0, 1, 1, 0, 0, 0, 0)
	if window == 0 {
		log.Fatal(err)
	}
	if ok, _, err := user32.NewProc("SetShellWindow").Call(window); ok == 0 {
		log.Fatal(err)
	}
	fmt.Println("ready")
	var message [64]byte
	for {
		user32.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
	}
}
