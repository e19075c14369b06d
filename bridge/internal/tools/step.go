package tools

import (
	"fmt"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/capture"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
)

// manner says how a step is taken and labelled.
type manner struct {
	trusted bool
	// summary is its label in a GIF.
	summary string
	// It is the number of count steps in a list, or with a count of 0, by itself.
	number, count int
	// next is the step that follows in that list.
	next action.Step
}

// take is the one way of every step, from a call or a replay: the rules, the input and the wait, then its record.
func (c *call) take(d *action.Driver, step action.Step, how manner) (outcome.Outcome, error) {
	if how.count > 1 {
		defer progress.Doing(c.ctx, fmt.Sprintf("Step %d of %d", how.number, how.count))()
	}
	if err := c.run.before(d, step); err != nil {
		return outcome.Outcome{}, err
	}
	c.record.BeginStep(d.Tab)
	result := d.Do(c.ctx, step, action.Options{Trusted: how.trusted, Last: how.number == how.count, Next: how.next})
	c.guard.EndStep()
	c.run.after(result)
	c.log.Step(result.Verb, result.Delivery)
	c.record.Step(step, result, c.historyPicture(d, result))
	if c.inScript {
		c.done = append(c.done, result)
	}
	earlier := c.sent
	if result.Delivery != browser.NotSent {
		c.sent = append(c.sent, result)
	}
	if result.Err != nil {
		return result, stepError{steps.Failure{Err: result.Err, Step: &result, Number: how.number, Count: how.count, Earlier: earlier}}
	}
	c.addToGIF(d, result, how.summary)
	return result, nil
}

func (c *call) historyPicture(d *action.Driver, step outcome.Outcome) []byte {
	if settings := c.hub.History.Settings(); !settings.On || !settings.Pictures || step.Delivery == browser.NotSent || c.isCutOff(step.Err) {
		return nil
	}
	return capture.ForHistory(c.ctx, d.View)
}

// takeOne does a tool's one step, and says what it did.
func (c *call) takeOne(d *action.Driver, step action.Step, how manner) error {
	result, err := c.take(d, step, how)
	if err == nil {
		c.out.Line(steps.Sentence(result))
	}
	return err
}

// do is drive and takeOne together.
func (c *call) do(step action.Step, how manner) error {
	return c.drive(func(d *action.Driver) error { return c.takeOne(d, step, how) })
}

// stepError carries a step's outcome to where the failure is worded.
type stepError struct{ steps.Failure }

func (e stepError) Error() string { return e.Err.Error() }
func (e stepError) Unwrap() error { return e.Err }
