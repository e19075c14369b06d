package guard

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Plan is what came of showing a plan: its sites, by what the session may do there.
type Plan struct{ Allowed, Approved, Blocked []string }

// Propose asks once for all of a plan's sites that need approval. A wildcard stands for whatever below it would ask.
func (c *Call) Propose(ctx context.Context, domains, approach []string) (plan Plan, err error) {
	var grants []memory.Grant
	var asked []policy.Pattern
	var together []string
	for _, domain := range domains {
		pattern, err := policy.ParsePattern(domain)
		if err != nil {
			return plan, err
		}
		if c.Rules().Within(pattern) != wire.AccessBlock && !slices.Contains(together, pattern.Domain()) {
			together = append(together, pattern.Domain())
		}
		switch access, name := c.Rules().Within(pattern), pattern.String(); {
		case access == wire.AccessBlock:
			plan.Blocked = append(plan.Blocked, name)
		case access == wire.AccessAllow || c.holds(siteGrant(name)):
			plan.Allowed = append(plan.Allowed, name)
		case !slices.Contains(plan.Approved, name):
			plan.Approved, grants, asked = append(plan.Approved, name), append(grants, siteGrant(name)), append(asked, pattern)
		}
	}
	steps := make([]string, len(approach))
	for i, step := range approach {
		steps[i] = reply.OneLine(step, 200)
	}
	c.call.Session.ShowPlan(wire.Plan{Sites: slices.Concat([]string{}, plan.Allowed, plan.Approved, plan.Blocked), Steps: steps})
	if grants == nil {
		return plan, nil
	}
	sites := strings.Join(plan.Approved, ", ")
	action := "use " + sites
	if len(grants) > 3 {
		action = fmt.Sprintf("use %d sites", len(grants))
	}
	if len(together) > 1 {
		carry := memory.Grant{Kind: memory.PlanGrant, Subject: strings.Join(together, " ")}
		grants, sites = append(grants, carry), sites+". It may "+carry.String()
	}
	_, err = c.approve(ctx, approval{
		grants: grants, action: action, detail: "Sites: " + sites + ". Its plan, in its own words: " + reply.OneLine(strings.Join(steps, "; "), 600),
		access: func(r *policy.Rules) wire.Access {
			access := wire.AccessAllow
			for _, pattern := range asked {
				if within := r.Within(pattern); within == wire.AccessAsk {
					return within
				} else if within == wire.AccessBlock {
					access = within
				}
			}
			return access
		},
		choices: []wire.Choice{allowSession, deny},
	})
	return plan, err
}
