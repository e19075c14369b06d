package policy

import (
	"cmp"
	"strconv"
	"strings"

	"pillion/bridge/wire"
)

const maxPatternText = 8000

// Pattern is the sites that a rule covers. An empty scheme and a zero port stand for any.
type Pattern struct {
	Site
	// Wildcard covers the host and every name below it.
	Wildcard bool
}

// ParsePattern reads what a person typed or pasted.
func ParsePattern(text string) (Pattern, error) {
	var p Pattern
	rest := strings.TrimSpace(text)
	invalid := wire.Errorf(wire.CodeBadRequest, "%.100q is not a site. Write a host (example.com), a wildcard (*.example.com) or an origin (http://localhost:3000).", text)
	if scheme, after, found := strings.Cut(rest, "://"); found && !strings.ContainsAny(scheme, "/?#") {
		if p.Scheme, rest = webSchemes[strings.ToLower(scheme)], after; p.Scheme == "" && scheme != "*" {
			return p, invalid
		}
	} else if strings.HasPrefix(rest, "/") {
		return p, invalid
	}
	authority, path := splitAuthority(rest)
	if p.Wildcard = strings.HasPrefix(authority, "*.") || strings.HasPrefix(authority, "."); p.Wildcard {
		_, authority, _ = strings.Cut(authority, ".")
	}
	var ok bool
	if p.Host, p.Port, ok = splitHost(authority); !ok || len(text) > maxPatternText || p.Wildcard && isAddress(p.Host) {
		return p, invalid
	}
	if p.Port == 0 && path != "" {
		p.Scheme = "" // Whoever pastes a page's address means its site.
	}
	p.Port = cmp.Or(p.Port, defaultPorts[p.Scheme])
	return p, nil
}

// String is the one spelling in which a pattern is stored.
func (p Pattern) String() string {
	text := p.Host
	if p.Wildcard {
		text = "*." + text
	}
	if p.Scheme != "" {
		text = p.Scheme + "://" + text
	}
	if p.Port != defaultPorts[p.Scheme] {
		text += ":" + strconv.Itoa(p.Port)
	}
	return text
}

// Covers reports whether a site falls under the pattern. A plain host takes its www. twin with it.
func (p Pattern) Covers(site Site) bool {
	below, found := strings.CutSuffix(site.Host, p.Host)
	return found && (p.Scheme == "" || p.Scheme == site.Scheme) && (p.Port == 0 || p.Port == site.Port) &&
		(below == "" || below == "www." && p.hasTwin() || p.Wildcard && strings.HasSuffix(below, "."))
}

func (p Pattern) hasTwin() bool { return !p.Wildcard && p.Scheme == "" && !isAddress(p.Host) }

// rank orders the patterns that cover one site: the longer name wins, then the narrower form.
func (p Pattern) rank() int {
	rank := 8 * labels(p.Host)
	for bit, narrow := range []bool{p.Scheme != "", p.Port != 0, !p.Wildcard} {
		if narrow {
			rank += 1 << bit
		}
	}
	return rank
}

func labels(host string) int { return strings.Count(host, ".") + 1 }

func (p Pattern) describe() string {
	switch {
	case p.Wildcard:
		return p.String() + " (" + p.Host + " and every name below it)"
	case p.hasTwin() && strings.Contains(p.Host, ".") && !strings.HasPrefix(p.Host, "www."):
		return p.String() + " (with www., but no other subdomain)"
	}
	return p.String()
}
