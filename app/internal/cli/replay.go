package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

func saveShortcutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "save NAME --session ID", Short: "Make a shortcut of the steps that a session took", Args: cobra.ExactArgs(1),
		Example: "  pillion shortcut save expenses --session call-cli --steps 3-9",
	}
	session := cmd.Flags().String("session", "", "the session's `ID`, as pillion history shows it")
	steps := cmd.Flags().String("steps", "", "only the steps `FROM-TO`, as pillion history numbers them")
	names := cmd.Flags().StringArray("name", nil, "call a parameter otherwise, as `OLD=NEW`")
	defaults := cmd.Flags().StringArray("default", nil, "a parameter's default, as `NAME=VALUE`")
	fixed := cmd.Flags().StringArray("set", nil, "write a value in a parameter's place, as `NAME=VALUE`")
	dryRun := cmd.Flags().Bool("dry-run", false, "show the shortcut, and save nothing")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		wanted := wire.Recording{Command: args[0], Session: *session, DryRun: *dryRun}
		if *session == "" {
			return errors.New("name the session with --session. `pillion history` shows their ids")
		} else if wanted.From, wanted.To, err = parseRange(*steps); err != nil {
			return err
		}
		if wanted.Edits, err = parseEdits(*names, *defaults, *fixed); err != nil {
			return err
		}
		made, err := control(cmd.Context(), wire.RecordShortcut, wanted)
		if err != nil {
			return err
		} else if *dryRun {
			return showShortcut(cmd.Context(), made.Shortcut)
		}
		run := "pillion shortcut run " + made.Shortcut.Command
		for _, p := range made.Shortcut.Parameters {
			if p.Default == nil && p.Optional {
				run += " [--set " + p.Name + "=VALUE]"
			} else if p.Default == nil {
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

// parseEdits takes a parameter by its old name or its new one.
func parseEdits(names, defaults, fixed []string) (edits []wire.ParameterEdit, _ error) {
	for kind, given := range [][]string{names, defaults, fixed} {
		pairs, err := parseValues(given)
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(pairs)) {
			at := slices.IndexFunc(edits, func(edit wire.ParameterEdit) bool { return kind > 0 && (edit.Name == name || edit.Parameter == name) })
			if at < 0 {
				at, edits = len(edits), append(edits, wire.ParameterEdit{Parameter: name})
			}
			if kind == 0 {
				edits[at].Name = pairs[name]
			} else {
				edits[at].Value, edits[at].Fixed = new(pairs[name]), kind == 2
			}
		}
	}
	return edits, nil
}
