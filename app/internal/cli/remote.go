package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pillion/bridge/home"
	"pillion/bridge/remote"
	"pillion/bridge/wire"
)

func init() { register(remoteCommand, pairCommand) }

func remoteCommand() *cobra.Command {
	var port int
	var asJSON bool
	cmd := &cobra.Command{
		Use:       "remote [on|off]",
		Short:     "Show the loopback WebSocket and its pairings, or turn it on or off",
		ValidArgs: []string{"on", "off"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), onOrOff),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var state wire.Remote
			switch {
			case len(args) == 1:
				state, err = control(cmd.Context(), wire.SetRemote, wire.RemoteSwitch{On: args[0] == "on", Port: port})
			case port != 0:
				err = errors.New("--port goes with on: pillion remote on --port N")
			default:
				state, err = control(cmd.Context(), wire.GetRemote, wire.None{})
			}
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(state)
			}
			return printRemote(state)
		},
	}
	cmd.Flags().IntVar(&port, "port", 0, "listen on this port of 127.0.0.1 from now on")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printRemote(state wire.Remote) error {
	if state.On {
		fmt.Printf("The WebSocket is on, at 127.0.0.1:%d.\n", state.Port)
	} else {
		fmt.Println("The WebSocket is off.")
	}
	if state.Problem != "" {
		fmt.Println(state.Problem)
	}
	if len(state.Pairings) == 0 {
		return nil
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nID\tNAME\tKIND\tSECRET IN\tCONNECTED")
	for _, pairing := range state.Pairings {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%t\n", pairing.ID, pairing.Name, pairing.Kind, secretPlace(pairing.InFile), pairing.Connected)
	}
	return table.Flush()
}

func secretPlace(inFile bool) string {
	if inFile {
		return "a private file"
	}
	return "the keyring"
}

func pairCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "pair", Short: "Let a browser or a stub use the WebSocket",
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to do: pillion pair browser, stub, accept or revoke")
		},
	}
	cmd.AddCommand(
		newPairingCommand(wire.PairingBrowser, "Make a code for a browser that cannot start a native host",
			"Paste it into the extension's options (right-click its icon, then Options). It will connect to %s."),
		newPairingCommand(wire.PairingStub, "Make a code for a stub in WSL, a container or an SSH session",
			"Give it to pillion pair accept there, and have the MCP client run: pillion mcp --remote %s"),
		&cobra.Command{Use: "accept", Short: "Read a code from standard input, for pillion mcp --remote", Args: noCodeArgument, RunE: acceptPairing},
		&cobra.Command{
			Use: "revoke ID|NAME", Short: "End a pairing, at once", Args: cobra.ExactArgs(1),
			RunE: func(cmd *cobra.Command, args []string) error {
				_, err := control(cmd.Context(), wire.RevokePairing, wire.PairingChoice{Pairing: args[0]})
				return err
			},
		},
	)
	return cmd
}

func newPairingCommand(kind wire.PairingKind, short, next string) *cobra.Command {
	return &cobra.Command{
		Use: string(kind) + " [NAME]", Short: short, Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			made, err := control(cmd.Context(), wire.AddPairing, wire.PairingRequest{Kind: kind, Name: append(args, "")[0]})
			if err != nil {
				return err
			}
			// The code stands alone on standard output, for a pipe.
			fmt.Println(made.Code)
			fmt.Fprintf(os.Stderr, "This code is shown once, and kept in %s.\n"+next+"\n", secretPlace(made.Pairing.InFile), made.Address)
			return nil
		},
	}
}

func noCodeArgument(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return errors.New("give the code on standard input: other users can see a command's arguments")
	}
	return nil
}

func acceptPairing(*cobra.Command, []string) error {
	dir, err := home.Find()
	if err != nil {
		return err
	}
	if info, err := os.Stdin.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		fmt.Fprint(os.Stderr, "Pairing code: ")
	}
	line, _ := bufio.NewReader(io.LimitReader(os.Stdin, 1024)).ReadString('\n') // A short read is not a code.
	code, err := remote.ParseCode(line)
	if err != nil {
		return err
	}
	inFile, err := remote.Accept(dir, code)
	if err == nil {
		fmt.Printf("The code is kept in %s.\n", secretPlace(inFile))
	}
	return err
}
