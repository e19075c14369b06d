package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// asCommand has the test's own program run as the command.
const asCommand = "PILLION_RIG_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	m.Run()
}

// With PILLION_BIN nothing is built, so nothing has made the .cache folder.
func TestUpInAFreshCloneWithBuiltPrograms(t *testing.T) {
	r := rig.New(t)
	clone := filepath.Dir(r.File("clone/go.mod", []byte("module pillion\n")))
	chromium, err := rig.Chromium()
	r.Must(err)
	command := func(args ...string) *exec.Cmd {
		cmd := exec.Command(os.Args[0], args...)
		cmd.Dir, cmd.Env = clone, append(os.Environ(), asCommand+"=1", "PILLION_BIN="+r.Bin, "PILLION_CHROMIUM="+chromium)
		return cmd
	}
	up := r.Spawn(command("up"))
	r.Until("the rig is up, or has ended", func() bool { return !up.Running() || strings.Contains(up.Output(), "The rig is up") })
	if output := rig.Run(command("call", "tabs_create_mcp")); !strings.Contains(output.Stdout, "Tab ID") {
		t.Errorf("up printed:\n%s\ncall printed:\n%s", up.Output(), output.Stdout)
	}
	rig.Run(command("down"))
	r.Until("the rig is down", func() bool { return !up.Running() })
}
