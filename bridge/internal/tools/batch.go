package tools

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/catalog"
)

func init() {
	handlers["browser_batch"] = batch
	handlers["shortcuts_list"] = listShortcuts
	handlers["shortcuts_execute"] = runShortcut
}

func batch(c *call) error {
	ctx, tool, actions := c.ctx, c.tool, catalog.List[catalog.Args](c.args, "actions")
	defer func() { c.tool = tool }()
	for i, item := range actions {
		// Clients show tools to models with a prefix, such as mcp__pillion__find.
		name := strings.ToLower(strings.TrimSpace(item.Text("name")))
		if at := strings.LastIndex(name, "__"); at >= 0 {
			name = name[at+2:]
		}
		input, _ := item["input"].(catalog.Args)
		label := fmt.Sprintf("%.40s", name)
		if verb := strings.ToLower(input.Text("action")); verb != "" {
			label += fmt.Sprintf(":%.40s", verb)
		}
		c.out.Prefix("[" + label + "] ")
		c.failure = func(err error) string {
			c.out.Prefix("")
			return fmt.Sprintf("actions[%d] (%s) failed: %v (%d completed, %d remaining)", i, label, err, i, len(actions)-i-1)
		}
		err := invalid("Batches do not nest. List its actions in this one.")
		if name != tool.Name {
			err = c.run(ctx, name, func(tool catalog.Tool) (catalog.Args, []string, error) { return tool.Check(input) })
		}
		if err != nil {
			if c.failure != nil {
				c.sayFailure(err)
			}
			return said{err}
		}
	}
	c.failure = nil
	return nil
}

func listShortcuts(c *call) error {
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

func runShortcut(c *call) error {
	name := c.args.Text("shortcutId")
	if name == "" {
		name = c.args.Text("command")
	}
	if name == "" {
		return invalid("Give shortcutId or command. shortcuts_list shows them.")
	}
	shortcut, err := c.shortcuts.Get(name)
	if err != nil {
		return err
	}
	if shortcut.Steps != nil {
		return c.act(string(shortcut.Steps))
	}
	c.out.Say("The person's shortcut %q is a prompt. Follow it:\n%s", shortcut.Command, shortcut.Prompt)
	return nil
}
