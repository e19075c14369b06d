package tools

import (
	"strings"

	"pillion/bridge/internal/policy"
)

var _ = define(Spec{
	Name: "update_plan", Title: "Show a plan", In: standard, Effects: policy.Manage, Local: true,
	Description: "Show the person your plan. If any of its sites need their approval, one answer covers them all for this session.",
}, updatePlan)

type planArgs struct {
	Domains  []string `arg:"domains,required" range:"0,100" help:"The sites that you will visit."`
	Approach []string `arg:"approach,required" range:"0,100" help:"The steps, a short line each."`
}

func updatePlan(c *call, args planArgs) error {
	plan, err := c.guard.Propose(c.ctx, args.Domains, args.Approach)
	if err != nil {
		return err
	}
	if plan.Approved != nil {
		c.out.Say("The person approved the plan. For this session you may use %s.", strings.Join(plan.Approved, ", "))
	} else {
		c.out.Say("The plan is shown to the person in Pillion. It needed no approval.")
	}
	if plan.Blocked != nil {
		c.out.Say("Blocked by the person's rules, which no plan changes: %s. Leave out the steps that need them.", strings.Join(plan.Blocked, ", "))
	}
	return nil
}
