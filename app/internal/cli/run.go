package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
)

// maxCSV is a little over what the tray takes, so that it is the tray that refuses.
const maxCSV = 5 << 20

func runShortcutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "run NAME", Short: "Run a shortcut with no model; with --csv, once for each row", Args: cobra.ExactArgs(1),
		Long:    "Run a shortcut with no model. With --csv it runs once for each row, and goes on where an earlier run of those rows stopped.",
		Example: "  pillion shortcut run expenses --set amount=12.50\n  pillion shortcut run expenses --csv march.xlsx --dry-run",
	}
	var run wire.ShortcutRun
	sets := cmd.Flags().StringArray("set", nil, "a parameter's value, as `NAME=VALUE`")
	file := cmd.Flags().String("csv", "", "a CSV or xlsx `FILE` with a column for each parameter")
	cmd.Flags().IntVar(&run.FromRow, "from-row", 0, "leave out the rows before this `ROW`, where the first below the header is 1")
	cmd.Flags().BoolVar(&run.Again, "again", false, "also run the rows that are done")
	cmd.Flags().BoolVar(&run.DryRun, "dry-run", false, "show what would go where, and send nothing")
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
		run.Shortcut, run.Browser, run.Input = args[0], options.Browser, options.Input
		run.Folder, _ = os.Getwd() // A run with no folder is fine.
		if run.Values, err = parseValues(*sets); err == nil && cmd.Flags().Changed("csv") {
			run.CSV, err = readCSV(*file)
		}
		if err != nil {
			return err
		}
		return runShortcut(cmd.Context(), options.Dir, run)
	}
	return cmd
}

func runShortcut(ctx context.Context, dir home.Dir, run wire.ShortcutRun) error {
	conn, err := client.DialOrStart(ctx, dir)
	if err != nil {
		return err
	}
	routes, printer := wire.Routes{}, &rowPrinter{run: run}
	wire.ShortcutProgress.On(routes, printer.progress)
	peer, err := client.Greet(ctx, conn, wire.Hello{Role: wire.RoleControl, Command: true}, routes)
	if err != nil {
		return err
	}
	defer peer.Close()
	running, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	result, err := wire.RunShortcut.Call(running, peer, run)
	switch {
	case err != nil && running.Err() != nil:
		stop()
		peer.Close()
		return printer.interrupted(ctx)
	case wire.CodeOf(err) == wire.CodeLinkLost && run.CSV == nil:
		return errors.New("the tray stopped during the run: outcome unknown. Look at the tab and at `pillion history` before you run it again")
	case wire.CodeOf(err) == wire.CodeLinkLost:
		return errors.New("the tray stopped during the run. Run this again: it goes on from there, and names a row whose outcome is unknown")
	case err != nil:
		return errors.New(printable(err.Error()))
	case run.DryRun:
		return printer.preview(result)
	}
	return printer.end(result)
}

func parseValues(sets []string) (map[string]string, error) {
	values := map[string]string{}
	for _, set := range sets {
		name, value, found := strings.Cut(set, "=")
		if _, isTwice := values[name]; !found || isTwice {
			return nil, fmt.Errorf("give NAME=VALUE, once for each name, not %.60q", name)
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
