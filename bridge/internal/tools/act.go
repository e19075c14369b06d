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
	return c.act(list, args.Trusted)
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

func (c *call) act(list []steps.Parsed, trusted bool) error {
	_, c.where.awaitsPerson = list[0].Step.(action.HandOver)
	return c.drive(func(d *action.Driver) error {
		for i, step := range list {
			if c.out.IsFull() {
				return stepError{steps.Failure{Err: errFull, Step: &outcome.Outcome{Verb: step.Verb}, Number: i + 1, Count: len(list), Earlier: c.sent}}
			}
			how := manner{trusted: trusted || step.Trusted, number: i + 1, count: len(list)}
			if i+1 < len(list) {
				how.next = list[i+1].Step
			}
			result, err := c.take(d, step.Step, how)
			if err != nil {
				return err
			}
			if why := refusalOf(result); c.run != nil && why != "" && !c.mayGoOn(result, how.next) {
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

// mayGoOn lets a shortcut load a page that turns it away, if it can then sign in or decide by itself.
func (c *call) mayGoOn(step outcome.Outcome, next action.Step) bool {
	_, signsIn := next.(action.SignIn)
	return steps.Of(step.Verb).Navigates() && strings.HasPrefix(step.Trace.Fault, "HTTP 4") && (signsIn || c.inScript)
}

// refusalOf says how the page or the site turned a step down. That ends a shortcut, as nobody reads its reply.
func refusalOf(step outcome.Outcome) string {
	switch trace := step.Trace; {
	case step.Verb == "sign_in":
		return ""
	case trace.LedToBlockedPage():
		return "it led to a site that may not be used"
	case trace.Invalid:
		return "the page found the form invalid, and did not send it"
	case trace.Fault != "":
		return "the site's answer was " + trace.Fault
	}
	return ""
}
