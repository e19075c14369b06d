package schema

import (
	"fmt"
	"maps"
	"slices"
)

// DropUnused takes out of clean arguments those that cannot be used with the others, and says why for each.
func DropUnused(params []Param, clean Args) (reasons []string) {
	variant := Variant(params, clean)
	given := maps.Clone(clean)
	isGiven := func(name string) bool { return given[name] != nil && given[name] != false && given[name] != "" }
	for _, p := range params {
		var reason string
		switch other := slices.IndexFunc(p.unless, isGiven); {
		case !isGiven(p.Name) || p.fallback != nil && given[p.Name] == p.fallback:
		case p.variants != nil && variant != "" && !slices.Contains(p.variants, variant):
			reason = fmt.Sprintf("%s, which %s does not take", p.Name, variant)
		case p.needs != "" && !isGiven(p.needs):
			reason = fmt.Sprintf("%s, which goes only with %s", p.Name, p.needs)
		case other >= 0:
			reason = fmt.Sprintf("%s, since %s is given", p.Name, p.unless[other])
		}
		if reason != "" {
			reasons = append(reasons, reason)
			delete(clean, p.Name)
		}
	}
	return reasons
}

// Variant is the value of the argument that picks what a tool does, such as computer's action, or "".
func Variant(params []Param, clean Args) string {
	for _, p := range params {
		if value, _ := clean[p.Name].(string); p.Required && len(p.Enum) > 1 {
			return value
		}
	}
	return ""
}
