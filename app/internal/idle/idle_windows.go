package idle

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	getLastInputInfo = windows.NewLazySystemDLL("user32.dll").NewProc("GetLastInputInfo")
	getTickCount     = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetTickCount")
)

// Time is that since the session's last input.
func Time() (time.Duration, error) {
	var info struct{ size, ticks uint32 }
	info.size = uint32(unsafe.Sizeof(info))
	if ok, _, err := getLastInputInfo.Call(uintptr(unsafe.Pointer(&info))); ok == 0 {
		return 0, err
	}
	now, _, _ := getTickCount.Call() // It cannot fail, and both counts wrap round alike.
	return time.Duration(uint32(now)-info.ticks) * time.Millisecond, nil
}
