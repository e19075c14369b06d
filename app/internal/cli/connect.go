package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pillion/installer"
)

func init() { register(connectCommand, disconnectCommand, autostartCommand) }

func connectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:       "connect [CLIENT]",
		Short:     "Add Pillion to an MCP client, or list the clients",
		Long:      "Add Pillion to an MCP client: " + strings.Join(installer.ClientIDs(), ", ") + ".\nWith no CLIENT, list them.",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: installer.ClientIDs(),
	}
	allow := cmd.Flags().Bool("allow", false, "also have the client run Pillion's tools without asking; --allow=false undoes that")
	cmd.RunE = onMachine(func(cmd *cobra.Command, machine *installer.Machine, args []string) error {
		isChosen := cmd.Flags().Changed("allow")
		if len(args) == 0 && isChosen {
			return fmt.Errorf("name the client that --allow is for: %s", strings.Join(installer.ClientIDs(), ", "))
		} else if len(args) == 0 {
			return printClients(machine.Clients())
		}
		client, err := machine.Connect(args[0])
		if err != nil {
			return err
		}
		fmt.Printf("Pillion is in %s. Restart %s to use it.\n", client.File, client.Name)
		if !isChosen && (!client.HasRule || client.Allowed || !offerRule(client)) {
			return nil
		} else if !client.HasRule && client.State == installer.ClientConnected {
			fmt.Printf("Pillion has no rule to add to %s. If it asks before each call, allow Pillion's tools there.\n", client.Name)
			return nil
		}
		if client, err = machine.Allow(client.ID, *allow || !isChosen); err == nil {
			fmt.Printf("%s will %s before each call. Your rules in Pillion still hold.\n", client.Name, map[bool]string{true: "not ask", false: "ask"}[client.Allowed])
		}
		return err
	})
	return cmd
}

// offerRule reports whether the person, at a terminal, wants the client's allow rule.
func offerRule(client installer.Client) bool {
	fmt.Printf("%s will ask you before each of Pillion's calls, and cannot use it where nobody is there to ask.\n", client.Name)
	if !hasTerminal() {
		fmt.Printf("To let it use Pillion without asking, run: pillion connect %s --allow\n", client.ID)
		return false
	}
	return askYesOrNo("Let it use Pillion without asking")
}

func printClients(clients []installer.Client) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CLIENT\tSTATE\tFILE")
	for _, client := range clients {
		state := string(client.State)
		if !client.Found {
			state = "not found"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", client.ID, state, client.File)
	}
	return table.Flush()
}

func disconnectCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "disconnect CLIENT",
		Short:     "Remove Pillion from an MCP client",
		ValidArgs: installer.ClientIDs(),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one client: %s", strings.Join(installer.ClientIDs(), ", "))
			}
			return nil
		},
		RunE: onMachine(func(_ *cobra.Command, machine *installer.Machine, args []string) error {
			client, err := machine.Disconnect(args[0])
			if err == nil {
				fmt.Printf("Pillion is no longer in %s.\n", client.File)
			}
			return err
		}),
	}
}

func autostartCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "autostart [on|off]",
		Short:     "Show or set whether Pillion starts at login",
		ValidArgs: []string{"on", "off"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), onOrOff),
		RunE: onMachine(func(_ *cobra.Command, machine *installer.Machine, args []string) error {
			if len(args) == 1 {
				if err := machine.SetStartAtLogin(args[0] == "on"); err != nil {
					return err
				}
			}
			fmt.Println(map[bool]string{true: "on", false: "off"}[machine.StartsAtLogin()])
			return nil
		}),
	}
}

func onOrOff(_ *cobra.Command, args []string) error {
	if len(args) == 1 && args[0] != "on" && args[0] != "off" {
		return fmt.Errorf("%.80q is neither on nor off", args[0])
	}
	return nil
}
