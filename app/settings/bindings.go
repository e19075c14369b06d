//go:build bindings

package settings

// Wails runs the program to list its bindings; that run must not touch the person's Pillion.
const generatingBindings = true
