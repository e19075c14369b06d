// Package scrub takes typed values and secrets out of what the history keeps.
package scrub

import (
	"net/url"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
)

// Filter keeps what a session has typed, and its secrets, out of a text.
type Filter struct {
	Typed   *typed.Values
	Secrets *secret.Known
	// Step is the number of the one that is being recorded.
	Step int
	// Inexact is set once a text has lost something that a replay would need.
	Inexact bool
}

// Text has a marker where a value was.
func (f *Filter) Text(text string) string {
	masked := secret.Parameters(f.Secrets.Text(text))
	if secret.HasCardNumber(masked) {
		masked = secret.Mask
	}
	hidden, exact := f.Typed.Hide(masked)
	f.Inexact = f.Inexact || !exact || masked != text
	return hidden
}

// Address is Text for a URL. It leaves the host as it is.
func (f *Filter) Address(address string) string {
	masked := f.Secrets.Text(secret.URL(address))
	scheme, rest, isWhole := strings.Cut(masked, "://")
	if !isWhole {
		return masked
	}
	host := strings.IndexAny(rest+"/", "/?#")
	hidden, exact := f.Typed.HideInAddress(rest[host:])
	f.Inexact = f.Inexact || !exact || masked != address
	return scheme + "://" + rest[:host] + hidden
}

// Opened is Address for one that the step loads. The values in its query count as typed.
func (f *Filter) Opened(address string) string { return f.Typed.HideQuery(f.Address(address), f.Step) }

// Page gives an address's site, and its site and path with a closing ? in place of any query.
func (f Filter) Page(address string) (site, page string) {
	web, isWeb := policy.SiteOf(address)
	if !isWeb || strings.HasPrefix(address, "blob:") {
		return "", ""
	}
	path, query := outcome.PathOf(f.Address(address))
	if plain, err := url.PathUnescape(path); err == nil && !strings.ContainsAny(plain, " ?%") {
		path = strings.ToValidUTF8(plain, "")
	}
	if path = reply.Cut(strings.TrimSuffix(path, "/"), 300); query != "" {
		path += "?"
	}
	return web.String(), web.String() + path
}

// Place is Page for where a step was taken. Of a page that is blocked for the session, only the site is kept.
func (f Filter) Place(address string, isBlocked bool) (site, page string) {
	if site, page = f.Page(address); isBlocked {
		return site, site
	}
	return site, page
}
