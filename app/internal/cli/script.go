package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

func init() { register(scriptCommand) }

func scriptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "script FILE",
		Short:   "Run a script and print its result",
		Long:    "Run a script as run_script does, and print its result. With - it is read from standard input.",
		Example: "  pillion script prices.js --set shop=example.com",
		Args:    cobra.ExactArgs(1),
	}
	sets := cmd.Flags().StringArray("set", nil, "one of its values, as `NAME=VALUE`")
	timeout := cmd.Flags().Duration("timeout", 0, "stop it after this `TIME` (20m by default, 2h at most)")
	session := sessionFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := session()
		if err != nil {
			return err
		}
		given := map[string]any{}
		if given["values"], err = parseValues(*sets); err != nil {
			return err
		}
		if given["script"], err = readScript(args[0]); err != nil {
			return err
		}
		if *timeout != 0 {
			given["timeout"] = timeout.Seconds()
		}
		call := wire.ToolCall{Name: "run_script", Client: "pillion script"}
		call.Arguments, _ = json.Marshal(given) // Texts and a number always encode.
		options.OneAgent = true
		link := stub.NewLink(options)
		defer link.Close()
		result := link.Call(cmd.Context(), call)
		if printReply(result); result.IsError {
			return exitCode(1)
		}
		return nil
	}
	return cmd
}

func readScript(path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return "", fmt.Errorf("%w. Give the path of a JavaScript file", err)
		}
		defer file.Close()
	}
	// The tray refuses what is over its limit, which is lower.
	content, err := io.ReadAll(io.LimitReader(file, 1<<20))
	return strings.TrimPrefix(string(content), "\uFEFF"), err
}
