package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

func init() { register(callCommand) }

func callCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "call TOOL [JSON]",
		Short:   "Call one tool and print its reply",
		Long:    "Call one tool and print its reply. Calls with the same --session share their tabs and approvals.",
		Example: `  pillion call open '{"url":"example.com"}'` + "\n" + `  pillion call read '{"text":true}'`,
		Args:    cobra.RangeArgs(1, 2),
	}
	name := cmd.Flags().String("session", "", "the session to call in (default: that of the agent's conversation, or cli)")
	asJSON := cmd.Flags().Bool("json", false, "print the whole reply as JSON, images included")
	session := sessionFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := session()
		if err != nil {
			return err
		}
		call := wire.ToolCall{Name: args[0], Client: "pillion call"}
		if len(args) == 2 {
			if err := json.Unmarshal([]byte(args[1]), &call.Arguments); err != nil {
				return fmt.Errorf(`the arguments are not JSON (%w). Write an object in single quotes, such as '{"url":"example.com"}'`, err)
			}
		}
		conversation, isShared := stub.InShell(os.Getenv)
		options.Session, options.OneAgent = "call-"+cmp.Or(*name, conversation, "cli"), *name != "" || !isShared
		link := stub.NewLink(options)
		defer link.Close()
		result := link.Call(cmd.Context(), call)
		if *asJSON {
			err = printJSON(result)
		} else {
			printReply(result)
		}
		if result.IsError {
			return exitCode(1)
		}
		return err
	}
	return cmd
}

func printReply(result wire.ToolResult) {
	out := os.Stdout
	if result.IsError {
		out = os.Stderr
	}
	for _, block := range result.Content {
		if block.Image != "" {
			block.Text = fmt.Sprintf("[%s, %d KB; use --json or save_to_disk to get it]", block.MIMEType, len(block.Image)*3/4/1000)
		}
		fmt.Fprintln(out, printable(block.Text))
	}
}
