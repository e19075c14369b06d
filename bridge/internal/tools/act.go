package tools

import (
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/steps"
)

var actTool = define(Spec{
	Name: "act", Title: "Act on a page", In: bothSets, Effects: anyStep, Limit: longLimit,
	Description: "Act on a web page in the browser: run steps until one fails, then say what changed. Each waits for what it started. " + usages() +
		". T is ref_12, css:SELECTOR, text:WORDS, or a visible name; in:T looks only in that dialog or row. " +
		"fill also sets editors, dropdowns, checkboxes and radios.",
}, func(c *call, args actArgs) error {
	list, err := steps.Parse(args.Actions)
	if err != nil {
		return err
	}
	return c.act(list, actOptions{trusted: args.Trusted})
})

func init() { actTool.Params[0].Items.Shown = steps.Fields() }

func usages() string {
	var all []string
	for _, row := range steps.OfAct() {
		all = append(all, row.Usage)
	}
	return strings.Join(all, " ")
}

type actArgs struct {
	steps.List
	Tab *int `arg:"tab" help:"Default: the only one."`
	// Either spelling is read into Tab.
	TabID *int `arg:"tabId" only:"standard" help:"The same as tab."`
	steps.TrustedInput
	Browser string `arg:"browser" only:"compact" help:"Its name."`
}

func (a actArgs) where() where {
	at := anyTab{a.Tab, a.Browser}.where()
	to, _ := a.Actions[0]["go"].(string)
	at.opens, at.loads = a.Actions[0].Gives("go"), to != "" && isAddress(to)
	return at
}

// actOptions apply to every step. With strict, one that the page or the site turns down ends the list, as nobody reads its reply.
type actOptions struct{ trusted, strict bool }

func (c *call) act(list []steps.Parsed, options actOptions) error {
	_, c.where.awaitsPerson = list[0].Step.(action.HandOver)
	return c.drive(func(d *action.Driver) error {
		for i, step := range list {
			if c.out.IsFull() {
				return stepError{steps.Failure{Err: errFull, Step: &outcome.Outcome{Verb: step.Verb}, Number: i + 1, Count: len(list), Earlier: c.sent}}
			}
			how := manner{trusted: options.trusted || step.Trusted, number: i + 1, count: len(list)}
			if i+1 < len(list) {
				how.next = list[i+1].Step
			}
			result, err := c.take(d, step.Step, how)
			if err != nil {
				return err
			}
			if why := refusalOf(result.Trace); options.strict && why != "" {
				result.Err, result.Verdict = cause.TurnedDown(why), true
				return stepError{steps.Failure{Err: result.Err, Step: &result, Number: i + 1, Count: len(list), Earlier: c.sent[:max(0, len(c.sent)-1)]}}
			}
			c.out.Line(steps.Line(result))
			if result.Verb == "read" {
				if err := c.sayRead(d, result, len(list)-i-1); err != nil {
					return stepError{steps.Failure{Err: err, Step: &result, Number: i + 1, Count: len(list), Earlier: c.sent}}
				}
			}
		}
		return nil
	})
}

// sayRead gives the text of a read step, and keeps room for the steps that are left.
func (c *call) sayRead(d *action.Driver, step outcome.Outcome, left int) error {
	if !c.moreFollows {
		c.out.KeepRoom(left + 1)
		defer c.out.KeepRoom(0)
	}
	return c.sayText(d, step.Element, 0)
}

func refusalOf(trace *outcome.Trace) string {
	switch {
	case trace.Invalid:
		return "the page found the form invalid, and did not send it"
	case trace.Fault != "":
		return "the site's answer was " + trace.Fault
	}
	return ""
}
