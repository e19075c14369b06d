package tools

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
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
		if shortcut.IsPrompt() {
			kind = "prompt"
		} else if shortcut.Script != "" {
			kind = "script"
		}
		if parameters := shortcut.Parameters; parameters != nil {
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
	Name: "shortcuts_execute", Title: "Run a shortcut", In: standard, Effects: anyStep, Limit: maxScriptTime + time.Minute,
	Description: "Run a shortcut in a tab, or get its prompt to follow.",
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
	values, err := textsOf(shortcut, args.Values)
	if err != nil {
		return err
	}
	run, err := shortcuts.Bind(shortcut, values)
	if err != nil {
		return err
	} else if shortcut.IsPrompt() {
		// Half a prompt could be followed as if it were whole, and it cannot be paged.
		c.out.Raise(len(shortcut.Prompt))
		c.out.Say("The person's shortcut %q is a prompt. Follow it:\n%s", shortcut.Command, shortcut.Prompt)
		return nil
	}
	if c.run == nil {
		c.run = new(runLog)
		defer func() { c.run = nil }()
	}
	_, err = c.runSaved(shortcut, run, args.TabID)
	return err
}

// runSaved runs any shortcut but a prompt, and gives its first tab. A script begins in the tab with this id, if there is one.
func (c *call) runSaved(shortcut wire.Shortcut, run shortcuts.Run, tab *int) (*browser.Tab, error) {
	c.memory.Shortcuts.Tell(shortcut.ID)
	c.record.Note(wire.ResultDone, "Began the shortcut “"+shortcut.Command+"”")
	switch {
	case shortcut.Recorded != nil:
		player := &replayer{call: c, Run: run, command: shortcut.Command}
		err := player.play()
		return cmp.Or(player.tabs[0], c.used), err
	case shortcut.Script != "":
		err := c.runScript(runScriptArgs{Script: shortcut.Script, TabID: tab, Values: run.Typed}, &guard.Scope{Sites: shortcut.Sites, Folder: shortcut.Folder})
		return nil, err
	}
	list, err := steps.ParseJSON(shortcut.Steps)
	if err == nil {
		err = c.act(list, false)
	}
	if err != nil {
		c.run.stopped = stoppedSteps(err)
		c.run.plainly = "It stopped: " + cause.Reason(err) + "."
	}
	return c.used, err
}

func stoppedSteps(err error) string {
	failure, _ := errors.AsType[explained](err)
	if failure.Count == 0 {
		return "It did not begin: " + cause.ForPerson(err) + "."
	}
	step := *failure.Step
	step.Err = err
	return fmt.Sprintf("Stopped at step %d of %d. %s", failure.Number, failure.Count, whyStopped(step))
}

// textsOf spells numbers, switches and lists as form_input takes them. Only a script can take an object.
func textsOf(shortcut wire.Shortcut, values schema.Args) (map[string]string, error) {
	texts := map[string]string{}
	for name, value := range values {
		if p, text := shortcuts.ParameterLike(name, value); p.Kind == wire.KindJSON && text[0] == '{' && shortcut.Script == "" {
			return nil, invalid("values: %.60q must be a text, a number, true or false.", name)
		} else if value != nil {
			texts[name] = text
		}
	}
	return texts, nil
}

// nameShortcuts tells a session, once, of those for the site that it has come to.
func (c *call) nameShortcuts() {
	tab := cmp.Or(c.used, c.lastUsed)
	if tab == nil || c.run != nil {
		return
	}
	address := c.guard.Describe(tab).URL
	site, isWeb := policy.SiteOf(address)
	if !isWeb || !c.memory.Shortcuts.ComesTo(address) {
		return
	}
	all, _ := c.shortcuts.List() // shortcuts_list says what is wrong with them.
	var named []string
	for _, shortcut := range all {
		if shortcuts.IsFor(shortcut, site) && c.memory.Shortcuts.Tell(shortcut.ID) {
			named = append(named, fmt.Sprintf("%q: %.80q (values: %s)", shortcut.Command, shortcut.Summary, reply.Cut(shortcuts.NamesOf(shortcut.Parameters), 80)))
		}
	}
	const most = 5
	if more := len(named) - most; more > 0 {
		named = append(named[:most], fmt.Sprintf("and %d more in shortcuts_list", more))
	}
	if how := "shortcuts_execute"; named != nil {
		if c.request.Compact {
			how = `call("shortcuts_execute",{command,values}) in a script`
		}
		c.out.Say("The person has shortcuts for this site, which %s runs: %s.", how, strings.Join(named, "; "))
	}
}
