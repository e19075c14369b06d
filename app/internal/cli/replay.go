package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pillion/bridge/client"
	"pillion/bridge/wire"
)

func saveShortcutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "save NAME --session ID", Short: "Make a shortcut of the steps that a session took", Args: cobra.ExactArgs(1),
		Example: "  pillion shortcut save expenses --session call-cli --steps 3-9",
	}
	session := cmd.Flags().String("session", "", "the session's `ID`, as pillion history shows it")
	steps := cmd.Flags().String("steps", "", "only the steps `FROM-TO`, as pillion history numbers them")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		wanted := wire.Recording{Command: args[0], Session: *session}
		if *session == "" {
			return errors.New("name the session with --session. `pillion history` shows their ids")
		} else if wanted.From, wanted.To, err = parseRange(*steps); err != nil {
			return err
		}
		made, err := control(cmd.Context(), wire.RecordShortcut, wanted)
		if err != nil {
			return err
		}
		run := "pillion shortcut run " + made.Shortcut.Command
		for _, p := range made.Shortcut.Parameters {
			if p.Default == nil {
				run += " --set " + p.Name + "=VALUE"
			} else {
				run += " [--set " + p.Name + "=" + *p.Default + "]"
			}
		}
		fmt.Printf("Saved %s as %s: %s.\n", made.Shortcut.Command, made.Shortcut.ID, oneLine(made.Shortcut.Summary))
		for _, note := range made.Notes {
			fmt.Println(oneLine(note))
		}
		fmt.Println("Run it with:", oneLine(run))
		return nil
	}
	return cmd
}

func parseRange(text string) (from, to int, _ error) {
	if text == "" {
		return 0, 0, nil
	}
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	from, fromErr := strconv.Atoi(strings.TrimSpace(first))
	to, toErr := strconv.Atoi(strings.TrimSpace(last))
	if fromErr != nil || toErr != nil || from < 1 || to < from {
		return 0, 0, fmt.Errorf("--steps takes a first and a last step, such as 3-9, not %.40q", text)
	}
	return from, to, nil
}

// maxCSV is a little over what the tray takes, so that it is the tray that refuses.
const maxCSV = 5 << 20

func runShortcutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "run NAME", Short: "Run a shortcut with no model; with --csv, once for each row", Args: cobra.ExactArgs(1),
		Example: "  pillion shortcut run expenses --set amount=12.50\n  pillion shortcut run expenses --csv march.csv",
	}
	sets := cmd.Flags().StringArray("set", nil, "a parameter's value, as `NAME=VALUE`")
	file := cmd.Flags().String("csv", "", "a `FILE` with a column for each parameter")
	from := cmd.Flags().Int("from-row", 1, "begin at this `ROW` of the file, where the first below the header is 1")
	session := sessionFlags(cmd)
	cmd.Flags().Lookup("remote").Hidden = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("remote") {
			return errors.New("a paired program cannot use this command. Call shortcuts_execute with `pillion call --remote` instead")
		}
		options, err := session()
		if err != nil {
			return err
		}
		run := wire.ShortcutRun{Shortcut: args[0], FromRow: *from, Browser: options.Browser, Input: options.Input}
		run.Folder, _ = os.Getwd() // A run with no folder is fine.
		if run.Values, err = parseValues(*sets); err == nil && cmd.Flags().Changed("csv") {
			run.CSV, err = readCSV(*file)
		}
		if err != nil {
			return err
		}
		conn, err := client.DialOrStart(cmd.Context(), options.Dir)
		if err != nil {
			return err
		}
		routes, done := wire.Routes{}, *from-1
		wire.ShortcutRowDone.On(routes, func(row wire.RowResult) { done = row.Row; printDone(row) })
		peer, err := client.Greet(cmd.Context(), conn, wire.Hello{Role: wire.RoleControl, Command: true}, routes)
		if err != nil {
			return err
		}
		defer peer.Close()
		last, err := wire.RunShortcut.Call(cmd.Context(), peer, run)
		if wire.CodeOf(err) == wire.CodeLinkLost {
			return fmt.Errorf("the tray stopped during %s: outcome unknown. Look at the tab and at `pillion history` before you run it again", rowName(run, done+1))
		} else if err != nil {
			return errors.New(printable(err.Error()))
		}
		return reportLast(run, last)
	}
	return cmd
}

func rowName(run wire.ShortcutRun, row int) string {
	if run.CSV == nil {
		return "the run"
	}
	return fmt.Sprint("row ", row)
}

func parseValues(sets []string) (map[string]string, error) {
	values := map[string]string{}
	for _, set := range sets {
		name, value, found := strings.Cut(set, "=")
		if _, isTwice := values[name]; !found || isTwice {
			return nil, fmt.Errorf("--set takes NAME=VALUE, once for each name, not %.60q", name)
		}
		values[name] = value
	}
	return values, nil
}

func readCSV(path string) (*[]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w. Check the path after --csv", err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxCSV))
	return &content, err
}

func printDone(row wire.RowResult) { fmt.Printf("Row %d of %d: done.\n", row.Row, row.Rows) }

func reportLast(run wire.ShortcutRun, last wire.RowResult) error {
	switch {
	case last.Stopped == "" && run.CSV == nil:
		fmt.Println("Done.")
		return nil
	case last.Stopped == "":
		printDone(last)
		return nil
	case run.CSV != nil:
		fmt.Fprintf(os.Stderr, "Row %d of %d (line %d): ", last.Row, last.Rows, last.Line)
	}
	fmt.Fprintf(os.Stderr, "%s\nAny tab is left in Pillion's window. See what was done with: pillion history --session %s\n", oneLine(last.Stopped), last.Session)
	switch {
	case run.CSV == nil:
	case !last.MayHaveLanded:
		fmt.Fprintf(os.Stderr, "No later row was run. To go on, run this again with --from-row %d.\n", last.Row)
	case last.Row == last.Rows:
		fmt.Fprintf(os.Stderr, "Check whether the site took this row. If it did not, run this again with --from-row %d.\n", last.Row)
	default:
		fmt.Fprintf(os.Stderr, "No later row was run. Check whether the site took this one. To go on, run this again with --from-row %d if it did not, or --from-row %d if it did.\n", last.Row, last.Row+1)
	}
	return exitCode(1)
}
