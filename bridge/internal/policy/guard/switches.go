package guard

import (
	"context"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

// checkSwitch is for the guards, which hold even on an allowed site.

func (c *Call) checkSwitch(ctx context.Context, a approval) (choice string, err error) {
	switch a.access(c.Rules()) {
	case wire.AccessAllow:
		return alwaysID, nil
	case wire.AccessBlock:
		c.noteRefusal("", string(a.grants[0].Kind)+" blocked")
		return "", cause.GuardBlocks(a.action)
	}
	return c.approve(ctx, a)
}

// CheckCard must pass before a card number, or anything for a payment-card field, is put into a page.
func (c *Call) CheckCard(ctx context.Context, page []string) error {
	site := siteName(page...)
	_, err := c.checkSwitch(ctx, approval{
		access: func(r *policy.Rules) wire.Access { return r.Cards }, page: page,
		grants: []memory.Grant{{Kind: memory.CardGrant, Subject: site}}, action: "type a card number or fill a payment-card field on " + site, choices: choices("Stop asking about cards"),
		always: wire.ControlsEdit{Cards: wire.AccessAllow},
	})
	return err
}

// CheckPayment must pass before a button that pays is pressed. What says which. A developer's own shop takes no money.
func (c *Call) CheckPayment(ctx context.Context, page []string, what string) error {
	site, isWeb := siteOf(page)
	if !isWeb || site.IsLoopback() {
		return nil
	}
	_, err := c.checkSwitch(ctx, approval{
		access: func(r *policy.Rules) wire.Access { return r.Payments }, page: page,
		grants: []memory.Grant{{Kind: memory.PaymentGrant, Subject: site.String()}}, action: "press a button that may pay on " + site.String(),
		detail: reply.OneLine(what, 200), choices: choices("Stop asking about payments"), always: wire.ControlsEdit{Payments: wire.AccessAllow},
	})
	return err
}

// MayAskFor reports whether a session may ask for a tab of the person's. If not, it must not learn that the tab exists.
func (c *Call) MayAskFor(tab wire.OwnTab) bool {
	site, isWeb := policy.SiteOf(tab.URL)
	return isWeb && c.Rules().OwnTabs != wire.AccessBlock && c.Rules().Decide(site).Access != wire.AccessBlock
}

// CheckBorrow must pass before a tab of the person's is used. It says whether the tab is only for this call.
func (c *Call) CheckBorrow(ctx context.Context, tab wire.OwnTab) (once bool, err error) {
	grant := memory.ForTab(tab.ID, siteName(tab.URL))
	// From here on the sharing is the grant, so that it ends when the person takes the tab back.
	defer c.memory.Grants.Remove(grant)
	// A refusal goes to the model, so only the detail names the tab, and its site is asked about afterwards.
	choice, err := c.checkSwitch(ctx, approval{
		access: func(r *policy.Rules) wire.Access { return r.OwnTabs }, page: []string{tab.URL},
		grants: []memory.Grant{grant}, action: "use a tab that was not shared",
		detail: "It is “" + reply.OneLine(tab.Title, 100) + "”, on " + siteName(tab.URL) + ".", choices: choices("Stop asking about my tabs"),
		always: wire.ControlsEdit{OwnTabs: wire.AccessAllow},
	})
	if err != nil {
		return false, err
	}
	return choice == allowOnce.ID, c.CheckRead(ctx, tab.URL)
}

// PersonTabs lists the person's tabs as the session may know them, if they allow that at all.
func (c *Call) PersonTabs(ctx context.Context, b *browser.Browser) ([]wire.OwnTab, error) {
	if !c.Rules().ListTabs {
		return nil, nil
	}
	own, err := b.PersonTabs(ctx)
	for i, tab := range own {
		own[i].Title, own[i].URL = c.Redact(tab.Title, tab.URL)
	}
	return own, err
}
