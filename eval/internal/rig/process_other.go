//go:build !linux

package rig

import "syscall"

func ownGroup() *syscall.SysProcAttr { return nil }

func killGroup(pid int) { kill(pid) }
