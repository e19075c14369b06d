package main

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/rig"
)

type args = rig.Args

// field is a form control, as in `textbox "Name"`, and what to put in it.
type field struct{ target, value string }

func (f field) role() string { return strings.Fields(f.target)[0] }

// driver does each piece of work in the cheapest way that its tool offers.
type driver interface {
	open(url string)
	// read lists the page with refs: only its controls, where the tool can do so and controls is set.
	read(controls bool) string
	// eval and screenshot return the result; click returns the reply.
	eval(js string) string
	screenshot() []byte
	click(ref string) string
}

// agentDriver is a tool for models, as raw CDP is not.
type agentDriver interface {
	driver
	// submit fills fields, and then clicks a button.
	submit(fields []field, button string)
	// clickFor clicks, and returns once text is on the page, with a reply that holds it.
	clickFor(ref, text string) string
}

// finder can get an element's ref without listing the whole page.
type finder interface{ find(name string) }

// contestant is a tool with a browser and a desktop of its own, and a meter on its calls.
type contestant struct {
	name   string
	rig    *rig.Rig
	driver driver
	// server makes the command of the MCP server; nil for raw CDP.
	server  func() *exec.Cmd
	session *rig.Session
	// refPattern finds the ref in a line of a listing.
	refPattern *regexp.Regexp
	// seen holds the replies since the page was last listed, which is where a model looks for refs.
	seen  []string
	spent sample
	tab   int
}

// sample is the cost of one piece of work.
type sample struct {
	took  time.Duration
	bytes int
}

func (s sample) plus(other sample) sample { return sample{s.took + other.took, s.bytes + other.bytes} }

func (c *contestant) connect() *rig.Session {
	session := c.rig.Connect(c.server(), rig.OldProtocol, nil)
	session.Silent = true
	return session
}

func (c *contestant) call(tool string, input args) rig.Reply {
	reply := c.session.OK(tool, input)
	c.spent = c.spent.plus(sample{reply.Took, len(reply.Text)})
	c.seen = append(c.seen, reply.Text)
	return reply
}

func (c *contestant) picture(tool string, input args) []byte {
	reply := c.call(tool, input)
	c.require(len(reply.Images) == 1, "the reply has no image: %s", reply)
	return reply.Images[0]
}

// measure returns what the calls of work cost. The harness's own time between them is left out.
func (c *contestant) measure(work func()) sample {
	c.spent = sample{}
	work()
	return c.spent
}

func (c *contestant) open(url string) {
	c.seen = nil
	c.driver.open(url)
	c.tab = c.rig.Browser.TabAt(url)
	c.require(c.tab != 0, "no tab is at %s", url)
}

func (c *contestant) read(controls bool) string {
	c.seen = nil
	return c.driver.read(controls)
}

// ref reads the page only if no reply so far has the target's ref.
func (c *contestant) ref(target string) string {
	if ref := c.knownRef(target); ref != "" {
		return ref
	}
	for _, controls := range []bool{true, false} {
		c.read(controls)
		if ref := c.knownRef(target); ref != "" {
			return ref
		}
	}
	c.rig.T().Fatalf("the page lists no ref for %s:\n%s", target, rig.Clip(strings.Join(c.seen, "\n"), 2000))
	return ""
}

func (c *contestant) knownRef(target string) string {
	for _, text := range slices.Backward(c.seen) {
		for line := range strings.Lines(text) {
			at := strings.Index(line, target)
			if at < 0 {
				continue
			}
			// A line may name several elements, each before its ref; or one, after it.
			for _, part := range []string{line[at:], line} {
				if match := c.refPattern.FindStringSubmatch(part); match != nil {
					return match[1]
				}
			}
		}
	}
	return ""
}

func (c *contestant) require(holds bool, format string, values ...any) {
	if !holds {
		c.rig.T().Fatalf(format, values...)
	}
}

func (c *contestant) requireText(text, part string) {
	c.require(strings.Contains(text, part), "the reply lacks %q:\n%s", part, rig.Clip(text, 1500))
}

// check asks the page itself.
func (c *contestant) check(js string) {
	c.require(rig.Poll(5*time.Second, func() bool {
		value, _ := c.rig.Browser.TryPeek(c.tab, js)
		return value.True()
	}), "this is not true in the page: %s", rig.Clip(js, 600))
}
