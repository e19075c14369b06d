package desktop

import (
	"context"
	"os/exec"
)

// Notify shows a notification. The text travels as arguments, so it never becomes AppleScript.
func Notify(ctx context.Context, note Notification) error {
	return exec.CommandContext(ctx, "/usr/bin/osascript",
		"-e", "on run argv",
		"-e", `display notification (item 2 of argv) with title "Pillion" subtitle (item 1 of argv)`,
		"-e", "end run", "--", note.Title, note.Body).Run()
}
