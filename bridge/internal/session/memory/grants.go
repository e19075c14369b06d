package memory

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"pillion/bridge/wire"
)

// GrantKind is a kind of thing that the person can be asked about. The activity log shows it.
type GrantKind string

const (
	SiteGrant    GrantKind = "site"
	ActionGrant  GrantKind = "action"
	CardGrant    GrantKind = "card"
	PaymentGrant GrantKind = "payment"
	// The subject of each of these has two parts, which String names.
	CarryGrant  GrantKind = "cross-site"
	UploadGrant GrantKind = "upload"
	TabGrant    GrantKind = "tab"
	SignInGrant GrantKind = "sign-in"
	// PlanGrant lists the patterns that one approved plan named.
	PlanGrant GrantKind = "plan"
	OpenGrant GrantKind = "file"
	SaveGrant GrantKind = "save"
)

// Grant is one thing that the person has agreed to.
type Grant struct {
	Kind    GrantKind
	Subject string
}

// ForTab is the grant for a tab of the person's, which holds while that stays on its site.
func ForTab(id int, site string) Grant { return Grant{TabGrant, strconv.Itoa(id) + " " + site} }

// String completes "It may".
func (g Grant) String() string {
	switch first, second, _ := strings.Cut(g.Subject, " "); g.Kind {
	case ActionGrant:
		return "act on " + g.Subject + " without asking"
	case CardGrant:
		return "type card numbers on " + g.Subject
	case PaymentGrant:
		return "press buttons that pay on " + g.Subject
	case CarryGrant:
		return "carry text from " + first + " to " + second
	case UploadGrant:
		return "upload " + second + " to " + first
	case TabGrant:
		return "use your own tab on " + second
	case SignInGrant:
		return "sign in to " + first + " as " + second
	case PlanGrant:
		return "carry text between " + strings.ReplaceAll(g.Subject, " ", ", ")
	case OpenGrant:
		return "open " + g.Subject
	case SaveGrant:
		return "write to " + g.Subject
	}
	return "use " + g.Subject
}

// View is the grant as the surfaces show it.
func (g Grant) View() wire.Grant {
	return wire.Grant{Kind: string(g.Kind), Subject: g.Subject, Text: g.String()}
}

// GrantOf is the reverse of View.
func GrantOf(view wire.Grant) Grant { return Grant{GrantKind(view.Kind), view.Subject} }

// Lasting gives the views of those that can mean something in another session, each once.
func Lasting(grants []Grant) (views []wire.Grant) {
	for _, grant := range grants {
		if grant.Kind != TabGrant && !slices.Contains(views, grant.View()) {
			views = append(views, grant.View())
		}
	}
	return views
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
func (g *Grants) Remove(grant Grant) { g.RemoveAll(func(other Grant) bool { return other == grant }) }

// RemoveAll takes away those that fit.
func (g *Grants) RemoveAll(fits func(Grant) bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.all = slices.DeleteFunc(g.all, fits)
}

// Any reports whether some grant fits.
func (g *Grants) Any(fits func(Grant) bool) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.ContainsFunc(g.all, fits)
}
