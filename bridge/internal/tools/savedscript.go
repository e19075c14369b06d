package tools

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/script"
	"pillion/bridge/internal/shortcuts"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

var _ = define(Spec{
	Name: "shortcuts_save", Title: "Save a script", In: standard, Effects: policy.Manage, Local: true, Limit: longLimit,
	Description: "Offer a run_script script that has worked as a shortcut, which the person can run or schedule with no model. They read it and agree. " +
		"It must open its own pages, and call tab.sign_in() there: that uses a saved login, or does nothing if signed in. It may use only the sites that it names or has used, and this folder.",
}, saveScript)

type saveScriptArgs struct {
	Command     string       `arg:"command,required" help:"One word."`
	Description string       `arg:"description,required" help:"What it does."`
	Script      string       `arg:"script,required" help:"JavaScript."`
	Parameters  schema.Named `arg:"parameters" help:"Its values, each with a default or null."`
}

func saveScript(c *call, args saveScriptArgs) error {
	shortcut := wire.Shortcut{Command: args.Command, Summary: reply.OneLine(args.Description, 300), Script: args.Script, Folder: c.guard.Folder()}
	if err := script.Check(args.Script); err != nil {
		return err
	}
	tried := map[string]any{}
	for _, trial := range c.memory.Shortcuts.TrialsOf(args.Script) {
		shortcut.Sites, shortcut.Asks = append(shortcut.Sites, trial.Sites...), trial.Asks
		maps.Copy(tried, trial.Values)
	}
	for name := range args.Parameters {
		if _, isTried := tried[name]; !isTried {
			tried[name] = nil
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tried)) {
		p, _ := shortcuts.ParameterLike(name, tried[name])
		if usual, isListed := args.Parameters[name]; isListed && !strings.Contains(args.Script, name) {
			return invalid("The script does not use the parameter %.60q. Have it read values.%[1]s, or leave it out.", name)
		} else if usual != nil {
			var text string
			p, text = shortcuts.ParameterLike(name, usual)
			p.Default = &text
		}
		shortcut.Parameters = append(shortcut.Parameters, p)
	}
	shortcut = shortcuts.WithOwnSites(shortcut)
	if err := shortcuts.Tidy(&shortcut); err != nil {
		return err
	}
	if shortcut.Sites == nil && (strings.Contains(args.Script, "tab.") || strings.Contains(args.Script, "open(")) {
		return invalid("The script names no site, and this session has not run it, so it could use none. Write the address in it, or run it as it is first.")
	}
	if old, err := c.shortcuts.Get(shortcut.Command); err == nil && old.Script != "" && strings.EqualFold(old.Command, shortcut.Command) {
		shortcut.ID = old.ID
	} else if err == nil {
		return invalid("A shortcut named %q exists already. Choose another command.", shortcut.Command)
	}
	if err := c.guard.CheckSaving(c.ctx, shortcut, shortcuts.About(shortcut)+" In its own words: “"+shortcut.Summary+"”"); err != nil {
		return err
	}
	shortcut, err := c.shortcuts.Save(shortcut)
	if err == nil {
		c.memory.Shortcuts.Tell(shortcut.ID)
		c.out.Say("Saved the shortcut %q. %s\nThe person can run it, or have it run by the clock, in Pillion's Settings, under Shortcuts and Schedules. "+
			"With a shell: pillion schedule add NAME --cron \"0 8 * * 1\"", shortcut.Command, shortcuts.About(shortcut))
	}
	return err
}

// How much of a script's result, and of each of its warnings, the person is shown.
const (
	maxOutput  = 20_000
	maxWarning = 400
)

// noteForPerson words a saved script's result for the window, the command line and the journal.
func (s *scripting) noteForPerson(result script.Result) {
	run, output := s.run, result.Log.Text(maxOutput/2)
	if result.Value != nil {
		output += "\n" + *result.Value
	}
	run.output = s.memory.Secrets.Text(reply.Cut(strings.TrimSpace(output), maxOutput))
	warn := func(text string) {
		run.warnings = append(run.warnings, reply.OneLine(s.memory.Secrets.Text(text), maxWarning))
	}
	for _, gap := range s.told.gaps {
		warn(s.lineLabel(gap.line) + gap.Text)
	}
	for _, caught := range result.Caught[:min(len(result.Caught), maxCaught)] {
		warn(fmt.Sprintf("It went on after an error at line %d: %s", caught.Line, s.forPerson(caught)))
	}
	if more := len(result.Caught) - maxCaught; more > 0 {
		warn(fmt.Sprintf("It went on after %s.", reply.Count(more, "more error")))
	}
	if failure := result.Failure; failure != nil {
		reason := "the script stopped itself"
		if !failure.Thrown {
			reason = cause.Reason(s.errorOf(failure))
		}
		run.stopped = s.memory.Secrets.Text(fmt.Sprintf("Stopped at line %d. %s", failure.Line, s.forPerson(failure)))
		run.plainly = fmt.Sprintf("Stopped at line %d: %s.", failure.Line, reason)
	}
}

func (s *scripting) errorOf(failure *script.Failure) error {
	if failure.Request != nil && s.told.errors[failure.Request.ID] != nil {
		return s.told.errors[failure.Request.ID]
	}
	return wire.Errorf(failure.Code, "%s", failure.Message)
}

func (s *scripting) forPerson(failure *script.Failure) string {
	said, _ := errors.AsType[explained](s.errorOf(failure))
	switch _, hasCause := errors.AsType[*cause.Error](s.errorOf(failure)); {
	case said.Step != nil:
		step := *said.Step
		step.Err = said.Err
		return "The " + cmp.Or(steps.Of(step.Verb).Noun, step.Verb) + strings.TrimPrefix(whyStopped(step), "It")
	case hasCause:
		return "It could not go on: " + cause.ForPerson(said.Err) + "."
	}
	return reply.Cut(failure.Message, 1500)
}
