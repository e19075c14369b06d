// Package policy reads the person's site rules and says what they mean for an address.
package policy

import (
	"cmp"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// Site is an origin, spelled as a browser would. A WebSocket counts as its HTTP twin.
type Site struct {
	Scheme, Host string
	Port         int
}

var (
	webSchemes   = map[string]string{"http": "http", "https": "https", "ws": "http", "wss": "https"}
	defaultPorts = map[string]int{"http": 80, "https": 443}
	// Browsers take underscores and odd hyphens, which the strict profile refuses.
	hostNames = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false), idna.Transitional(false))
)

// SiteOf reads a web address, or one that a web page owns, such as blob:.
func SiteOf(address string) (Site, bool) {
	scheme, rest, _ := strings.Cut(address, ":")
	if scheme = strings.ToLower(scheme); scheme == "blob" || scheme == "filesystem" {
		scheme, rest, _ = strings.Cut(rest, ":")
	}
	authority, _ := splitAuthority(rest)
	host, port, ok := splitHost(authority)
	scheme = webSchemes[scheme]
	return Site{scheme, host, cmp.Or(port, defaultPorts[scheme])}, ok && scheme != ""
}

// SiteMeant is SiteOf for what a person typed, which may lack its scheme.
func SiteMeant(text string) (Site, bool) {
	if site, ok := SiteOf(strings.TrimSpace(text)); ok {
		return site, true
	}
	return SiteOf("https://" + strings.TrimSpace(text))
}

// IsLoopback reports whether the site is on this computer.
func (s Site) IsLoopback() bool {
	address, _ := netip.ParseAddr(strings.Trim(s.Host, "[]")) // A name gives the zero address.
	return address.IsLoopback() || s.Host == "localhost" || strings.HasSuffix(s.Host, ".localhost")
}

// String is the host, with the port if it is not the usual one. It is also the pattern for just this site.
func (s Site) String() string {
	if s.Port == defaultPorts[s.Scheme] {
		return s.Host
	}
	return s.Host + ":" + strconv.Itoa(s.Port)
}

// splitAuthority takes what follows a scheme's colon, and drops any user name.
func splitAuthority(rest string) (authority, path string) {
	authority = strings.TrimLeft(rest, `/\`)
	if end := strings.IndexAny(authority, `/\?#`); end >= 0 {
		authority, path = authority[:end], authority[end:]
	}
	return authority[strings.LastIndexByte(authority, '@')+1:], path
}

func splitHost(authority string) (host string, port int, ok bool) {
	if colon := strings.LastIndexByte(authority, ':'); colon > strings.LastIndexByte(authority, ']') {
		number, err := strconv.ParseUint(authority[colon+1:], 10, 16)
		if colon+1 < len(authority) && (err != nil || number == 0) {
			return "", 0, false
		}
		authority, port = authority[:colon], int(number)
	}
	host, ok = canonicalHost(authority)
	return host, port, ok
}

func canonicalHost(host string) (string, bool) {
	if inner, bracketed := strings.CutPrefix(host, "["); bracketed {
		address, err := netip.ParseAddr(strings.TrimSuffix(inner, "]"))
		if address = address.Unmap(); address.Is4() {
			return address.String(), true
		}
		return "[" + address.String() + "]", err == nil && address.Zone() == ""
	}
	host, err := url.PathUnescape(host)
	if err == nil && strings.ContainsFunc(host, func(r rune) bool { return r > '~' }) {
		host, err = hostNames.ToASCII(host)
	}
	host = strings.TrimRight(strings.ToLower(host), ".")
	if err != nil || host == "" || len(host) > 253 || host[0] == '.' || strings.Contains(host, "..") ||
		strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789-_.") != "" {
		return "", false
	}
	return cmp.Or(numericHost(host), host), true
}

// numericHost reads every spelling of an IPv4 address that browsers do, such as 127.1 and 0x7f000001.
func numericHost(host string) string {
	if host[0] > '9' || strings.ContainsAny(host, "_o") {
		return ""
	}
	parts := strings.Split(host, ".")
	if len(parts) > 4 {
		return ""
	}
	var address uint64
	for i, part := range parts {
		bits := 8
		if i == len(parts)-1 {
			bits = 32 - 8*i
		}
		number, err := strconv.ParseUint(part, 0, bits)
		if err != nil || strings.HasPrefix(part, "0b") {
			return ""
		}
		address = address<<bits | number
	}
	return netip.AddrFrom4([4]byte{byte(address >> 24), byte(address >> 16), byte(address >> 8), byte(address)}).String()
}

func isAddress(host string) bool { return host[0] == '[' || numericHost(host) != "" }

// Origin is the scheme and the site.
func (s Site) Origin() string { return s.Scheme + "://" + s.String() }

// Domain is the name that its owner registered, such as example.co.uk. A host that has none is its own.
func (s Site) Domain() string {
	if domain, err := publicsuffix.EffectiveTLDPlusOne(s.Host); err == nil && !isAddress(s.Host) {
		return domain
	}
	return s.Host
}
