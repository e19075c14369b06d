package shortcuts

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

// namedSite fits an address, and a bare host that a script loads.
var namedSite = regexp.MustCompile(`(?i)(https?://(?:[\pL\d.-]+|\[[\da-f:]+\])(?::\d+)?)|\b(?:go|open)"?\s*[(:]\s*["'\x60]([\pL\d.-]+(?:\.[\pL\d-]+|:\d+))[/?#"'\x60]`)

// SitesIn lists the sites that some texts name.
func SitesIn(texts ...string) (sites []string) {
	for _, match := range namedSite.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
		address, _ := action.Address(match[1] + match[2]) // What is no address names no site.
		// XML's namespaces are spelled as addresses.
		if site, isWeb := policy.SiteOf(address); isWeb && site.Domain() != "w3.org" && !strings.HasSuffix(match[1], ".") {
			sites = append(sites, site.String())
		}
	}
	return distinct(sites)
}

func distinct(texts []string) []string { return slices.Compact(slices.Sorted(slices.Values(texts))) }

// WithOwnSites adds those that a script's text and its defaults name.
func WithOwnSites(shortcut wire.Shortcut) wire.Shortcut {
	texts := []string{shortcut.Script}
	for _, p := range Parameters(shortcut) {
		if p.Default != nil {
			texts = append(texts, *p.Default)
		}
	}
	shortcut.Sites = distinct(append(SitesIn(texts...), shortcut.Sites...))
	return shortcut
}

// Sites lists the patterns of those that a shortcut is known to use.
func Sites(shortcut wire.Shortcut) []string {
	if shortcut.Script != "" {
		return shortcut.Sites
	}
	sites := SitesIn(shortcut.Prompt, string(shortcut.Steps))
	for _, step := range shortcut.Recorded {
		sites = append(sites, sitesOfStep(step)...)
	}
	return distinct(sites)
}

func sitesOfStep(step wire.SavedStep) []string {
	if step.Verb == "go" {
		return SitesIn(step.Text)
	} else if step.Target != nil && step.Target.Frame != "" && step.Target.Frame != "about:blank" {
		return append(SitesIn(step.Origin), step.Target.Frame)
	}
	return SitesIn(step.Origin)
}

// IsFor reports whether a shortcut uses a site.
func IsFor(shortcut wire.Shortcut, site policy.Site) bool {
	return slices.ContainsFunc(Sites(shortcut), func(text string) bool {
		pattern, err := policy.ParsePattern(text)
		return err == nil && pattern.Covers(site)
	})
}

var sum = regexp.MustCompile(`\p{Sc}\s*[\d{]|[\d}]\s*(\p{Sc}|(EUR|USD|GBP|CHF)\b)`)

// Foresee says what a run will do that a rule may ask about.
func Foresee(shortcut wire.Shortcut, run Run) guard.Foresight {
	task := guard.Foresight{Sites: Sites(shortcut), Asks: shortcut.Asks, SignsIn: strings.Contains(shortcut.Script, "sign_in")}
	all := slices.Clone(run.Steps)
	list, _ := steps.ParseJSON(shortcut.Steps) // Only one kind has any.
	for _, step := range list {
		all = append(all, step.Step)
	}
	for _, step := range all {
		switch step := step.(type) {
		case action.SignIn:
			task.SignsIn, task.User = true, step.User
		case action.Go:
			task.Sites = distinct(append(SitesIn(step.Address), task.Sites...))
		}
	}
	for at := range run.Saved {
		if instead, _, maySignIn := run.SignInAt(at); maySignIn {
			task.SignsIn, task.User = true, cmp.Or(task.User, instead.User)
		}
	}
	task.Pays = slices.ContainsFunc(shortcut.Recorded, func(step wire.SavedStep) bool {
		return step.Verb == "click" && step.Target != nil && step.Target.Role == "button" && sum.MatchString(step.Target.Name)
	})
	return task
}
