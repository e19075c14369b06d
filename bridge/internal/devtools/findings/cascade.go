package findings

import (
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/wire"
)

// Rule is a style rule, and Where it is. Likely is where it came from, for a built sheet that has no map.
type Rule struct {
	wire.StyleRule
	Where, Likely string
}

// spot is a declaration's place: its rule's index, and its own.
type spot struct{ rule, declaration int }

// inherited matches the properties that pass to an element from its ancestors, as far as they bear on its looks.
var inherited = regexp.MustCompile(`^(color|cursor|direction|visibility|pointer-events|line-height|letter-spacing|word-(spacing|break)|overflow-wrap|white-space.*|list-style.*|font-(family|size|style|weight)|text-(align|indent|transform|shadow|wrap.*))$`)

// physical gives the property that a logical one sets, such as margin-left for margin-inline-start.
func physical(longhand string, sides map[string]string) string {
	for logical, side := range sides {
		if strings.Contains(longhand, logical) {
			return strings.TrimPrefix(strings.Replace(longhand, logical, side, 1), "inset-")
		}
	}
	return longhand
}

// strength orders declarations as the cascade does. The rules are in order already, but for what !important turns round.
func strength(rules []Rule, at spot) []int {
	rule := rules[at.rule]
	tier, layer := 1, 0
	switch important := rule.Declarations[at.declaration].Important; {
	case rule.BuiltIn && important:
		tier = 3
	case rule.BuiltIn:
		tier = 0
	case important && rule.Selector == "":
		tier, layer = 2, 1
	case important && rule.Layer == "":
		tier, layer = 2, -len(rules)
	case important:
		tier, layer = 2, -slices.IndexFunc(rules, func(other Rule) bool { return other.Layer == rule.Layer && other.Distance == rule.Distance })
	}
	return []int{-rule.Distance, tier, layer, at.rule, at.declaration}
}

// winners gives the declaration that decides each property.
func winners(rules []Rule, sides map[string]string) map[string]spot {
	best := map[string]spot{}
	for r, rule := range rules {
		for d, declaration := range rule.Declarations {
			for _, longhand := range declaration.Longhands {
				if rule.Distance > 0 && !inherited.MatchString(longhand) {
					continue
				}
				property := physical(longhand, sides)
				if rival, isSet := best[property]; !isSet || slices.Compare(strength(rules, spot{r, d}), strength(rules, rival)) > 0 {
					best[property] = spot{r, d}
				}
			}
		}
	}
	return best
}
