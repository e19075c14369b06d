package action

import (
	"regexp"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

var completions = map[string]string{
	"example.com":               "https://example.com",
	" \texample.com/a?b=c:d \n": "https://example.com/a?b=c:d",
	"example.com:8443/x":        "https://example.com:8443/x",
	"//example.com":             "https://example.com",
	"HTTP://Example.com/Path":   "http://Example.com/Path",
	"https://example.com/100%":  "https://example.com/100%",
	"bücher.example":            "https://bücher.example",
	"localhost":                 "http://localhost",
	"LocalHost:3000?x":          "http://LocalHost:3000?x",
	"localhost:3000/100%":       "http://localhost:3000/100%",
	"app.localhost:3000":        "http://app.localhost:3000",
	"localhost.example.com":     "https://localhost.example.com",
	"127.0.0.1:8080/a":          "http://127.0.0.1:8080/a",
	"[::1]:8080":                "http://[::1]:8080",
	"about:blank":               "about:blank",
}

func TestAddressesAreCompleted(t *testing.T) {
	for given, want := range completions {
		if got, err := Address(given); got != want || err != nil {
			t.Errorf("Address(%q) = %q, %v; want %q", given, got, err, want)
		}
	}
}

func TestOtherAddressesAreRefused(t *testing.T) {
	for want, addresses := range map[wire.Code][]string{
		wire.CodeRefused:    {"javascript:alert(1)", " JavaScript:void 0", "data:text/html,x", "chrome://settings", "view-source:https://example.com", "about:version"},
		wire.CodeBadRequest: {"", "  ", "https://", "http:example.com", "two words", "/path", "example.com/" + strings.Repeat("x", maxURL)},
	} {
		for _, given := range addresses {
			if got, err := Address(given); wire.CodeOf(err) != want {
				t.Errorf("Address(%.40q) = %.40q, %v; want %s", given, got, err, want)
			}
		}
	}
}

func FuzzAddress(f *testing.F) {
	for given := range completions {
		f.Add(given)
	}
	loadable := regexp.MustCompile(`^(https?://[^/]|file:|about:blank$)`)
	f.Fuzz(func(t *testing.T, given string) {
		if got, err := Address(given); err == nil && !loadable.MatchString(got) {
			t.Fatalf("Address(%q) = %q", given, got)
		}
	})
}
