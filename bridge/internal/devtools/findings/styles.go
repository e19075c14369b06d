package findings

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/wire"
)

// Styles are an element's box and the rules that reach it, from the weakest to the strongest.
type Styles struct {
	Label string
	Box   wire.BoxModel
	Rules []Rule
}

func boxWords(box wire.Box, styles []string) string {
	var pairs []string
	for pair := range slices.Chunk(styles, 2) {
		pairs = append(pairs, strings.Join(pair, ": "))
	}
	round := func(n float64) float64 { return math.Round(n*10)/10 + 0 }
	return fmt.Sprintf("%gx%g at (%g, %g), %s", round(box.Width), round(box.Height), round(box.X), round(box.Y), reply.Quote(reply.Cut(strings.Join(pairs, "; "), 350)))
}

// Lines words them.
func (s Styles) Lines() []string {
	var l lines
	l.say("%s is %s", s.Label, boxWords(s.Box.Box, s.Box.Styles))
	l.say("Its parent %s is %s", reply.Quote(s.Box.Parent), boxWords(s.Box.ParentBox, s.Box.ParentStyles))
	best := winners(s.Rules, s.Box.Sides)
	var own, inherited, builtIn []string
	for at, rule := range slices.Backward(s.Rules) {
		switch entry := s.entry(at, best); {
		case entry == "":
		case rule.BuiltIn:
			builtIn = append(builtIn, entry)
		case rule.Distance > 0:
			inherited = append(inherited, entry)
		default:
			own = append(own, entry)
		}
	}
	if own == nil {
		l.say("None of the page's rules matches it.")
	} else {
		l.say("Rules, the most specific first:")
	}
	l.fit(slices.Concat(own, inherited, builtIn), room, "rule")
	return l
}

const (
	wins     = "wins"
	winsPart = "wins in part"
	loses    = "loses"
	notValid = "is not valid"
)

var builtInLayout = regexp.MustCompile(`^(display|box-sizing|position|vertical-align|text-align|(margin|padding|min|max|list-style|overflow|font).*|width|height|color)$`)

func (s Styles) fate(at spot, best map[string]spot) string {
	rule := s.Rules[at.rule]
	longhands, won := rule.Declarations[at.declaration].Longhands, 0
	for _, longhand := range longhands {
		if winner, isSet := best[physical(longhand, s.Box.Sides)]; isSet && winner == at {
			won++
		}
	}
	switch isOwn := rule.Distance == 0 && !rule.BuiltIn; {
	case won > 0 && (won == len(longhands) || rule.Distance > 0):
		return wins
	case won > 0:
		return winsPart
	case !isOwn:
		return ""
	case len(longhands) == 0:
		return notValid
	}
	return loses
}

// entry gives a rule with its declarations by their fate, or "" if none is worth a mention.
func (s Styles) entry(at int, best map[string]spot) (text string) {
	rule, byFate := s.Rules[at], map[string][]string{}
	for i, declaration := range rule.Declarations {
		// A part of a shorthand has no value of its own, and most of the browser's defaults only say "as usual".
		if declaration.Value == "" || rule.BuiltIn && !builtInLayout.MatchString(declaration.Name) {
			continue
		}
		written := declaration.Name + ": " + declaration.Value
		if declaration.Important {
			written += " !important"
		}
		fate := s.fate(spot{at, i}, best)
		byFate[fate] = append(byFate[fate], written)
	}
	for _, fate := range []string{wins, winsPart, loses, notValid} {
		if all := byFate[fate]; all != nil {
			text += "\n  " + fate + ": " + reply.Quote(reply.Cut(strings.Join(all, "; "), 300))
		}
	}
	if text == "" {
		return ""
	}
	return rule.heading() + text
}

func (r Rule) heading() string {
	heading := reply.Quote(strings.TrimSpace(r.Conditions + " " + r.Selector))
	switch {
	case r.BuiltIn:
		heading = "The browser's default"
	case r.Selector == "":
		heading = "The style attribute"
	case r.Where == "":
		heading += " in a sheet that a script made"
	}
	if r.Layer != "" {
		heading += " in the layer " + reply.Quote(reply.Cut(r.Layer, 40))
	}
	if heading += outcome.At(reply.Cut(r.Where, 200)); r.Likely != "" {
		heading += ", likely written" + outcome.At(reply.Cut(r.Likely, 200))
	}
	if r.Distance > 0 {
		heading += ", inherited"
	}
	return heading
}
