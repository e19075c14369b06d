package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pillion/bridge/history"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

func init() { register(historyCommand) }

func historyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "history [WORD...]", Short: "Show what sessions did, step by step; with words, an address or a day, only what holds them all",
		Example: "  pillion history shop.example 2026-03-31\n  pillion history --session call-cli --export run.html",
	}
	session := cmd.Flags().String("session", "", "only the session with this `ID`")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	export := cmd.Flags().String("export", "", "write it to this HTML `FILE`")
	wipe := cmd.Flags().Bool("clear", false, "delete the whole history")
	for _, other := range []string{"session", "json", "export"} {
		cmd.MarkFlagsMutuallyExclusive("clear", other)
	}
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		if *wipe && len(words) > 0 {
			return errors.New("--clear deletes the whole history, so it takes no words")
		} else if *wipe {
			return order(cmd, wire.ClearHistory, wire.None{}, "The history is cleared.")
		}
		dir, err := home.Find()
		if err != nil {
			return err
		}
		// A running tray writes what is waiting before it answers. The files can be read without one.
		settings, trayErr := control(cmd.Context(), wire.GetHistorySettings, wire.None{})
		reader := history.Reader{Dir: dir}
		entries, err := readHistory(reader, *session, strings.Join(words, " "))
		switch {
		case err != nil:
			return err
		case *export != "":
			return exportHistory(*export, reader.Export(entries))
		case *asJSON:
			return printJSON(entries)
		}
		if printHistory(entries); trayErr == nil && !settings.On {
			fmt.Println("The history is turned off, so nothing new is kept.")
		}
		return nil
	}
	return cmd
}

func readHistory(reader history.Reader, session, search string) ([]wire.HistoryEntry, error) {
	query := wire.HistoryQuery{Search: search}
	if session != "" && search == "" {
		return reader.Session(session)
	} else if session != "" {
		query.Session = &session
	}
	page, err := reader.Entries(query)
	slices.Reverse(page.Entries)
	return page.Entries, err
}

func exportHistory(path string, page []byte) error {
	if !strings.HasSuffix(strings.ToLower(path), ".html") && !strings.HasSuffix(strings.ToLower(path), ".htm") {
		return fmt.Errorf("--export writes a web page, so its name must end in .html, and %q does not", path)
	}
	if err := home.WriteFile(path, page, 0o600); err != nil {
		return fmt.Errorf("cannot write %s (%w). Check its folder and the free disk space", path, errors.Unwrap(err))
	}
	fmt.Println("Wrote", path)
	return nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

func printHistory(entries []wire.HistoryEntry) {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for i, run := range history.BySession(entries) {
		if i > 0 {
			fmt.Fprintln(out)
		}
		last := run[len(run)-1]
		fmt.Fprintln(out, oneLine(strings.TrimSuffix(history.Title(last)+", session "+last.Session, ", session ")))
		for _, e := range run {
			site := ""
			if !strings.Contains(e.Text, e.Site) {
				site = "  (" + e.Site + ")"
			}
			fmt.Fprintf(out, "%4s  %s  %-7s  %s%s\n", history.StepNumber(e), e.Time.Local().Format(time.DateTime), oneLine(string(e.Result)), oneLine(e.Text), printable(site))
		}
	}
	if len(entries) == 0 {
		fmt.Fprintln(out, "The history has nothing to show.")
	}
}
