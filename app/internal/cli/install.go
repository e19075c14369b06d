package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/installer"
)

func init() { register(installCommand, extensionCommand) }

// onMachine gives a command the account that it runs in.
func onMachine(run func(*cobra.Command, *installer.Machine, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		dir, err := home.Find()
		if err != nil {
			return err
		}
		machine, err := installer.Local(dir)
		if err != nil {
			return err
		}
		machine.LeaveOtherBuild = client.Running(dir)
		return run(cmd, machine, args)
	}
}

func installCommand() *cobra.Command {
	var dataDir, prefix string
	cmd := &cobra.Command{
		Use:   "install",
		Short: "Register Pillion with your browsers and unpack the extension",
		Args:  cobra.NoArgs,
		RunE: onMachine(func(cmd *cobra.Command, machine *installer.Machine, _ []string) error {
			if prefix != "" {
				if err := machine.CopyTo(prefix); err != nil {
					return err
				}
				fmt.Println("Installed", machine.Program)
			}
			if cmd.Flags().Changed("user-data-dir") {
				if dataDir == "" {
					return errors.New("--user-data-dir is empty. Give the folder that the browser is started with")
				}
				if err := machine.InstallIn(dataDir); err != nil {
					return err
				}
				fmt.Println("Registered in", dataDir)
			} else {
				if err := machine.Install(); err != nil {
					return err
				}
				printBrowsers(machine.Browsers())
			}
			_, _ = control(cmd.Context(), wire.Upkeep, wire.None{}) // A running tray may have been replaced; none is fine too.
			fmt.Printf("\nNext:\n  1. Open chrome://extensions, turn on Developer mode, choose Load unpacked, and pick\n     %s\n  2. Add Pillion to your MCP client: pillion connect CLIENT\n", machine.Dir.Extension())
			return nil
		}),
	}
	cmd.Flags().StringVar(&dataDir, "user-data-dir", "", "register only for a browser that is started with this data `folder`")
	cmd.Flags().StringVar(&prefix, "prefix", "", "first copy the programs into this `folder`'s bin, with a menu entry")
	_ = errors.Join(cmd.MarkFlagDirname("user-data-dir"), cmd.MarkFlagDirname("prefix")) // They fail only for an unknown flag.
	return cmd
}

func printBrowsers(browsers []installer.Browser) {
	if len(browsers) == 0 {
		fmt.Println("No browser was found. Pillion registers with one as soon as it is installed.")
	}
	for _, browser := range browsers {
		if browser.Sandbox == "" {
			fmt.Println("Registered with", browser.Name)
		} else {
			fmt.Println(browser.Name, "cannot start a native host. Use the WebSocket: pillion remote on, then pillion pair browser")
		}
	}
}

func extensionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "extension",
		Short: "Print the folder to choose in the browser's Load unpacked",
		Args:  cobra.NoArgs,
		RunE: onMachine(func(_ *cobra.Command, machine *installer.Machine, _ []string) error {
			if err := machine.Unpack(); err != nil {
				return err
			}
			fmt.Println(machine.Dir.Extension())
			return nil
		}),
	}
}
