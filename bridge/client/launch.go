package client

import (
	"fmt"
	"os/exec"
	"time"
)

// earlyExit is how long Launch watches for a program that fails at once, such as for a missing library.
const earlyExit = 400 * time.Millisecond

// Launch starts a program that outlives this one and its terminal.
func Launch(cmd *exec.Cmd) error {
	cmd, err := startApart(cmd)
	if err != nil {
		return err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	select {
	case err := <-exited:
		if err != nil {
			return fmt.Errorf("%s ended at once (%w); run it in a terminal to see why", cmd.Path, err)
		}
	case <-time.After(earlyExit):
	}
	return nil
}
