//go:build !linux

package desktop

// Join has nothing to do here: a process reaches its desktop without any variable.
func Join() {}

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return true }

// CheckTray says why there can be no tray icon.
func CheckTray() error { return nil }

// FollowDarkMode has nothing to do here: the webview follows the system.
func FollowDarkMode() {}
