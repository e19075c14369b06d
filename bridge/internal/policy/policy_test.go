package policy

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func TestPatternsMeanWhatThePersonMeant(t *testing.T) {
	for text, want := range map[string]string{
		" Example.COM. ":                       "example.com",
		"https://Example.com/login?next=a://b": "example.com",
		"example.com/go?to=https://other.test": "example.com",
		"https://me:pw@example.com/":           "example.com",
		"HTTPS://example.com":                  "https://example.com",
		"https://example.com:443":              "https://example.com",
		"http://localhost:3000/app":            "http://localhost:3000",
		"localhost:3000":                       "localhost:3000",
		"*.BÜCHER.example":                     "*.xn--bcher-kva.example",
		".example.com":                         "*.example.com",
		"*://*.example.com/*":                  "*.example.com",
		"ｅｘａｍｐｌｅ。com":                          "example.com",
		"faß.de":                               "xn--fa-hia.de",
		"0x7f.1":                               "127.0.0.1",
		"2130706433":                           "127.0.0.1",
		"[0:0:0:0:0:0:0:1]:8080":               "[::1]:8080",
		"[::ffff:127.0.0.1]":                   "127.0.0.1",
		`https://good.test\@evil.test/`:        "good.test",
		"":                                     "",
		"two words":                            "",
		"a..b":                                 "",
		"ex*mple.com":                          "",
		"*.127.0.0.1":                          "",
		"example.com:99999":                    "",
		"file:///etc":                          "",
		"/etc/passwd":                          "",
		"javascript:alert(1)":                  "",
		strings.Repeat("a.", 200) + "too.long": "",
	} {
		p, err := ParsePattern(text)
		if (err != nil) != (want == "") || err == nil && p.String() != want {
			t.Errorf("%q gives %q, %v; want %q", text, p, err, want)
		}
	}
}

func TestTheMostSpecificRuleWins(t *testing.T) {
	c := Defaults()
	c.Categories["payments"] = wire.AccessAsk
	c.Sites = []wire.SiteRule{
		{Pattern: "*.a.test", Access: "block"}, {Pattern: "docs.a.test", Access: "allow"}, {Pattern: "http://docs.a.test:81", Access: "ask"},
		{Pattern: "b.test", Access: "block"}, {Pattern: "docs.stripe.com", Access: "allow"},
	}
	for address, want := range map[string]wire.Access{
		"https://a.test": "block", "wss://x.y.a.test/": "block", "blob:https://a.test/1": "block", "https://nota.test": "allow",
		"https://a.test.evil.test": "allow", "https://a.test@c.test": "allow", "https://docs.a.test": "allow", "http://docs.a.test:81": "ask",
		"https://www.b.test:8443": "block", "https://sub.b.test": "allow", "https://js.stripe.com": "ask", "https://docs.stripe.com": "allow",
	} {
		if site, ok := SiteOf(address); !ok || Compile(c).Decide(site).Access != want {
			t.Errorf("%s: %+v, want %s", address, Compile(c).Decide(site), want)
		}
	}
}

// A small world, so that random rules and addresses often meet.
var (
	testHosts = []string{"test", "a.test", "www.a.test", "b.a.test", "c.b.a.test", "www.b.a.test", "ba.test", "127.0.0.1", "[::1]", "paypal.com", "www.paypal.com"}
	testPorts = []string{"", ":80", ":443", ":8080"}
)

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func randomEdit(r *rand.Rand, c wire.Controls) wire.Controls {
	text := pick(r, "", "", "http://", "https://") + pick(r, "", "*.") + pick(r, testHosts...) + pick(r, "", pick(r, testPorts...))
	edit := wire.ControlsEdit{Site: &text, Access: pick(r, accesses...)}
	switch r.IntN(10) {
	case 0:
		text = "*"
	case 1:
		edit.Site, edit.Category = nil, "payments"
	case 2:
		if len(c.Sites) > 0 {
			text, edit.Access = pick(r, c.Sites...).Pattern, ""
		}
	}
	if next, _, err := Apply(c, edit); err == nil {
		return next
	}
	return c
}

func forRandomControls(t *testing.T, check func(*rand.Rand, wire.Controls) error) {
	for seed := range uint64(150) {
		r, c := rand.New(rand.NewPCG(seed, 0)), Defaults()
		for range r.IntN(10) {
			c = randomEdit(r, c)
		}
		if err := check(r, c); err != nil {
			t.Fatalf("seed %d: %v\n%+v", seed, err, c)
		}
	}
}

