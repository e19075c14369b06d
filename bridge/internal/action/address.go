package action

import (
	"net"
	"net/url"
	"regexp"
	"strings"

	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const maxURL = 32 << 10

// A word and a colon begin a scheme, unless a port number follows.
var hasScheme = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:($|[^0-9]|[0-9]+[^0-9/?#])`)

// Address completes what a model wrote into a URL that may be loaded.
func Address(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" || len(text) > maxURL {
		return "", wire.Errorf(wire.CodeBadRequest, "Give a URL of 1 to %d characters.", maxURL)
	}
	if !hasScheme.MatchString(text) {
		text = strings.TrimPrefix(text, "//")
		scheme := "https://"
		if bare, err := url.Parse(scheme + text[:strings.IndexAny(text+"/", "/?#")]); err == nil {
			if host := strings.ToLower(bare.Hostname()); host == "localhost" || strings.HasSuffix(host, ".localhost") || net.ParseIP(host) != nil {
				scheme = "http://"
			}
		}
		text = scheme + text
	}
	scheme, rest, _ := strings.Cut(text, ":")
	scheme = strings.ToLower(scheme)
	text = scheme + ":" + rest
	switch scheme {
	case "http", "https":
		// Only the host is checked: browsers take paths that Go does not.
		if end := strings.IndexAny(strings.TrimPrefix(rest, "//"), "/?#"); end >= 0 && strings.HasPrefix(rest, "//") {
			rest = rest[:end+2]
		}
		if parsed, err := url.Parse(scheme + ":" + rest); err != nil || parsed.Hostname() == "" {
			return "", wire.Errorf(wire.CodeBadRequest, "%.200q is not a valid URL. Write one such as https://example.com/page.", text)
		}
	case "file":
	default:
		if text != browser.BlankURL {
			return "", cause.NotWeb(scheme)
		}
	}
	return text, nil
}
