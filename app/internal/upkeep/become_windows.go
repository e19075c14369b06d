package upkeep

import "os/exec"

func become(program string, args []string) error { return exec.Command(program, args...).Start() }
