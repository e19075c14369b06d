package typed

import (
	"net/url"
	"regexp"
	"strings"
)

// piece is a part of a path, or a parameter's name or value.
var piece = regexp.MustCompile(`[^/?#&=]+`)

// HideInAddress is Hide for what follows an address's host.
func (vs *Values) HideInAddress(rest string) (hidden string, exact bool) {
	exact = true
	hidden = piece.ReplaceAllStringFunc(rest, func(part string) string {
		plain, err := url.QueryUnescape(part)
		if err != nil {
			plain = part
		}
		without, isExact := vs.Hide(plain)
		switch isWhole := strings.Count(without, "{{") == 1 && strings.HasPrefix(without, "{{") && strings.HasSuffix(without, "}}"); {
		// A short word in a longer part is the site's own, as admin is in wp-admin.
		case without == plain, !isWhole && isExact && len(plain)-len(marker.ReplaceAllString(without, "")) < 8:
			return part
		case isWhole && isExact:
			return without
		}
		exact = false
		return Gap
	})
	return hidden, exact
}

var marker = regexp.MustCompile(`\{\{\d+\}\}`)

// Plain words a hidden text for the person.
func Plain(hidden string) string { return marker.ReplaceAllString(hidden, "[typed text]") }
