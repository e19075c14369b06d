package guard

import (
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Foresight is what is known of a task before it runs.
type Foresight struct {
	// Sites are patterns.
	Sites []string
	// Asks are what it has needed before.
	Asks          []wire.Grant
	SignsIn, Pays bool
	// User is the one that it signs in as, if that is known.
	User string
}

// Foresee lists what the rules would have a task ask for.
func (g *Guard) Foresee(task Foresight) ([]wire.Grant, error) {
	rules := g.Rules()
	var grants []memory.Grant
	var domains []string
	ask := func(access wire.Access, kind memory.GrantKind, subject string) {
		if access == wire.AccessAsk {
			grants = append(grants, memory.Grant{Kind: kind, Subject: subject})
		}
	}
	for _, text := range task.Sites {
		pattern, err := policy.ParsePattern(text)
		if err != nil {
			return nil, err
		} else if rules.Within(pattern) == wire.AccessBlock {
			continue
		}
		ask(rules.Within(pattern), memory.SiteGrant, text)
		ask(rules.Actions, memory.ActionGrant, text)
		if task.Pays && !pattern.IsLoopback() {
			ask(rules.Payments, memory.PaymentGrant, text)
		}
		if !slices.Contains(domains, pattern.Domain()) {
			domains = append(domains, pattern.Domain())
		}
	}
	if len(domains) > 1 {
		ask(rules.CrossSite, memory.PlanGrant, strings.Join(domains, " "))
	}
	all, err := g.Logins().List()
	if err != nil && task.SignsIn {
		return nil, fmt.Errorf("The logins cannot be read: %w", err)
	}
	for _, login := range all {
		site, _ := policy.SiteOf(login.Origin)
		if task.SignsIn && !(&Scope{Sites: task.Sites}).excludes(site) && (task.User == "" || strings.EqualFold(task.User, login.User)) {
			ask(rules.SignIn, memory.SignInGrant, signInGrant(login).Subject)
		}
	}
	for _, asked := range task.Asks {
		grants = append(grants, memory.GrantOf(asked))
	}
	return memory.Lasting(grants), nil
}
