// Package cli holds the commands of the pillion program. Each file registers its own.
package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

var commands []func() *cobra.Command

func register(constructors ...func() *cobra.Command) { commands = append(commands, constructors...) }

// exitCode ends the program with no further message.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "pillion",
		Short:         "Let an MCP client drive your own browser, without taking your focus",
		Version:       wire.Version,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w. See %s --help", err, cmd.CommandPath())
	})
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

// Main runs the command line and returns the exit code.
func Main() int {
	root := rootCommand()
	// A browser starts its native host with the extension's origin as the first argument.
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], "chrome-extension://") {
		root.SetArgs([]string{"host"})
	}
	switch err := root.Execute().(type) { //nolint:errorlint // exitCode is never wrapped.
	case nil:
		return 0
	case exitCode:
		return int(err)
	default:
		fmt.Fprintln(os.Stderr, "pillion:", err)
		return 1
	}
}

// control sends one request to the running tray.
func control[P, R any](ctx context.Context, method wire.Method[P, R], params P) (result R, err error) {
	dir, err := home.Find()
	if err != nil {
		return result, err
	}
	peer, err := client.Command(ctx, dir, confirmations())
	if err != nil {
		return result, err
	}
	defer peer.Close()
	return method.Call(ctx, peer, params)
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
