package tools

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tools/schema"
)

const batchName = "browser_batch"

var _ = define(Spec{
	Name: batchName, Title: "Run several tools", In: standard, Effects: anyStep | policy.Save, Limit: longLimit,
	Description: "Run several of these tools in order in one call, stopping at the first failure. Batches do not nest.",
}, batch)

type batchArgs struct {
	Actions []batchAction `arg:"actions,required" range:"1,100"`
}

type batchAction struct {
	Name  string      `arg:"name,required" help:"A tool's name."`
	Input schema.Args `arg:"input,required" help:"Its arguments."`
}

// toolName drops the prefix with which clients show tools to models, as in mcp__pillion__find.
func (a batchAction) toolName() string {
	parts := strings.Split(strings.ToLower(strings.TrimSpace(a.Name)), "__")
	return parts[len(parts)-1]
}

func (a batchAction) label() string {
	if verb, _ := a.Input["action"].(string); verb != "" {
		return fmt.Sprintf("%.40s:%.40s", a.toolName(), strings.ToLower(verb))
	}
	return fmt.Sprintf("%.40s", a.toolName())
}

func (a batchArgs) invocations() []invocation {
	all := make([]invocation, len(a.Actions))
	for i, item := range a.Actions {
		all[i] = invocation{logName: batchName, err: invalid("Batches do not nest. List its actions in this one.")}
		if item.toolName() != batchName {
			all[i] = prepare(item.toolName(), item.Input)
		}
	}
	return all
}

func batch(c *call, args batchArgs) error {
	ctx, tool := c.ctx, c.tool
	defer func() { c.ctx, c.tool, c.inBatch = ctx, tool, nil }()
	for i, next := range args.invocations() {
		label := args.Actions[i].label()
		closing := func(failure steps.Failure, words string) string {
			c.out.Prefix("")
			status := "failed"
			if failure.IsOpen() {
				status = "stopped"
			}
			return fmt.Sprintf("actions[%d] (%s) %s: %s (%d completed, %d remaining)", i, label, status, words, i, len(args.Actions)-i-1)
		}
		c.index, c.managed, c.moreFollows = i, c.managed || i > 0, i < len(args.Actions)-1
		c.inBatch = func(failure steps.Failure) string { return closing(failure, failure.String()) }
		c.out.Prefix("[" + label + "] ")
		c.out.KeepRoom(len(args.Actions) - i - 1)
		if c.out.IsFull() {
			next.err = cmp.Or(next.err, errFull)
		}
		done := progress.Doing(ctx, fmt.Sprintf("Action %d of %d", i+1, len(args.Actions)))
		err := c.invoke(ctx, next)
		done()
		// A list of steps has had a line of its own.
		if said, ok := errors.AsType[explained](err); ok && said.Count > 0 {
			c.out.Verdict(closing(said.Failure, fmt.Sprintf("see step %d above", said.Number)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
