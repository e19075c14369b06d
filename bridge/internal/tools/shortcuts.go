package tools

import (
	"cmp"
	"fmt"

	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "shortcuts_list", Title: "List shortcuts", In: standard, Effects: policy.Read, Local: true,
	Description: "List the tasks that the person has saved as shortcuts.",
}, listShortcuts)

// listShortcutsArgs takes a tab, but has no use for it.
type listShortcutsArgs struct {
	TabID int `arg:"tabId" help:"Not needed."`
}

func listShortcuts(c *call, _ listShortcutsArgs) error {
	all, err := c.shortcuts.List()
	if err != nil {
		return err
	}
	var lines []string
	for _, shortcut := range all {
		kind := "steps"
		if shortcut.Steps == nil {
			kind = "prompt"
		}
		lines = append(lines, fmt.Sprintf("- %q (shortcutId %s, %s): %.300q", shortcut.Command, shortcut.ID, kind, shortcut.Summary))
	}
	c.out.List(lines)
	if len(all) == 0 {
		c.out.Say("The person has saved no shortcuts. They can add them in Settings, or with `pillion shortcut add`.")
	}
	return nil
}

var _ = define(Spec{
	Name: "shortcuts_execute", Title: "Run a shortcut", In: standard, Effects: anything, Long: true,
	Description: "Run a saved shortcut's steps in a tab, or get its prompt to follow.",
}, runShortcut)

type runShortcutArgs struct {
	namedTab
	ID      string `arg:"shortcutId" help:"Its id."`
	Command string `arg:"command" help:"Its command, in place of the id."`
}

func runShortcut(c *call, args runShortcutArgs) error {
	name := cmp.Or(args.ID, args.Command)
	if name == "" {
		return invalid("Give shortcutId or command. shortcuts_list shows them.")
	}
	shortcut, err := c.shortcuts.Get(name)
	if err != nil {
		return err
	}
	if shortcut.Steps == nil {
		// Half a prompt could be followed as if it were whole, and it cannot be paged.
		c.out.Raise(len(shortcut.Prompt))
		c.out.Say("The person's shortcut %q is a prompt. Follow it:\n%s", shortcut.Command, shortcut.Prompt)
		return nil
	}
	actions, err := readSteps(shortcut.Steps)
	if err != nil {
		return err
	}
	return c.act(actions, false)
}
