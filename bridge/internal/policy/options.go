package policy

import (
	"slices"
	"strings"

	"pillion/bridge/wire"
)

// Options lists the rules that a person may mean by what they typed or pasted, the whole site first.
func (r *Rules) Options(text string) ([]wire.RuleOption, error) {
	if strings.TrimSpace(text) == "*" {
		return []wire.RuleOption{{Pattern: "*", Covers: "Every site that no other rule covers."}}, nil
	}
	given, err := ParsePattern(text)
	if err != nil {
		return nil, err
	}
	patterns := []Pattern{given}
	// On this computer, or at a bare address, each port is another app.
	if !isAddress(given.Host) && strings.Contains(given.Host, ".") {
		whole := Pattern{Site: Site{Host: given.Domain()}, Wildcard: true}
		patterns = slices.Compact([]Pattern{whole, given})
	}
	options := make([]wire.RuleOption, len(patterns))
	for i, p := range patterns {
		options[i] = wire.RuleOption{Pattern: p.String(), Covers: p.covers() + r.exceptions(p, text)}
	}
	return options, nil
}

func (p Pattern) covers() string {
	switch {
	case p.Wildcard && p.Port == 0:
		return p.Host + ", www." + p.Host + " and every other name below it, over http and https."
	case p.Wildcard:
		return p.Host + " and every name below it, but only as " + p.String() + "."
	case p.Scheme != "":
		return "Only " + p.String() + ". No other name, port or scheme, so neither www nor " + map[string]string{"http": "https", "https": "http"}[p.Scheme] + "."
	case p.Port != 0:
		return "Only " + p.String() + ", and no other port."
	case isAddress(p.Host) || !strings.Contains(p.Host, "."):
		return p.Host + ", on every port."
	case p.Host != p.Domain():
		return "Only " + p.Host + ". Not " + p.Domain() + " itself, nor its other names."
	}
	return p.Host + " and www." + p.Host + ", but no other name below it."
}

// exceptions names the person's narrower rules, which would still win.
func (r *Rules) exceptions(p Pattern, meant string) string {
	var narrower []string
	for _, rule := range r.Sites {
		other, _ := ParsePattern(rule.Pattern) // Check has passed it.
		if p.isOutrankedBy(other) && (rule.Access == wire.AccessBlock || !p.replaces(rule, meant)) {
			narrower = append(narrower, rule.Pattern)
		}
	}
	if narrower == nil {
		return ""
	} else if len(narrower) > 3 {
		narrower = append(narrower[:3], "others")
	}
	return " Your narrower rules still win: " + strings.Join(narrower, ", ") + "."
}
