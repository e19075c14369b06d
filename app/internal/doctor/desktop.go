package doctor

import (
	"context"
	"os"
	"os/exec"
	"strings"
)

// swayRule also names an untitled window, since Pillion's may appear before its page has loaded.
const swayRule = `no_focus [title="^(Pillion|Untitled) - "]`

// desktop looks for the one compositor that is known to focus a window which asks not to be.
func (p *checkup) desktop(ctx context.Context) result {
	if os.Getenv("SWAYSOCK") == "" {
		return ok("It needs no setting.")
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	config, _ := exec.CommandContext(ctx, "swaymsg", "--pretty", "-t", "get_config").Output() // With no answer, the advice stands.
	for line := range strings.Lines(string(config)) {
		if strings.HasPrefix(strings.TrimSpace(line), "no_focus") && strings.Contains(line, "Pillion") {
			return ok("Sway leaves the focus alone when Pillion makes its window.")
		}
	}
	return warning("sway_focus", "Sway gives Pillion's window the focus when it is made, once each time that the browser runs.",
		"Add this line to sway's main config file, and reload it: "+swayRule)
}
