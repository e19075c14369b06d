package policy

import (
	"cmp"
	"slices"
	"strings"

	"pillion/bridge/wire"
)

var accesses = []wire.Access{wire.AccessAllow, wire.AccessAsk, wire.AccessBlock}

func byStrictness(a, b wire.Access) int {
	return cmp.Compare(slices.Index(accesses, a), slices.Index(accesses, b))
}

// IsStricter reports whether one access permits less than another.
func IsStricter(access, than wire.Access) bool { return byStrictness(access, than) > 0 }

// Loosens reports whether after lets a session do anything more freely than before.
func Loosens(before, after wire.Controls) bool {
	for i, access := range guardsOf(before) {
		if IsStricter(access, guardsOf(after)[i]) {
			return true
		}
	}
	if IsStricter(before.Default, after.Default) || after.ListTabs && !before.ListTabs ||
		slices.Index(confirms, after.Confirm) < slices.Index(confirms, before.Confirm) {
		return true
	}
	was, is := Compile(before), Compile(after)
	return slices.ContainsFunc(probes(was, is), func(site Site) bool { return IsStricter(was.Decide(site).Access, is.Decide(site).Access) })
}

// TightensWithin reports whether any site of a pattern is under a stricter rule than before.
func TightensWithin(p Pattern, was, is *Rules) bool {
	named := &Rules{byHost: map[string][]rule{p.Host: {{Pattern: p}}}}
	return slices.ContainsFunc(probes(was, is, named), func(site Site) bool {
		return p.Covers(site) && IsStricter(is.Decide(site).Access, was.Decide(site).Access)
	})
}

// probes gives one site from each region that the patterns of these rules can tell apart.
func probes(all ...*Rules) (sites []Site) {
	const otherPort, otherLabel = -1, "*."
	for _, side := range all {
		for host := range side.byHost {
			for _, probe := range []string{host, "www." + host, otherLabel + host} {
				ports := []int{otherPort}
				for _, rules := range all {
					ports = append(ports, rules.portsAbove(probe)...)
				}
				slices.Sort(ports)
				for _, port := range slices.Compact(ports) {
					sites = append(sites, Site{"http", probe, port}, Site{"https", probe, port})
				}
			}
		}
	}
	return sites
}

func (r *Rules) portsAbove(host string) (ports []int) {
	for more := true; more; _, host, more = strings.Cut(host, ".") {
		for _, rule := range r.byHost[host] {
			ports = append(ports, rule.Port)
		}
	}
	return ports
}
