package policy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pillion/bridge/wire"
)

// maxCountedLabels keeps a filter's expression within the 2 KB that the browser gives it.
const maxCountedLabels = 6

// Filters says the same as Decide about blocking, in the browser's terms. With nothing blocked there are none.
//
// The browser matches a domain with every name below it, so the expression counts labels to pin an exact host.
// It names no host, which lets any number of rules of one form share a filter.
func (r *Rules) Filters() []wire.RequestFilter {
	type form struct {
		priority int
		block    bool
		regex    string
	}
	domains := map[form][]string{}
	blocks := r.Default == wire.AccessBlock
	for _, host := range slices.Sorted(maps.Keys(r.byHost)) {
		for _, rule := range r.byHost[host] {
			block := rule.access == wire.AccessBlock
			blocks = blocks || block
			names := []string{host}
			if rule.hasTwin() {
				names = append(names, "www."+host)
			}
			for _, name := range names {
				for _, p := range rule.spellings() {
					key := form{rule.priority, block, p.regex(name)}
					domains[key] = append(domains[key], name)
				}
			}
		}
	}
	filters := []wire.RequestFilter{}
	if !blocks {
		return filters
	}
	if r.Default == wire.AccessBlock {
		filters = append(filters, wire.RequestFilter{Priority: 1, Block: true, Regex: "^(http|ws)s?:"})
	}
	for key, names := range domains {
		filters = append(filters, wire.RequestFilter{Priority: key.priority, Block: key.block, Domains: names, Regex: key.regex})
	}
	slices.SortFunc(filters, func(a, b wire.RequestFilter) int {
		return cmp.Or(a.Priority-b.Priority, cmp.Compare(a.Regex, b.Regex), slices.Compare(a.Domains, b.Domains))
	})
	return filters
}

// spellings parts a pattern by scheme where its port is one that a URL may leave out.
func (p Pattern) spellings() []Pattern {
	if p.Scheme != "" || p.Port != defaultPorts["http"] && p.Port != defaultPorts["https"] {
		return []Pattern{p}
	}
	plain, secure := p, p
	plain.Scheme, secure.Scheme = "http", "https"
	return []Pattern{plain, secure}
}

func (p Pattern) regex(name string) string {
	host := `[^/:@]+`
	if name[0] == '[' {
		host = `\[[^/]+\]`
	} else if !p.Wildcard && labels(name) <= maxCountedLabels {
		host = strings.Repeat(`[^./@]+\.`, labels(name)-1) + `[^./:@]+\.?`
	}
	scheme := map[string]string{"": "(http|ws)s?", "http": "(http|ws)", "https": "(http|ws)s"}[p.Scheme]
	port := fmt.Sprintf(":%d/", p.Port)
	switch p.Port {
	case 0:
		port = `(:\d+)?/`
	case defaultPorts[p.Scheme]:
		port = "/"
	}
	return "^" + scheme + "://([^/]*@)?" + host + port
}
