package policy

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/wire"
)

// ownRank puts any rule of the person's above any category.
const ownRank = 2000

type rule struct {
	Pattern
	access   wire.Access
	category string
	priority int
}

// Rules are Controls, ready for matching.
type Rules struct {
	wire.Controls
	byHost map[string][]rule
	open   bool
}

// Compile prepares controls that have passed Check.
func Compile(controls wire.Controls) *Rules {
	r := &Rules{Controls: controls, byHost: map[string][]rule{}}
	// An editor may have left either as null.
	r.Sites = append([]wire.SiteRule{}, r.Sites...)
	if r.Categories == nil {
		r.Categories = map[string]wire.Access{}
	}
	for _, site := range controls.Sites {
		if p, err := ParsePattern(site.Pattern); err == nil {
			r.byHost[p.Host] = append(r.byHost[p.Host], rule{p, site.Access, "", ownRank + p.rank()})
		}
	}
	for _, category := range Categories {
		if access := controls.Categories[category.Name]; access == wire.AccessAsk || access == wire.AccessBlock {
			for _, domain := range category.Domains {
				p := Pattern{Site{Host: domain}, true}
				// A category only ever tightens.
				access := slices.MaxFunc([]wire.Access{access, controls.Default}, byStrictness)
				r.byHost[domain] = append(r.byHost[domain], rule{p, access, category.Name, p.rank()})
			}
		}
	}
	r.open = r.Default == wire.AccessAllow
	for _, rules := range r.byHost {
		r.open = r.open && !slices.ContainsFunc(rules, rule.closes)
	}
	return r
}

// closes leaves out a category that only asks. Such a one is on from the start, and must not cost every page what
// Pillion withholds when it cannot tell a document's site.
func (r rule) closes() bool {
	return r.access == wire.AccessBlock || r.access == wire.AccessAsk && r.category == ""
}

// Open reports whether a document of unknown origin may be used.
func (r *Rules) Open() bool { return r.open }

// Decide gives the access of the most specific rule that covers a site.
func (r *Rules) Decide(site Site) wire.Ruling {
	best := rule{access: r.Default}
	for host, more := site.Host, true; more; _, host, more = strings.Cut(host, ".") {
		for _, candidate := range r.byHost[host] {
			if candidate.priority > best.priority && candidate.Covers(site) {
				best = candidate
			}
		}
	}
	ruling := wire.Ruling{Access: best.access, Category: best.category, Site: site.String()}
	if best.priority >= ownRank {
		ruling.Rule = best.String()
	}
	return ruling
}

// Within sums up the sites of a pattern: ask if any of them would, and else what holds for its own host.
func (r *Rules) Within(p Pattern) wire.Access {
	scheme := cmp.Or(p.Scheme, "https")
	access := r.Decide(Site{scheme, p.Host, cmp.Or(p.Port, defaultPorts[scheme])}).Access
	for host, rules := range r.byHost {
		for _, rule := range rules {
			if rule.access == wire.AccessAsk && p.Covers(Site{cmp.Or(rule.Scheme, scheme), host, cmp.Or(rule.Port, p.Port)}) {
				return wire.AccessAsk
			}
		}
	}
	return access
}
