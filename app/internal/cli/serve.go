package cli

import (
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"pillion/bridge/home"
	"pillion/bridge/host"
	"pillion/bridge/remote"
	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

func init() { register(mcpCommand, hostCommand) }

// sessionFlags adds the flags that describe a session, and returns a function that reads them.
func sessionFlags(cmd *cobra.Command) func() (stub.Options, error) {
	input := cmd.Flags().String("input", "", "trusted or quiet (default: the browser profile's setting)")
	browser := cmd.Flags().String("browser", os.Getenv("PILLION_BROWSER"), "work in the browser of this name (or set PILLION_BROWSER)")
	address := cmd.Flags().String("remote", "", "reach the tray through its WebSocket at this loopback `address`; see pillion pair")
	return func() (stub.Options, error) {
		mode := wire.InputMode(*input)
		if mode != "" && mode != wire.InputTrusted && mode != wire.InputQuiet {
			return stub.Options{}, fmt.Errorf("--input is trusted or quiet, not %q", mode)
		}
		dir, err := home.Find()
		options := stub.Options{Dir: dir, Input: mode, Browser: *browser}
		if err == nil && cmd.Flags().Changed("remote") {
			options.Remote, err = remote.Dialer(dir, *address)
		}
		return options, err
	}
}

// keepHeapSmall suits the programs that only pass messages on, screenshots among them.
// It waits, because the first collection would hold up the start.
func keepHeapSmall() {
	time.AfterFunc(100*time.Millisecond, func() { debug.SetGCPercent(50) })
}

const (
	minReplyBytes, maxReplyBytes = 10_000, 5_000_000
	minClientTimeout             = 30 * time.Second
)

func mcpCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "mcp", Short: "Serve MCP on standard input and output; your client runs this", Args: cobra.NoArgs}
	tools := cmd.Flags().String("tools", "standard", "the tool set: standard, compact or all")
	replyBytes := cmd.Flags().Int("reply-bytes", 0, "keep replies within this many `bytes` (default: what the client is known to take)")
	timeout := cmd.Flags().Duration("client-timeout", 0, "how long the client waits for a call, such as 5m (default: what it is known to)")
	oneAgent := cmd.Flags().Bool("one-agent", false, "only one agent or program calls, so a call that names no tab gets the one last used")
	session := sessionFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options, err := session()
		switch {
		case err != nil:
			return err
		case cmd.Flags().Changed("reply-bytes") && (*replyBytes < minReplyBytes || *replyBytes > maxReplyBytes):
			return fmt.Errorf("--reply-bytes is from %d to %d, not %d", minReplyBytes, maxReplyBytes, *replyBytes)
		case cmd.Flags().Changed("client-timeout") && *timeout < minClientTimeout:
			return fmt.Errorf("--client-timeout is at least %v, not %v", minClientTimeout, *timeout)
		}
		options.Tools, options.ReplyBytes, options.ClientTimeout = *tools, *replyBytes, *timeout
		options.OneAgent, options.Getenv = *oneAgent, os.Getenv
		keepHeapSmall()
		return stub.Serve(cmd.Context(), options, os.Stdin, os.Stdout)
	}
	return cmd
}

func hostCommand() *cobra.Command {
	return &cobra.Command{
		Use: "host", Short: "Relay native messages; the browser runs this", Hidden: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := home.Find()
			if err != nil {
				return err
			}
			keepHeapSmall()
			return host.Run(cmd.Context(), dir, os.Stdin, os.Stdout)
		},
	}
}
