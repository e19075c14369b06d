package cli

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

// rowPrinter tells of a run's rows.
type rowPrinter struct {
	run wire.ShortcutRun
	// count is that of the file's rows.
	count int
}

func (p *rowPrinter) progress(told wire.RunResult) {
	switch {
	case p.run.CSV == nil:
	case told.Session != "":
		p.count = len(told.Rows)
		printRemarks(told)
	default:
		row := told.Rows[0]
		fmt.Printf("Row %d of %d: done%s.\n", row.Row, p.count, withWarnings(row.Warnings))
		printOutput("  ", row.Output, row.Files, row.Warnings)
	}
}

// printOutput prints what a script gave, and the files of a run.
func printOutput(indent, output string, files, warnings []string) {
	for line := range strings.Lines(output) {
		fmt.Println(indent + printable(strings.TrimSuffix(line, "\n")))
	}
	for _, path := range files {
		fmt.Println(indent + "Saved " + oneLine(path))
	}
	for _, warning := range warnings {
		fmt.Println(indent + "Warning: " + oneLine(warning))
	}
}

func withWarnings(warnings []string) string {
	if len(warnings) == 0 {
		return ""
	}
	return ", with warnings"
}

func rowsIn(state wire.RowState, rows []wire.RowResult) []wire.RowResult {
	return slices.DeleteFunc(slices.Clone(rows), func(row wire.RowResult) bool { return row.State != state })
}

// printRemarks names what of a file will not be sent.
func printRemarks(result wire.RunResult) {
	var unused []string
	for _, column := range result.Columns {
		if column.Parameter == "" {
			unused = append(unused, oneLine(column.Name))
		}
	}
	if unused != nil {
		fmt.Println("Columns that are not used:", strings.Join(unused, ", "))
	}
	for _, note := range result.Notes {
		fmt.Println(note)
	}
	if done := rowsIn(wire.RowDone, result.Rows); len(done) > 0 {
		fmt.Printf("%d of %d rows were done before, the last on %s, and are not sent again. --again sends them too.\n",
			len(done), len(result.Rows), done[len(done)-1].Time.Local().Format("2006-01-02 15:04"))
	}
	if skipped := rowsIn(wire.RowSkipped, result.Rows); len(skipped) > 0 {
		fmt.Printf("%d of %d rows are left out, by --from-row. --from-row %d takes them in.\n", len(skipped), len(result.Rows), skipped[0].Row)
	}
}

func (p *rowPrinter) preview(result wire.RunResult) error {
	printRemarks(result)
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	cells := func(first string, rest []string) {
		for _, cell := range rest {
			first += "\t" + strings.ReplaceAll(oneLine(cell), "\t", " ")
		}
		fmt.Fprintln(table, first)
	}
	cells("Row\tLine\tState", result.Fields)
	for _, row := range result.Rows {
		cells(fmt.Sprintf("%d\t%d\t%s", row.Row, row.Line, row.State), row.Values)
	}
	fmt.Fprintln(table, "Nothing was sent.")
	return table.Flush()
}

func (p *rowPrinter) end(result wire.RunResult) error {
	last := slices.IndexFunc(result.Rows, func(row wire.RowResult) bool { return row.IsNew && row.State != wire.RowDone })
	if p.run.CSV == nil || last >= 0 {
		row := result.Rows[max(last, 0)]
		printOutput("", row.Output, row.Files, row.Warnings)
	}
	if last >= 0 {
		row := result.Rows[last]
		if p.run.CSV != nil {
			fmt.Fprintf(os.Stderr, "Row %d of %d (line %d): ", row.Row, len(result.Rows), row.Line)
		}
		fmt.Fprintf(os.Stderr, "%s\nAny tab is left in Pillion's window. See what was done with: pillion history --session %s\n", oneLine(row.Stopped), result.Session)
	}
	if p.run.CSV == nil && last < 0 {
		fmt.Printf("Done%s.\n", withWarnings(result.Rows[0].Warnings))
		return nil
	} else if p.run.CSV == nil || sayWhatIsLeft(result.Rows) {
		return exitCode(1)
	}
	return nil
}

// sayWhatIsLeft reports whether anything is.
func sayWhatIsLeft(rows []wire.RowResult) bool {
	unknown, left := rowsIn(wire.RowUnknown, rows), len(rowsIn(wire.RowPending, rows))+len(rowsIn(wire.RowStopped, rows))
	if left > 0 {
		fmt.Fprintf(os.Stderr, "%d of %d rows were not sent. To go on with those, run this again, with a corrected file if need be.\n", left, len(rows))
	}
	for _, row := range unknown {
		fmt.Fprintf(os.Stderr, "Row %d (line %d) may have reached the site, and is not sent again by itself. Check the site, then run this with --from-row %d if it did not, or --from-row %d if it did.\n",
			row.Row, row.Line, row.Row, row.Row+1)
	}
	return left+len(unknown) > 0
}

// interrupted asks the tray, since only that knows what became of the row that was under way.
func (p *rowPrinter) interrupted(ctx context.Context) error {
	if p.run.CSV == nil || p.run.DryRun {
		return errors.New("the run was stopped: outcome unknown. Look at the tab and at `pillion history` before you run it again")
	}
	rows, err := control(ctx, wire.ListRowResults, wire.ShortcutChoice{Shortcut: p.run.Shortcut})
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Stopped, with %d of %d rows done.\n", len(rowsIn(wire.RowDone, rows)), len(rows))
	sayWhatIsLeft(rows)
	return exitCode(1)
}

func resultsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "results NAME", Short: "Print what became of each row of a shortcut's last file, as CSV", Args: cobra.ExactArgs(1),
		Example: "  pillion shortcut results expenses > results.csv",
		RunE: func(cmd *cobra.Command, args []string) error {
			rows, err := control(cmd.Context(), wire.ListRowResults, wire.ShortcutChoice{Shortcut: args[0]})
			if err != nil {
				return err
			} else if len(rows) == 0 {
				return errors.New("that shortcut has not been run with a file")
			}
			return csv.NewWriter(os.Stdout).WriteAll(wire.ResultTable(rows))
		},
	}
}
