package tools

import (
	"cmp"
	"encoding/json"
	"fmt"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "shortcuts_list", Title: "List shortcuts", In: standard, Effects: policy.Read, Local: true,
	Description: "List the person's saved tasks.",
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
		if shortcut.Steps == nil && shortcut.Recorded == nil {
			kind = "prompt"
		} else if parameters := shortcut.Parameters; parameters != nil {
			kind += "; values: " + shortcuts.NamesOf(parameters)
		}
		lines = append(lines, fmt.Sprintf("- %q (shortcutId %s, %s): %.300q", shortcut.Command, shortcut.ID, kind, shortcut.Summary))
	}
	c.out.List(lines)
	if len(all) == 0 {
		c.out.Say("The person has saved no shortcuts. They can add them in Settings, or with `pillion shortcut add`.")
	}
	return nil
}

var shortcutTool = define(Spec{
	Name: "shortcuts_execute", Title: "Run a shortcut", In: standard, Effects: anyStep, Limit: longLimit,
	Description: "Run a shortcut's steps in a tab, or get its prompt to follow.",
}, runShortcut)

type runShortcutArgs struct {
	TabID   *int        `arg:"tabId" help:"Default: a new one."`
	ID      string      `arg:"shortcutId" help:"Its id."`
	Command string      `arg:"command" unless:"shortcutId" help:"Its command, in place of the id."`
	Values  schema.Args `arg:"values" help:"Its parameters."`
}

func (a runShortcutArgs) where() where { return inTabOrNew(a.TabID) }

func runShortcut(c *call, args runShortcutArgs) error {
	name := cmp.Or(args.ID, args.Command)
	if name == "" {
		return invalid("Give shortcutId or command. shortcuts_list shows them.")
	}
	shortcut, err := c.shortcuts.Get(name)
	if err != nil {
		return err
	}
	values, err := textsOf(args.Values)
	if err != nil {
		return err
	}
	run, err := shortcuts.Bind(shortcut, values)
	if err != nil {
		return err
	} else if shortcut.Recorded != nil {
		return (&replayer{call: c, Run: run, command: shortcut.Command}).run()
	}
	if shortcut.Steps == nil {
		// Half a prompt could be followed as if it were whole, and it cannot be paged.
		c.out.Raise(len(shortcut.Prompt))
		c.out.Say("The person's shortcut %q is a prompt. Follow it:\n%s", shortcut.Command, shortcut.Prompt)
		return nil
	}
	return c.runSteps(shortcut)
}

// runSteps runs a shortcut that is a list of act's steps.
func (c *call) runSteps(shortcut wire.Shortcut) error {
	list, err := steps.ParseJSON(shortcut.Steps)
	if err != nil {
		return err
	}
	c.record.Note(wire.ResultDone, "Began the shortcut “"+shortcut.Command+"”")
	return c.act(list, actOptions{strict: true})
}

// textsOf spells numbers, switches and lists as form_input takes them.
func textsOf(values schema.Args) (map[string]string, error) {
	texts := map[string]string{}
	for name, value := range values {
		if text, isText := value.(string); isText {
			texts[name] = text
		} else if spelled, err := json.Marshal(value); err != nil || spelled[0] == '{' {
			return nil, invalid("values: %.60q must be a text, a number, true or false.", name)
		} else if value != nil {
			texts[name] = string(spelled)
		}
	}
	return texts, nil
}
