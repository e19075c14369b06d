package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pillion/bridge/wire"
)

func init() { register(shortcutCommand) }

func shortcutCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "shortcut", Short: "Manage saved tasks"}
	cmd.AddCommand(addShortcutCommand(), saveShortcutCommand(), runShortcutCommand(), listShortcutsCommand(), showShortcutCommand(), resultsCommand(), &cobra.Command{
		Use: "remove COMMAND", Short: "Delete a shortcut, by command or id", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return order(cmd, wire.RemoveShortcut, wire.ShortcutChoice{Shortcut: args[0]}, "Removed.")
		},
	})
	return cmd
}

func addShortcutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "add COMMAND", Short: "Save a script, act steps, or a prompt for the model", Args: cobra.ExactArgs(1),
		Example: `  pillion shortcut add invoices --script invoices.js
  pillion shortcut add inbox --summary "Open unread mail" --steps '[{"go":"mail.example.com"},{"click":"Unread"}]'`,
	}
	var shortcut wire.Shortcut
	cmd.Flags().StringVar(&shortcut.Summary, "summary", "", "what it does, in a line")
	cmd.Flags().StringVar(&shortcut.Prompt, "prompt", "", "instructions for the model to follow")
	steps := cmd.Flags().String("steps", "", "a JSON array of act steps")
	script := cmd.Flags().String("script", "", "a JavaScript `FILE`, whose values are its parameters")
	cmd.Flags().StringArrayVar(&shortcut.Sites, "site", nil, "a `SITE` that the script may use, beside those that it names")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if shortcut.Command = args[0]; *script != "" {
			shortcut.Folder, _ = os.Getwd() // With none, it may use no file.
			if shortcut.Script, err = readScript(*script); err != nil {
				return err
			}
		} else if shortcut.Sites != nil {
			return errors.New("--site goes with --script")
		}
		if *steps != "" {
			if err := json.Unmarshal([]byte(*steps), &shortcut.Steps); err != nil {
				return fmt.Errorf(`--steps is not JSON (%w). Write an array such as '[{"go":"example.com"}]'`, err)
			}
		}
		saved, err := control(cmd.Context(), wire.SaveShortcut, shortcut)
		if err == nil {
			fmt.Printf("Saved %s as %s.\n", saved.Command, saved.ID)
			printScope(saved)
		}
		return err
	}
	return cmd
}

func printScope(shortcut wire.Shortcut) {
	if shortcut.Script != "" {
		fmt.Println("Sites:", oneLine(cmp.Or(strings.Join(shortcut.Sites, ", "), "none. The script names none; --site gives it one.")))
		fmt.Println("Folder:", oneLine(cmp.Or(shortcut.Folder, "none")))
	}
}

func listShortcutsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the shortcuts", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		all, err := control(cmd.Context(), wire.ListShortcuts, wire.None{})
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(all)
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		for _, shortcut := range all {
			fmt.Fprintf(table, "%s\t%s\t%s\n", shortcut.ID, printable(shortcut.Command), printable(shortcut.Summary))
		}
		if len(all) == 0 {
			fmt.Fprintln(table, "No shortcuts yet. Save one with `pillion shortcut add`.")
		}
		return table.Flush()
	}
	return cmd
}

func showShortcutCommand() *cobra.Command {
	return &cobra.Command{
		Use: "show COMMAND", Short: "Print a shortcut's parameters and steps", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			all, err := control(cmd.Context(), wire.ListShortcuts, wire.None{})
			at := slices.IndexFunc(all, func(s wire.Shortcut) bool {
				return s.ID == args[0] || strings.EqualFold(s.Command, strings.TrimPrefix(args[0], "/"))
			})
			if err != nil {
				return err
			} else if at < 0 {
				return fmt.Errorf("there is no shortcut %.80q. `pillion shortcut list` shows them", args[0])
			}
			return showShortcut(cmd.Context(), all[at])
		},
	}
}

func showShortcut(ctx context.Context, shortcut wire.Shortcut) error {
	fmt.Printf("%s: %s\n", oneLine(shortcut.Command), oneLine(shortcut.Summary))
	printScope(shortcut)
	for _, p := range shortcut.Parameters {
		line := "Parameter " + p.Name + ": " + string(cmp.Or(p.Kind, "text"))
		if p.Options != nil {
			line += " (" + strings.Join(p.Options, ", ") + ")"
		}
		if p.Default != nil {
			line += fmt.Sprintf(", by default %q", *p.Default)
		}
		fmt.Println(oneLine(line + map[bool]string{true: ", optional"}[p.Optional]))
	}
	if shortcut.Recorded == nil {
		printOutput("", shortcut.Prompt+string(shortcut.Steps)+shortcut.Script, nil, nil)
		return nil
	}
	sentences, err := control(ctx, wire.DescribeSteps, shortcut.Recorded)
	for i, sentence := range sentences {
		if step := shortcut.Recorded[i]; step.Text != "" && !strings.Contains(sentence, step.Text) {
			sentence += ": " + step.Text
		}
		fmt.Printf("%3d  %s\n", i+1, oneLine(sentence))
	}
	return err
}
