package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
)

// replayer can carry out the short steps of the eval's basic shapes.
type replayer interface {
	// replay does a step that driver has no method for. clicked is the ref that was last clicked.
	replay(step shape.Step, clicked string) string
	// follow moves to a tab that the page opened, and returns a function that closes it and moves back.
	follow(tab int) func()
}

func basicShapes(c *contestant) []sample {
	player, ok := c.driver.(replayer)
	if !ok {
		return nil
	}
	cases, err := shape.Load("basic")
	c.rig.Must(err)
	var costs []sample
	for _, basic := range cases {
		// A shape that expects an error tests Pillion's own wording, and is no work that a peer could do.
		if slices.ContainsFunc(basic.Steps, func(step shape.Step) bool { return step.Fails }) {
			continue
		}
		costs = append(costs, c.replayCase(player, basic))
		c.rig.T().Logf("  %s %s: %v", c.name, basic.Name, costs[len(costs)-1].took)
	}
	slices.SortFunc(costs, func(a, b sample) int { return cmp.Compare(a.took, b.took) })
	took := costs[len(costs)/2].took
	slices.SortFunc(costs, func(a, b sample) int { return cmp.Compare(a.bytes, b.bytes) })
	return []sample{{took, costs[len(costs)/2].bytes}}
}

func (c *contestant) replayCase(player replayer, basic shape.Case) sample {
	app, url := basic.Serve(c.rig)
	comeBack := func() {}
	defer func() { comeBack() }()
	return c.measure(func() {
		c.open(url)
		var clicked string
		for _, step := range basic.Steps {
			switch {
			case step.Click != "":
				clicked = c.ref(step.Click)
				c.driver.click(clicked)
			case step.Switch != "":
				c.rig.Until("the new tab is open", func() bool { c.tab = c.rig.Browser.TabAt(url + step.Switch); return c.tab != 0 })
				comeBack = player.follow(c.tab)
			case step.Eval != "":
				c.requireText(c.driver.eval(step.Eval), strings.Join(step.Says, ""))
			case step.Read != "":
				c.requireText(player.replay(step, clicked), strings.Join(step.Says, ""))
			default:
				player.replay(step, clicked)
			}
			if step.Check != "" {
				c.require(rig.Poll(rig.Timeout, func() bool {
					value, _ := c.rig.Browser.TryPeek(c.tab, shape.CheckScript(app, step.Check))
					return value.True()
				}), "%s: this is not true in the page: %s", basic.Name, step.Check)
			}
		}
	})
}

func (p *pillion) replay(step shape.Step, _ string) string {
	if tool, input := step.Call(p.ref); tool != "" {
		return p.do(tool, input).Text
	}
	return ""
}

func (p *pillion) follow(tab int) func() {
	first := p.id
	p.id = tab
	return func() {
		p.do("tabs_close_mcp", args{})
		p.id = first
	}
}

func (p playwright) replay(step shape.Step, clicked string) string {
	switch {
	case step.Fill != "":
		p.fill(field{step.Fill, fmt.Sprint(step.Value)})
	case step.Hover+step.ScrollTo != "":
		p.call("browser_hover", args{"target": p.ref(step.Hover + step.ScrollTo)})
	case step.Type != "":
		p.call("browser_type", args{"target": clicked, "text": step.Type})
	case step.Key != "":
		p.call("browser_press_key", args{"key": strings.Replace(step.Key, "ctrl", "Control", 1)})
	case step.Wait != "":
		p.call("browser_wait_for", args{"text": step.Wait})
	case step.Read != "":
		return p.contestant.read(false)
	}
	return ""
}

func (p playwright) follow(int) func() {
	p.call("browser_tabs", args{"action": "select", "index": 1})
	return func() {
		p.call("browser_tabs", args{"action": "close", "index": 1})
		p.call("browser_tabs", args{"action": "select", "index": 0})
	}
}
