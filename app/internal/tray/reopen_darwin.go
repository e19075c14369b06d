//go:build cgo

package tray

// #cgo LDFLAGS: -framework Cocoa
// void pillionWatchReopen(void);
import "C"

var reopened func()

// onReopen calls f when the person opens the app while it runs. macOS then starts no second process.
func onReopen(f func()) {
	reopened = f
	C.pillionWatchReopen()
}

//export pillionReopened
func pillionReopened() { go reopened() }
