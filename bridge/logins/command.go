package logins

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// commandWait leaves time for a password manager to ask the person to unlock it.
const commandWait = time.Minute

// start keeps the first bytes that are written to it.
type start struct{ text string }

func (s *start) Write(more []byte) (int, error) {
	s.text += string(more[:min(len(more), max(0, 2*maxText-len(s.text)))])
	return len(more), nil
}

// run gives the first line that a command prints, which is where pass has the password.
func run(ctx context.Context, command string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, commandWait)
	defer cancel()
	var output start
	cmd := shell(limited, command)
	cmd.Dir, _ = os.UserHomeDir() // With none, it runs in the tray's folder.
	// An agent that it has started, such as gpg's, may keep the pipe open.
	cmd.Stdout, cmd.WaitDelay = &output, time.Second
	err := cmd.Run()
	first, _, _ := strings.Cut(output.text, "\n")
	first = strings.TrimSuffix(first, "\r")
	const notFound = 127
	switch exit, hasExited := errors.AsType[*exec.ExitError](err); {
	case limited.Err() != nil:
		return "", cmp.Or(context.Cause(ctx), fmt.Errorf("its command did not finish within %.0f s. The password manager may be locked", commandWait.Seconds()))
	case hasExited && exit.ExitCode() == notFound:
		return "", errors.New("its command was not found. Give the program's full path")
	case hasExited:
		return "", fmt.Errorf("its command failed with the status %d. The password manager may be locked", exit.ExitCode())
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("its command did not start (%w)", err)
	case first == "" || len(first) > maxText:
		return "", errors.New("the first line that its command printed is no password")
	}
	return first, nil
}
