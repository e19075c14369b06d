package logins

import (
	"context"
	"os/exec"

	"pillion/internal/console"
)

func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := console.Without(exec.CommandContext(ctx, "cmd.exe"))
	// cmd.exe reads its line by rules of its own, so Go must not quote it.
	cmd.SysProcAttr.CmdLine = `cmd.exe /d /s /c "` + command + `"`
	return cmd
}
