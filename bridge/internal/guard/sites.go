package guard

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/wire"
)

const siteKind = "site"

// closedError marks the refusal of a page, as against that of an action.
type closedError struct{ error }

func (e closedError) Unwrap() error { return e.error }

// IsClosed reports whether err says that a page is closed to the session.
func IsClosed(err error) bool { return errors.As(err, new(closedError)) }

func closed(format string, args ...any) error {
	return closedError{wire.Errorf(wire.CodeRefused, format, args...)}
}

// hasNoSite reports whether a document is empty, or only what its parent put there.
func hasNoSite(address string) bool {
	return address == "" || slices.ContainsFunc([]string{"about:", "data:", "blob:null/", "chrome-error:"}, func(prefix string) bool { return strings.HasPrefix(address, prefix) })
}

func isFile(address string) bool { return strings.HasPrefix(address, "file:") }

// Sees reports whether the session may see a page as things stand. It never asks.
func (c *Call) Sees(address string) bool {
	site, isWeb := policy.SiteOf(address)
	if !isWeb {
		return hasNoSite(address) || isFile(address) && c.seesFile(address)
	}
	access := c.Rules().Decide(site).Access
	return access == wire.AccessAllow || access == wire.AccessAsk && c.hasSite(site)
}

func (c *Call) hasSite(site policy.Site) bool {
	return c.granted(func(g grant) bool {
		pattern, err := policy.ParsePattern(g.subject)
		return g.kind == siteKind && err == nil && pattern.Covers(site)
	})
}

// Hears is Sees for the source of a log line, which may be no page at all, such as a bundler's name for a script.
func (c *Call) Hears(source string) bool {
	_, isWeb := policy.SiteOf(source)
	return !isWeb || c.Sees(source)
}

// HearsFrom reports whether the session may read a line that a script wrote in a frame of one of these origins.
// A frame of unknown origin may be from anywhere.
func (c *Call) HearsFrom(origins []string) bool {
	if len(origins) == 0 {
		return c.Rules().Open()
	}
	return !slices.ContainsFunc(origins, func(origin string) bool { return !c.Hears(origin) })
}

// Veil returns a page's title and address, or for a page that is closed, no more than its origin.
func (c *Call) Veil(title, address string) (string, string) {
	if c.Sees(address) {
		return title, address
	}
	if site, isWeb := policy.SiteOf(address); isWeb {
		if c.Rules().Decide(site).Access == wire.AccessAsk {
			return "(needs approval)", site.Scheme + "://" + site.String()
		}
		return "(blocked)", site.Scheme + "://" + site.String()
	}
	scheme, _, _ := strings.Cut(address, ":")
	return "(closed to Pillion)", scheme + ":"
}

// Visit returns nil if the session may load, read or touch a page. It asks the person where a rule says so.
func (c *Call) Visit(ctx context.Context, address string) error {
	site, isWeb := policy.SiteOf(address)
	switch {
	case isFile(address):
		return c.visitFile(ctx, address)
	case hasNoSite(address):
		return nil
	case !isWeb:
		c.note("", "refused")
		return closed("That page is refused: it is the browser's or an extension's, or its address is not valid. Pillion works in web pages only; navigate to one.")
	}
	ruling := c.Rules().Decide(site)
	c.note(ruling.Site, "")
	switch {
	case ruling.Access == wire.AccessAllow:
		return nil
	case ruling.Access == wire.AccessBlock:
		c.note(ruling.Site, "blocked")
		return closed("%s is blocked by %s, so nothing there is read or touched. Do not try another way in. Only the person can change that, in Settings or with `pillion site allow %s`.", ruling.Site, source(ruling), ruleFor(ruling))
	case c.hasSite(site):
		return nil
	}
	pattern := ruleFor(ruling)
	_, err := c.approve(ctx, approval{
		grants: []grant{{siteKind, ruling.Site}}, deed: "use " + ruling.Site,
		detail: "It could read that site and act there as you.", choices: choices("Always allow " + pattern),
		always: wire.ControlsEdit{Site: &pattern, Access: wire.AccessAllow}, howTo: "pillion site allow " + pattern,
	})
	if wire.CodeOf(err) == wire.CodeRefused {
		return closedError{err}
	}
	return err
}

// ruleFor is the pattern of a rule that would win for the site.
func ruleFor(ruling wire.Ruling) string {
	if rule, err := policy.ParsePattern(ruling.Rule); err == nil && !rule.Wildcard && rule.Port != 0 {
		return ruling.Rule
	}
	return ruling.Site
}

func source(ruling wire.Ruling) string {
	switch {
	case ruling.Rule != "":
		return "the person's rule for " + ruling.Rule
	case ruling.Category != "":
		return "the person's rule for " + ruling.Category + " sites"
	}
	return "the person's default for all sites"
}

// Plan is what came of showing a plan: its sites, by what the session may do there.
type Plan struct{ Allowed, Approved, Blocked []string }

// Propose asks once for all of a plan's sites that need approval. A wildcard stands for whatever below it would ask.
func (c *Call) Propose(ctx context.Context, domains, approach []string) (plan Plan, err error) {
	var grants []grant
	for _, domain := range domains {
		pattern, err := policy.ParsePattern(domain)
		if err != nil {
			return plan, err
		}
		switch access, name := c.Rules().Within(pattern), pattern.String(); {
		case access == wire.AccessBlock:
			plan.Blocked = append(plan.Blocked, name)
		case access == wire.AccessAllow || c.holds(grant{siteKind, name}):
			plan.Allowed = append(plan.Allowed, name)
		case !slices.Contains(plan.Approved, name):
			plan.Approved, grants = append(plan.Approved, name), append(grants, grant{siteKind, name})
		}
	}
	steps := make([]string, len(approach))
	for i, step := range approach {
		steps[i] = clip(step, 200)
	}
	c.session.ShowPlan(wire.Plan{Sites: slices.Concat([]string{}, plan.Allowed, plan.Approved, plan.Blocked), Steps: steps})
	if grants == nil {
		return plan, nil
	}
	sites := strings.Join(plan.Approved, ", ")
	deed := "use " + sites
	if len(grants) > 3 {
		deed = fmt.Sprintf("use %d sites", len(grants))
	}
	_, err = c.approve(ctx, approval{
		grants: grants, deed: deed, detail: "Sites: " + sites + ". Its plan, in its own words: " + clip(strings.Join(steps, "; "), 600),
		choices: []wire.Choice{allowSession, deny}, howTo: "pillion site allow " + plan.Approved[0],
	})
	return plan, err
}
