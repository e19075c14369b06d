package guard

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/secret/carried"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// maxChecked bounds how much of a file is read as text.
const maxChecked = 1 << 20

// siteOf is the site of the first of a document's addresses that has one.
func siteOf(page []string) (policy.Site, bool) {
	for _, address := range page {
		if site, isWeb := policy.SiteOf(address); isWeb {
			return site, true
		}
	}
	return policy.Site{}, false
}

// IsSignedIn reports whether the person is known to be signed in to a document's site.
func (c *Call) IsSignedIn(page []string) bool {
	site, isWeb := siteOf(page)
	return isWeb && c.memory.Carried.IsSignedIn(site.Domain())
}

// NotePage remembers what a document has shown the session, and whether the person is signed in there.
func (c *Call) NotePage(page []string, text string, signedIn bool) {
	if site, isWeb := siteOf(page); isWeb && signedIn {
		c.memory.Carried.SignIn(site.Domain())
	}
	c.NoteText(page, text)
	c.memory.Carried.ReadLinks(text)
}

// NoteText is NotePage for a text that the session may have shaped, such as a script's value. No link in it counts as the page's.
func (c *Call) NoteText(page []string, text string) {
	if site, isWeb := siteOf(page); isWeb && text != "" {
		c.memory.Carried.Read(site.Domain(), text)
	}
}

// NoteFile remembers a picture or a file that was made of a document.
func (c *Call) NoteFile(page []string, content []byte) {
	if site, isWeb := siteOf(page); isWeb {
		c.memory.Carried.ReadFile(site.Domain(), content)
	}
}

// CheckCarry must pass before a text is given to a document, or is loaded as an address.
func (c *Call) CheckCarry(ctx context.Context, page []string, text string) error {
	return c.checkCarries(ctx, page, func(to string) []carried.Carry { return c.memory.Carried.Give(to, text) })
}

// CheckCarriedFile is CheckCarry for an upload.
func (c *Call) CheckCarriedFile(ctx context.Context, page []string, name string, content []byte) error {
	return c.checkCarries(ctx, page, func(to string) []carried.Carry {
		if found := c.memory.Carried.GiveFile(to, name, content); found != nil || !strings.HasPrefix(http.DetectContentType(content), "text/") {
			return found
		}
		return c.memory.Carried.Give(to, string(content[:min(len(content), maxChecked)]))
	})
}

var (
	// sends matches the ways in which a script can make a request, and namedHost where to.
	sends     = regexp.MustCompile(`\b(fetch|sendBeacon|XMLHttpRequest|WebSocket|EventSource|import|open|assign|submit|setAttribute)\b|\blocation\.replace\b|\b(location|src|href|action|innerHTML)\s*\+?=[^=]`)
	namedHost = regexp.MustCompile(`(?i)(?:\b(?:https?|wss?):|["'\x60])//([\w-]+(?:\.[\w-]+)+(?::\d+)?)`)
)

// CheckScript is CheckCarry for a script's source. One that may send to another site could take anything in the page along.
func (c *Call) CheckScript(ctx context.Context, page []string, source string) error {
	for _, named := range namedHost.FindAllStringSubmatch(source, -1) {
		if site, _ := policy.SiteOf("https://" + named[1]); c.scope.excludes(site) && site.Domain() != "w3.org" && sends.MatchString(source) {
			return c.CheckRead(ctx, site.Origin())
		}
	}
	if err := c.CheckCarry(ctx, page, source); err != nil || !c.IsSignedIn(page) || !sends.MatchString(source) {
		return err
	}
	here, _ := siteOf(page)
	if here.IsLoopback() {
		return nil // A developer's page calls its API by another name.
	}
	for _, named := range namedHost.FindAllStringSubmatch(source, 20) {
		err := c.checkCarries(ctx, []string{"https://" + named[1]}, func(to string) []carried.Carry {
			// XML's namespaces are spelled as addresses.
			if to == here.Domain() || to == "w3.org" {
				return nil
			}
			return []carried.Carry{{From: here.Domain(), Text: source}}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) checkCarries(ctx context.Context, page []string, find func(to string) []carried.Carry) error {
	site, isWeb := siteOf(page)
	if !isWeb {
		return nil
	}
	to := site.Domain()
	for _, carry := range find(to) {
		if site.IsLoopback() || c.Rules().CrossSite == wire.AccessAsk && c.plannedTogether(carry.From, to) {
			continue
		}
		_, err := c.checkSwitch(ctx, approval{
			grants: []memory.Grant{{Kind: memory.CarryGrant, Subject: carry.From + " " + to}},
			access: func(r *policy.Rules) wire.Access { return r.CrossSite }, page: page,
			action: "carry text from " + carry.From + " to " + to, detail: "You are signed in to " + carry.From + ". It would send: “" + reply.OneLine(carry.Text, 300) + "”",
			choices: choices("Stop asking about carrying text"), always: wire.ControlsEdit{CrossSite: wire.AccessAllow},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Call) plannedTogether(from, to string) bool {
	return c.granted(func(g memory.Grant) bool {
		named := strings.Fields(g.Subject)
		return g.Kind == memory.PlanGrant && slices.Contains(named, from) && slices.Contains(named, to)
	})
}
