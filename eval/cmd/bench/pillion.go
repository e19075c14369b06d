package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"pillion/eval/internal/rig"
)

const pillionName = "Pillion"

type pillion struct {
	*contestant
	id int
}

func startPillion(t rig.TB) *contestant { return pillionOn(rig.New(t)) }

// variants are other Pillions that take turns with this one, since two separate runs differ by more than most changes do.
func variants(list string) (found []entrant) {
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		found = append(found, entrant{name: pillionName + ", " + filepath.Base(name), start: func(t rig.TB) *contestant {
			r := rig.New(t)
			if name == "unrecorded" {
				r.File(".pillion/history.json", []byte(`{"version":1,"on":false}`))
			} else {
				folder, err := filepath.Abs(name)
				r.Must(err)
				r.Bin = folder
			}
			return pillionOn(r)
		}})
	}
	return found
}

func isVariant(name string) bool { return strings.HasPrefix(name, pillionName+", ") }

func pillionOn(r *rig.Rig) *contestant {
	r.Start(rig.BrowserOptions{})
	c := &contestant{rig: r, refPattern: regexp.MustCompile(`(ref_\d+)`), server: func() *exec.Cmd { return r.Pillion("mcp") }}
	c.session = c.connect()
	c.driver = &pillion{c, c.session.Open(r.Site.Page("").URL)}
	return c
}

func (p *pillion) do(tool string, input args) rig.Reply {
	input["tabId"] = p.id
	return p.call(tool, input)
}

func (p *pillion) open(url string) { p.do("navigate", args{"url": url}) }

func (p *pillion) read(controls bool) string {
	if controls {
		return p.do("read_page", args{"filter": "interactive"}).Text
	}
	return p.do("read_page", args{}).Text
}

var continuation = regexp.MustCompile(`after\W+(ref_\d+)`)

// readRest follows a cut listing to its end.
func (p *pillion) readRest(listing string) string {
	var rest strings.Builder
	for next := continuation.FindStringSubmatch(listing); next != nil; next = continuation.FindStringSubmatch(listing) {
		listing = p.do("read_page", args{"after": next[1]}).Text
		rest.WriteString(listing)
	}
	return rest.String()
}

func (p *pillion) find(name string) { p.do("find", args{"query": name}) }

func (p *pillion) eval(js string) string {
	return p.do("javascript_tool", args{"action": "javascript_exec", "text": js}).Text
}

func (p *pillion) screenshot() []byte {
	return p.picture("computer", args{"tabId": p.id, "action": "screenshot"})
}

func (p *pillion) click(ref string) string {
	return p.do("computer", args{"action": "left_click", "ref": ref}).Text
}

func (p *pillion) clickFor(ref, _ string) string { return p.click(ref) }

func (p *pillion) submit(fields []field, button string) {
	p.do("act", args{"actions": p.steps(fields, button)})
}

func (p *pillion) steps(fields []field, button string) (steps []args) {
	for _, f := range fields {
		steps = append(steps, args{"fill": p.ref(f.target), "value": f.value})
	}
	return append(steps, args{"click": p.ref(button)})
}

// compact is Pillion through its compact tool set.
type compact struct{ *pillion }

func (c *contestant) withCompactSet() *contestant {
	twin := &contestant{name: c.name, rig: c.rig, refPattern: c.refPattern, server: func() *exec.Cmd { return c.rig.Pillion("mcp", "--tools", "compact") }}
	twin.session, twin.driver = twin.connect(), compact{&pillion{contestant: twin}}
	return twin
}

func (c compact) do(tool string, input args) string {
	input["tab"] = c.id
	return c.call(tool, input).Text
}

var openedTab = regexp.MustCompile(`(?i)tab (\d+)`)

func (c compact) open(url string) {
	if c.id != 0 {
		c.do("open", args{"url": url})
	} else if found := openedTab.FindStringSubmatch(c.call("open", args{"url": url}).Text); found != nil {
		c.id, _ = strconv.Atoi(found[1])
	}
}

func (c compact) read(controls bool) string { return c.do("read", args{"text": !controls}) }

func (c compact) click(ref string) string {
	return c.do("act", args{"actions": []args{{"click": ref}}})
}

func (c compact) submit(fields []field, button string) {
	c.do("act", args{"actions": c.steps(fields, button)})
}
