//go:build !darwin || !cgo

package tray

// onReopen has nothing to do here: opening the app again starts a second process, which opens Settings.
func onReopen(func()) {}
