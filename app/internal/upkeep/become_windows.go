package upkeep

import (
	"os/exec"

	"pillion/bridge/client"
)

func become(program string, args []string) error {
	return client.Launch(exec.Command(program, args...))
}
