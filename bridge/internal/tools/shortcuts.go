package tools

import (
	"cmp"

	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "shortcuts_list", In: standard, Effects: policy.Read,
	Description: "List the tasks that the person has saved as shortcuts.",
}, listShortcuts)

// listShortcutsArgs takes a tab, but has no use for it.
type listShortcutsArgs struct {
	TabID int `arg:"tabId,required" help:"A tab of this session, from tabs_context_mcp."`
}

func listShortcuts(c *call, _ listShortcutsArgs) error {
	all, err := c.shortcuts.List()
	if err != nil {
		return err
	}
	for i, shortcut := range all {
		if c.out.Room() == 0 {
			c.out.Say("… and %d more.", len(all)-i)
			break
		}
		kind := "steps"
		if shortcut.Steps == nil {
			kind = "prompt"
		}
		c.out.Say("- %q (shortcutId %s, %s): %.300q", shortcut.Command, shortcut.ID, kind, shortcut.Summary)
	}
	if len(all) == 0 {
		c.out.Say("The person has saved no shortcuts. They can add them in Settings, or with `pillion shortcut add`.")
	}
	return nil
}

var _ = define(Spec{
	Name: "shortcuts_execute", In: standard, Effects: anything, Long: true,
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
		c.out.Say("The person's shortcut %q is a prompt. Follow it:\n%s", shortcut.Command, shortcut.Prompt)
		return nil
	}
	actions, err := readSteps(shortcut.Steps)
	if err != nil {
		return err
	}
	return c.act(actions, false)
}
