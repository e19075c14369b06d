package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

func init() {
	register(statusCommand, pauseCommand, resumeCommand, useCommand, lockCommand, quitCommand)
}

func statusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status", Short: "Show the browsers and sessions; exit 1 if the tray is not running", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		state, err := control(cmd.Context(), wire.GetState, wire.None{})
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(state)
		}
		return printStatus(state)
	}
	return cmd
}

func printStatus(state wire.State) error {
	mode := "running"
	if state.Paused {
		mode = "paused"
		if !state.PausedUntil.IsZero() {
			mode += " until " + state.PausedUntil.Local().Format("15:04")
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Pillion %s is %s.\n", state.Version, mode)
	for _, warning := range state.Warnings {
		fmt.Fprintf(table, "Warning: %s %s\n", printable(warning.Cause), printable(warning.Fix))
	}
	fmt.Fprintln(table, "\nBrowsers:")
	for _, browser := range state.Browsers {
		note := ""
		if browser.Paused {
			note = "paused from the debugging bar"
		} else if state.Lock.On && state.Lock.Holder == browser.ID {
			note = "holds the lock"
		}
		fmt.Fprintf(table, "  %s\t%s\t%s input\t%s\n", printable(browser.Name), browser.State, browser.Input, note)
	}
	if len(state.Browsers) == 0 {
		fmt.Fprintln(table, "  none yet: load the folder that `pillion extension` prints at chrome://extensions")
	}
	fmt.Fprintln(table, "\nSessions:")
	for _, session := range state.Sessions {
		fmt.Fprintf(table, "  %s\t%s\t%s\t%d tabs\t%d calls\n", printable(session.ID), printable(session.Client), printable(session.Folder), len(session.Tabs), session.Calls)
	}
	if len(state.Sessions) == 0 {
		fmt.Fprintln(table, "  none")
	}
	return table.Flush()
}

// printable keeps a page's or a client's text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// order sends one control request, and confirms it in a line.
func order[P any](cmd *cobra.Command, method wire.Method[P, wire.None], params P, done string) error {
	if _, err := control(cmd.Context(), method, params); err != nil {
		return err
	}
	fmt.Println(done)
	return nil
}

func pauseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pause", Short: "Stop every session until you resume", Args: cobra.NoArgs}
	minutes := cmd.Flags().Int("minutes", 0, "resume by itself after this long")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return order(cmd, wire.Pause, wire.PauseRequest{Minutes: *minutes}, "Paused.")
	}
	return cmd
}

func resumeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "resume", Short: "Let sessions work again", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return order(cmd, wire.Resume, wire.PauseRequest{}, "Resumed.")
		},
	}
}

func useCommand() *cobra.Command {
	return &cobra.Command{
		Use: "use BROWSER", Short: "Hand the single-connection lock to a browser, by name or id", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return order(cmd, wire.UseBrowser, wire.BrowserChoice{Browser: args[0]}, fmt.Sprintf("Sessions now use %s.", printable(args[0])))
		},
	}
}

func lockCommand() *cobra.Command {
	return &cobra.Command{
		Use: "lock on|off", Short: "Let one browser serve sessions (on), or every enabled one (off)",
		ValidArgs: []string{"on", "off"}, Args: cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			return order(cmd, wire.SetLock, wire.Switch{On: args[0] == "on"}, "The single-connection lock is "+args[0]+".")
		},
	}
}

func quitCommand() *cobra.Command {
	return &cobra.Command{
		Use: "quit", Short: "Quit the tray; nothing starts it until you do, or until you next log in", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := control(cmd.Context(), wire.Quit, wire.None{}); err != nil {
				return err
			}
			// A script may start a new tray in its next line.
			for deadline := time.Now().Add(5 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
				if _, err := control(cmd.Context(), wire.GetState, wire.None{}); wire.CodeOf(err) == wire.CodeNoTray {
					break
				}
			}
			fmt.Println("Pillion has quit.")
			return nil
		},
	}
}
