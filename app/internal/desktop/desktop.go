// Package desktop reaches the person's desktop: its session, its file manager and its notifications.
package desktop

import (
	"os/exec"
	"runtime"

	"pillion/bridge/client"
	"pillion/bridge/home"
)

// OpenSettings opens the settings window on a view, or brings the open one forward.
func OpenSettings(dir home.Dir, view string) error {
	program, err := client.Sibling("pillion-settings")
	if err != nil {
		return err
	}
	cmd := exec.Command(program, "--view="+view)
	cmd.Env = append(cmd.Environ(), "PILLION_HOME="+string(dir))
	return client.Launch(cmd)
}

// Reveal shows a folder, given by its absolute path, in the file manager.
func Reveal(folder string) error {
	switch runtime.GOOS {
	case "darwin":
		return client.Launch(exec.Command("open", "-R", folder))
	case "windows":
		// Not explorer.exe, whose exit code is 1 even when it works.
		return client.Launch(exec.Command("rundll32", "url.dll,FileProtocolHandler", folder))
	}
	return client.Launch(exec.Command("xdg-open", folder))
}

// Notification is a message that appears without taking focus.
type Notification struct {
	Title, Body string
	// Clicked runs when the person clicks it, on desktops that report that.
	Clicked func()
}
