package guard

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func siteGrant(pattern string) memory.Grant {
	return memory.Grant{Kind: memory.SiteGrant, Subject: pattern}
}

// blockedError marks the refusal of a page, as against that of an action.
type blockedError struct {
	error
	site string
}

func (e blockedError) Unwrap() error { return e.error }

// IsBlocked reports whether err says that a page is blocked for the session.
func IsBlocked(err error) bool { return errors.As(err, new(blockedError)) }

// BlockedSite is the site that err refuses, or "".
func BlockedSite(err error) string {
	refusal, _ := errors.AsType[blockedError](err)
	return refusal.site
}

// hasNoSite reports whether a document is empty, or only what its parent put there.
func hasNoSite(address string) bool {
	return address == "" || slices.ContainsFunc([]string{"about:", "data:", "blob:null/", "chrome-error:"}, func(prefix string) bool { return strings.HasPrefix(address, prefix) })
}

func isFile(address string) bool { return strings.HasPrefix(address, "file:") }

// siteFor is the site of the first of a document's addresses that has one, or "".
func siteFor(page []string) string {
	if site, isWeb := siteOf(page); isWeb {
		return site.String()
	}
	return ""
}

func siteName(page ...string) string { return cmp.Or(siteFor(page), "a local page") }

// CanRead reports whether the session may read a document with these addresses, as things stand. It never asks.
func (c *Call) CanRead(page ...string) bool {
	return !slices.ContainsFunc(page, c.isBlocked)
}

func (c *Call) isBlocked(address string) bool {
	site, isWeb := policy.SiteOf(address)
	switch {
	case isWeb:
		access := c.Rules().Decide(site).Access
		return c.scope.excludes(site) || access == wire.AccessBlock || access == wire.AccessAsk && !c.hasSite(site)
	case isFile(address):
		return !c.canReadFile(address)
	case address == wire.OriginPending:
		return !c.Rules().Open()
	}
	return !hasNoSite(address)
}

func (c *Call) hasSite(site policy.Site) bool {
	return c.granted(func(g memory.Grant) bool {
		pattern, err := policy.ParsePattern(g.Subject)
		return g.Kind == memory.SiteGrant && err == nil && pattern.Covers(site)
	})
}

// CanReadLog is CanRead for the sources of a log line. One that is no web address, such as a bundler's name for a
// script, does not count. An empty list means that the line may be from anywhere.
func (c *Call) CanReadLog(sources ...string) bool {
	if len(sources) == 0 {
		return c.Rules().Open()
	}
	return !slices.ContainsFunc(sources, func(source string) bool {
		_, isWeb := policy.SiteOf(source)
		return isWeb && c.isBlocked(source)
	})
}

// Redact returns a document's title and first address, or for one that is closed, a note and no more than its origin.
func (c *Call) Redact(title string, page ...string) (string, string) {
	at := slices.IndexFunc(page, c.isBlocked)
	if at < 0 {
		return title, page[0]
	}
	if page[at] == wire.OriginPending {
		return "(loading)", "about:blank"
	}
	if site, isWeb := policy.SiteOf(page[at]); isWeb {
		if c.Rules().Decide(site).Access == wire.AccessAsk {
			return "(needs approval)", site.Scheme + "://" + site.String()
		}
		return "(blocked)", site.Scheme + "://" + site.String()
	}
	scheme, _, _ := strings.Cut(page[at], ":")
	return "(blocked)", scheme + ":"
}

// checkAddress returns nil if the session may load, read or touch a page. It asks the person where a rule says so.
func (c *Call) checkAddress(ctx context.Context, address string) error {
	site, isWeb := policy.SiteOf(address)
	switch {
	case isFile(address):
		return c.checkFile(ctx, address)
	case hasNoSite(address), address == wire.OriginPending && c.Rules().Open():
		return nil
	case address == wire.OriginPending:
		return blockedError{error: cause.UnknownSite}
	case !isWeb:
		c.noteRefusal("", "refused")
		return blockedError{error: cause.BrowserPage}
	case c.scope.excludes(site):
		c.noteRefusal(site.String(), "not the shortcut's")
		return blockedError{cause.OutOfScope(site.String(), cmp.Or(strings.Join(c.scope.Sites, ", "), "none")), site.String()}
	}
	ruling := c.Rules().Decide(site)
	c.note(ruling.Site, "")
	switch {
	case ruling.Access == wire.AccessAllow:
		return nil
	case ruling.Access == wire.AccessBlock:
		c.noteRefusal(ruling.Site, "blocked")
		return blockedError{cause.BlockedSite(ruling.Site, source(ruling)), ruling.Site}
	case c.hasSite(site):
		return nil
	}
	pattern := ruleFor(ruling)
	_, err := c.approve(ctx, approval{
		grants: []memory.Grant{siteGrant(ruling.Site)}, action: "use " + ruling.Site,
		detail: "It could read that site and act there as you.", choices: choices("Always allow " + pattern),
		access: func(r *policy.Rules) wire.Access { return r.Decide(site).Access },
		always: wire.ControlsEdit{Site: &pattern, Access: wire.AccessAllow, Approved: true},
	})
	if wire.CodeOf(err) == wire.CodeRefused {
		return blockedError{err, ruling.Site}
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

// Describe gives a tab's state, with its title and address as the session may know them.
func (c *Call) Describe(tab *browser.Tab) browser.State {
	state := tab.State()
	state.Title, state.URL = c.Redact(state.Title, state.Addresses()...)
	if known := tab.Secrets.Load(); known != nil {
		state.Title, state.URL = known.Text(state.Title), known.Text(state.URL)
	}
	return state
}
