package guard

import (
	"context"
	"slices"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Need is what a call is about to do.
type Need struct {
	Effect policy.Effect
	// Page holds the addresses of the document that it is done in, and To the one that a navigation leads to.
	Page []string
	To   string
	// Action completes "The agent wants to". Detail says more, and is called only if the person is asked.
	Action string
	Detail func() (string, error)
}

// Check is the one test of an effect against the person's rules. It asks them where a rule says so.
func (c *Call) Check(ctx context.Context, need Need) error {
	if need.Effect == 0 {
		return wire.Errorf(wire.CodeInternal, "Pillion has a bug: this work declares no effect, so it was refused.")
	}
	if need.Effect.Has(policy.Changes) && c.Rules().Actions == wire.AccessBlock {
		c.noteRefusal(siteFor(need.Page), "read-only")
		return cause.ReadOnly
	}
	if need.Effect.Has(policy.Save) {
		if err := c.call.CheckFileAccess(); err != nil {
			return err
		}
	}
	addresses := []string{need.To}
	if need.Effect.Has(policy.Read | policy.View | policy.Write) {
		addresses = slices.Concat(need.Page, addresses)
	}
	for _, address := range addresses {
		if err := c.checkAddress(ctx, address); err != nil {
			return err
		}
	}
	if need.Effect.Has(policy.Navigate|policy.Write|policy.Destroy) && c.Rules().Actions == wire.AccessAsk {
		return c.askAboutAction(ctx, need)
	}
	return nil
}

// CheckRead is Check for reading a document with these addresses.
func (c *Call) CheckRead(ctx context.Context, page ...string) error {
	return c.Check(ctx, Need{Effect: policy.Read, Page: page})
}

// askAboutAction serves the mode that asks before each action. "Once" is for this action alone.
func (c *Call) askAboutAction(ctx context.Context, need Need) (err error) {
	page := need.Page
	if need.To != "" {
		page = []string{need.To}
	}
	site := siteName(page...)
	grant := memory.Grant{Kind: memory.ActionGrant, Subject: site}
	defer c.once.Remove(grant)
	if len(page) > 0 {
		need.Action += " on " + site
	}
	detail := need.To
	if need.Detail != nil && !c.holds(grant) {
		if detail, err = need.Detail(); err != nil {
			return err
		}
	}
	_, err = c.approve(ctx, approval{
		grants: []memory.Grant{grant}, action: need.Action, detail: reply.OneLine(detail, 600), choices: choices("Stop asking before actions"),
		access: func(r *policy.Rules) wire.Access {
			if r.Actions == wire.AccessBlock && !need.Effect.Has(policy.Write|policy.Destroy) {
				return wire.AccessAllow // Read-only mode lets a session navigate.
			}
			return r.Actions
		},
		page:   page,
		always: wire.ControlsEdit{Actions: wire.AccessAllow},
	})
	return err
}
