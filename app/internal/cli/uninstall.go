package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
	"github.com/spf13/cobra"

	"pillion/bridge/home"
	"pillion/bridge/logins"
	"pillion/bridge/remote"
	"pillion/bridge/wire"
	"pillion/installer"
)

func init() { register(uninstallCommand) }

func uninstallCommand() *cobra.Command {
	var purge bool
	cmd := &cobra.Command{
		Use:   "uninstall",
		Short: "Stop Pillion and remove what it added to browsers, MCP clients and login",
		Args:  cobra.NoArgs,
		RunE: onMachine(func(cmd *cobra.Command, machine *installer.Machine, _ []string) error {
			if err := stopTray(cmd.Context(), machine.Dir); err != nil {
				return err
			}
			if purge {
				if err := remote.ForgetSecrets(machine.Dir); err != nil {
					fmt.Fprintf(os.Stderr, "pillion: a pairing secret may be left in the keyring, under the name Pillion: %v\n", err)
				}
				if err := logins.Open(machine.Dir).ForgetSecrets(); err != nil {
					fmt.Fprintf(os.Stderr, "pillion: %v\nRemove it there yourself.\n", err)
				}
			}
			if err := machine.Uninstall(purge); err != nil {
				return fmt.Errorf("%w\nFix that, and run pillion uninstall again", err)
			}
			fmt.Println("Pillion is uninstalled. Remove its extension at chrome://extensions.")
			if _, err := os.Stat(string(machine.Dir)); err == nil && purge {
				fmt.Println("Other files remain in", machine.Dir)
			} else if err == nil {
				fmt.Println("Settings and the history are kept in", machine.Dir)
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&purge, "purge", false, "also delete settings, logins, schedules, pairings, the history and the Pillion browser profile")
	return cmd
}

// stopTray returns once the tray has let go of its folder.
func stopTray(ctx context.Context, dir home.Dir) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if _, err := control(ctx, wire.Quit, wire.None{}); wire.CodeOf(err) == wire.CodeNoTray {
		if _, err := os.Stat(dir.Path("tray.lock")); err != nil {
			return nil
		}
	}
	lock := flock.New(dir.Path("tray.lock"))
	defer lock.Close()
	if locked, _ := lock.TryLockContext(ctx, 10*time.Millisecond); !locked {
		return errors.New("the tray app did not stop, so nothing was removed. End the pillion-tray process and try again")
	}
	return nil
}
