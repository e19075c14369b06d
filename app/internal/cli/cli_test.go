package cli

import (
	"os"
	"strings"
	"testing"
)

// Each line of the file is a command, and then its flags.
func TestReleasedCommandsAndFlagsStillExist(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(released)) {
		parts := strings.Split(strings.TrimSpace(line), " --")
		command, _, err := rootCommand().Find(strings.Fields(parts[0])[1:])
		if err != nil || command.CommandPath() != parts[0] {
			t.Errorf("%s is gone", parts[0])
			continue
		}
		for _, flag := range parts[1:] {
			if command.Flag(flag) == nil {
				t.Errorf("%s has lost --%s", parts[0], flag)
			}
		}
	}
}