func everySite() (sites []Site) {
	for _, host := range testHosts {
		for _, prefix := range []string{"", "x.", "www."} {
			for _, port := range []int{80, 443, 8080, 9} {
				if prefix == "" || !isAddress(host) {
					sites = append(sites, Site{"http", prefix + host, port}, Site{"https", prefix + host, port})
				}
			}
		}
	}
	return sites
}

func TestNeitherSpellingNorOrderChangesARuling(t *testing.T) {
	forRandomControls(t, func(r *rand.Rand, c wire.Controls) error {
		rules := Compile(c)
		for _, rule := range c.Sites {
			if p, err := ParsePattern(strings.ToUpper(rule.Pattern)); err != nil || p.String() != rule.Pattern {
				return fmt.Errorf("%s reads back as %s, %w", rule.Pattern, p, err)
			}
		}
		c.Sites = slices.Clone(c.Sites)
		r.Shuffle(len(c.Sites), func(i, j int) { c.Sites[i], c.Sites[j] = c.Sites[j], c.Sites[i] })
		shuffled := Compile(c)
		for _, site := range everySite() {
			host := pick(r, site.Host, strings.ToUpper(site.Host))
			if host[0] != '[' {
				host = pick(r, host, host+".", strings.ReplaceAll(host, ".", "。"), strings.ReplaceAll(host, "a", "%61"))
			}
			address := fmt.Sprintf("%s://%s%s:%d%s", site.Scheme, pick(r, "", "a.test@", "u:p@"), host, site.Port, pick(r, "", "/@a.test", "?a.test", `\.a.test`, "#@b.a.test"))
			if read, ok := SiteOf(address); !ok || shuffled.Decide(read) != rules.Decide(site) {
				return fmt.Errorf("%s: %+v, want %+v", address, shuffled.Decide(read), rules.Decide(site))
			}
		}
		return nil
	})
}

func TestFiltersBlockExactlyWhatIsBlocked(t *testing.T) {
	forRandomControls(t, func(r *rand.Rand, c wire.Controls) error {
		rules := Compile(c)
		filters := rules.Filters()
		var expressions []*regexp.Regexp
		for _, filter := range filters {
			expressions = append(expressions, regexp.MustCompile(filter.Regex))
		}
		for _, site := range everySite() {
			address := site.Scheme + "://" + pick(r, "", "a.test:1@") + site.String() + "/?next=" + pick(r, "http://a.test:8080/", url.QueryEscape("@a.test/"))
			blocked := false
			for i, filter := range filters {
				inDomain := func(domain string) bool { return strings.HasSuffix("."+site.Host, "."+domain) }
				if (filter.Domains == nil || slices.ContainsFunc(filter.Domains, inDomain)) && expressions[i].MatchString(address) {
					blocked = filter.Block
				}
			}
			if want := rules.Decide(site); blocked != (want.Access == wire.AccessBlock) {
				return fmt.Errorf("%s: blocked is %v, but the ruling is %+v", address, blocked, want)
			}
		}
		return nil
	})
}

func TestLoosensSeesEverySiteThatGetsFreer(t *testing.T) {
	forRandomControls(t, func(r *rand.Rand, before wire.Controls) error {
		after := randomEdit(r, before)
		was, is := Compile(before), Compile(after)
		sites := append(everySite(), Site{"https", "elsewhere.example", 443}, Site{"https", "venmo.com", 443})
		freer := slices.ContainsFunc(sites, func(site Site) bool { return byStrictness(is.Decide(site).Access, was.Decide(site).Access) < 0 })
		if Loosens(before, after) != freer {
			return fmt.Errorf("Loosens should be %v for %+v", freer, after)
		}
		return nil
	})
}

func TestTheWholeSiteIsOfferedFirst(t *testing.T) {
	controls := Defaults()
	controls.Sites = []wire.SiteRule{{Pattern: "help.bank.co.uk", Access: wire.AccessAllow}}
	for text, want := range map[string]string{
		"https://www.bank.co.uk/login": "*.bank.co.uk still win: help.bank.co.uk. www.bank.co.uk Not bank.co.uk itself",
		"https://site.example":         "*.site.example http and https https://site.example neither www nor http",
		"me.github.io":                 "*.me.github.io me.github.io",
		"http://localhost:3000":        "http://localhost:3000 Only",
	} {
		options, err := Compile(controls).Options(text)
		pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta("[{"+want), " ", ".*")
		if got := fmt.Sprint(options); err != nil || !regexp.MustCompile(pattern).MatchString(got) {
			t.Errorf("%s gives %s (%v)", text, got, err)
		}
	}
}
