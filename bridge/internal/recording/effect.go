package recording

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/recording/scrub"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/steps"
	"pillion/bridge/wire"
)

const maxSign = 80

// effect is what a replay must see again. Whatever could differ with other values is left open.
func (t taken) effect(f scrub.Filter) *wire.Effect {
	o, trace := t.Outcome, t.Outcome.Trace
	row := steps.Of(o.Verb)
	if row.Passive {
		return nil
	}
	effect := wire.Effect{
		Dialog: trace.Dialog, NewTab: trace.NewTab, Download: trace.Download, Faulty: trace.Fault != "", Unanswered: trace.Unanswered,
		Altered: o.Echo.Altered || o.Field.Doubt != "",
		// A field's own value is read back, and the pointer may have been there already.
		Changed: trace.Reacted && row.Reacts,
	}
	if site, isWeb := policy.SiteOf(trace.After[0]); isWeb && trace.BlockedAfter {
		effect.Page = site.String() + AnyPath
		return &effect
	} else if isWeb && trace.Moved {
		effect.Page = pagePattern(f.Address(trace.After[0]), f.Typed, cmp.Or(trace.Target, &wire.TargetInfo{}).Locator.Fields)
	}
	texts := trace.ExpectedText.Texts
	// A step that only opens a field is known by it. Panels and tips that come with it depend on the person's settings.
	if len(trace.ExpectedText.Opened) > 0 && trace.SeesRequests && !trace.Posted && !trace.ExpectedText.Notices {
		texts = trace.ExpectedText.Opened
	}
	for _, text := range slices.Concat(trace.ExpectedText.Alerts, texts) {
		pattern := f.Typed.Pattern(secret.Parameters(f.Secrets.Text(text)))
		if pattern = cutPattern(strings.ReplaceAll(pattern, "{{0}}", "*")); !slices.Contains(effect.Shows, pattern) && strings.Trim(strings.Join(TokensOf(pattern), ""), "*"+typed.Gap) != "" {
			effect.Shows, effect.Notices = append(effect.Shows, pattern), trace.ExpectedText.Notices
		}
	}
	effect.Posted = trace.Posted && effect.Changed && effect.Shows == nil && effect.Page == ""
	return &effect
}

func cutPattern(pattern string) string {
	if len(pattern) <= maxSign && !strings.HasSuffix(pattern, typed.Gap) {
		return pattern
	}
	start := strings.ToValidUTF8(pattern[:min(len(pattern), maxSign)], "")
	return start[:max(0, strings.LastIndexByte(start, ' '))] + " " + typed.Gap
}

// AnyPath stands for every page of a site.
const AnyPath = "/**"

// pagePattern has * for each part of a path that could be an id or made from a value, and only the names of parameters.
// It leaves out those of the form's fields, since a box that is not ticked sends none.
func pagePattern(address string, values *typed.Values, fields []string) string {
	site, _ := policy.SiteOf(address)
	path, query := outcome.PathOf(address)
	varies := func(part string) bool {
		isMixed := strings.ContainsFunc(part[min(1, len(part)):], unicode.IsUpper) && strings.ContainsFunc(part, unicode.IsLower)
		return typed.HasDigit(part) || isMixed || len(part) > 32 || strings.ContainsAny(part, "{[*"+typed.Gap) || values.Shares(part) && isMadeOf(part, values)
	}
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	for i, part := range parts {
		if varies(part) {
			parts[i] = "*"
		}
	}
	names := slices.DeleteFunc(NamesIn(query), func(name string) bool {
		return varies(name) || slices.Contains(fields, "="+strings.ToLower(name))
	})
	return strings.TrimSuffix(site.String()+strings.Join(parts, "/")+"?"+strings.Join(names, "&"), "?")
}

// isMadeOf reports whether all of a part's words were typed.
func isMadeOf(part string, values *typed.Values) bool {
	return !slices.ContainsFunc(typed.Words(part), func(word string) bool { return !values.Shares(word) })
}

// NamesIn lists the names of a query's parameters.
func NamesIn(query string) []string {
	values, _ := url.ParseQuery(query) // It gives those that it could read.
	return slices.Sorted(maps.Keys(values))
}

var token = regexp.MustCompile(`\{\{[^{}]*\}\}|[#*]|` + typed.Gap + `$|` + typed.Word.String())

// TokensOf splits a pattern into its words and its open places.
func TokensOf(pattern string) []string { return token.FindAllString(strings.ToLower(pattern), -1) }
