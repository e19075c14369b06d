//go:build !linux

package rig

import (
	"errors"
	"os"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(pid int) { kill(pid) }

func openTerminal() (keyboard, terminal *os.File, _ error) { return nil, nil, errors.ErrUnsupported }
