package memory

import (
	"slices"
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

// Grants is a set of them. Its zero value is empty.
type Grants struct {
	mu  sync.Mutex
	all []Grant
}

// Add adds grants.
func (g *Grants) Add(grants ...Grant) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.all = append(g.all, grants...)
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
