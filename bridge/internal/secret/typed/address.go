package typed

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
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

// parameter is a name and a value in a query, which may stand in the fragment too.
var parameter = regexp.MustCompile(`([?&#])(?:([^?&#=/]*)=([^&#]*)|((?:\{\{[^{}]*\}\}|[^?&#=])+))|\{\{[^{}]*\}\}`)

var (
	// viewName and viewValue are those of a parameter that picks a view of a site, and says nothing of the person.
	viewName  = regexp.MustCompile(`(?i)(?:^|[_-])(?:action|controller|dir|format|lang|layout|limit|locale|mode|module|order|orderby|page|route|section|sort|step|tab|task|type|view)$`)
	viewValue = regexp.MustCompile(`^(?:[a-z][A-Za-z_./-]{0,39}|\d{1,3})$`)
)

// HideQuery remembers the values in the query of an address that a step opens, and puts a marker in the place of each.
// It takes what HideInAddress gave.
func (vs *Values) HideQuery(address string, step int) string {
	taken := map[string]int{}
	return parameter.ReplaceAllStringFunc(address, func(pair string) string {
		found := parameter.FindStringSubmatch(pair)
		name, value := found[2], found[3]+found[4]
		isPlace := found[1] == "#" && found[4] != ""
		if isPlace || value == "" || strings.Contains(value, "{{") || value == Gap || viewName.MatchString(name) && viewValue.MatchString(value) {
			return pair
		}
		given := Value{Text: value, Step: step, Query: cmp.Or(strings.Join(Words(name), "-"), "query")}
		if plain, err := url.QueryUnescape(value); err == nil {
			given.Text = plain
		}
		if taken[given.Query]++; taken[given.Query] > 1 {
			given.Query += "-" + strconv.Itoa(taken[given.Query])
		}
		given.Personal = IsPersonal(given.Text, name)
		vs.Add(given)
		return strings.TrimSuffix(pair, value) + given.marker()
	})
}

// marker stands for the value that a step gave, or that one parameter of its address had.
var marker = regexp.MustCompile(`\{\{\d+(?:\?[^{}]+)?\}\}`)

// Plain words a hidden text for the person.
func Plain(hidden string) string { return marker.ReplaceAllString(hidden, "[typed text]") }
