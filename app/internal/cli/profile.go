package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"pillion/app/internal/profile"
	"pillion/bridge/wire"
	"pillion/installer"
)

func init() { register(profileCommand) }

func profileCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "profile",
		Short: "Give Pillion a browser profile that holds none of your sign-ins",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "create [BROWSER]",
		Short: "Make the Pillion profile, hand it the lock and open it",
		Args:  cobra.MaximumNArgs(1),
		RunE: onMachine(func(cmd *cobra.Command, machine *installer.Machine, args []string) error {
			opened, err := profile.Create(cmd.Context(), machine, strings.Join(args, ""), confirmations())
			if err == nil {
				printOpened(machine, opened)
			}
			return err
		}),
	}, &cobra.Command{
		Use:   "open [BROWSER]",
		Short: "Open the Pillion profile, with the debugging bar silenced",
		Args:  cobra.MaximumNArgs(1),
		RunE: onMachine(func(_ *cobra.Command, machine *installer.Machine, args []string) error {
			opened, err := profile.Open(machine, strings.Join(args, ""))
			if err == nil {
				printOpened(machine, opened)
			}
			return err
		}),
	})
	return cmd
}

func printOpened(machine *installer.Machine, opened wire.OpenedProfile) {
	fmt.Printf("Opened the Pillion profile in %s: %s\n", opened.Browser, opened.DataDir)
	if opened.Guided {
		fmt.Printf("One step is left. In that window, open chrome://extensions, turn on Developer mode,\nchoose Load unpacked, and pick %s\n", machine.Dir.Extension())
	}
}
