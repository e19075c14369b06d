//go:build !windows

package installer

import "os/exec"

func systemRegistry() Registry { return nil }

func windowless(cmd *exec.Cmd) *exec.Cmd { return cmd }
