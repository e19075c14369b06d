package memory

import (
	"slices"
	"strings"
	"sync"
)

// GrantKind is a kind of thing that the person can be asked about. The activity log shows it.
type GrantKind string

const (
	SiteGrant   GrantKind = "site"
	ActionGrant GrantKind = "action"
	CardGrant   GrantKind = "card"
	UploadGrant GrantKind = "upload"
	TabGrant    GrantKind = "tab"
)

// Grant is one thing that the person has agreed to. Its subject is the site, the file or the tab.
type Grant struct {
	Kind    GrantKind
	Subject string
}

// String completes "It may".
func (g Grant) String() string {
	switch site, file, _ := strings.Cut(g.Subject, " "); g.Kind {
	case SiteGrant:
		return "use " + g.Subject
	case ActionGrant:
		return "act on " + g.Subject + " without asking"
	case CardGrant:
		return "type card numbers on " + g.Subject
	case UploadGrant:
		return "upload " + file + " to " + site
	}
	return "use a tab of yours"
}

// Grants is a set of them. Its zero value is empty.
type Grants struct {
	mu  sync.Mutex
	all []Grant
}

// Add adds grants.
func (g *Grants) Add(grants ...Grant) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, grant := range grants {
		if !slices.Contains(g.all, grant) {
			g.all = append(g.all, grant)
		}
	}
}

// All lists them, oldest first.
func (g *Grants) All() []Grant {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.all)
}

// Remove takes a grant away.
func (g *Grants) Remove(grant Grant) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.all = slices.DeleteFunc(g.all, func(other Grant) bool { return other == grant })
}

// Any reports whether some grant fits.
func (g *Grants) Any(fits func(Grant) bool) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.all, fits)
}
