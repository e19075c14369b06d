package tools

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/script"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/session/queue"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

// lane answers the requests of one of a script's tabs, one at a time.
type lane struct {
	*call
	script *scripting
	// tab is nil until its first use.
	tab *browser.Tab
	// value is what the request under way gives the script.
	value any
}

// place is the argument of a request that is no tool of its own.
type place struct{ at where }

func (p place) where() where { return p.at }

func (l *lane) at() where {
	if l.tab == nil {
		return where{kind: queue.New}
	}
	return inTab(&l.tab.ID)
}

// own makes an invocation of work that is no tool. It may have no other effects than these.
func (l *lane) own(method string, effects policy.Effect, at where, work func() error) invocation {
	tool := &Tool{Spec: Spec{Name: scriptName, Title: scriptTitle, Effects: effects, Limit: maxScriptTime}}
	return invocation{tool: tool, logName: scriptName + ":" + method, args: place{at}, run: func(*call) error { return work() }}
}

func (l *lane) prepare(ctx context.Context, request script.Request) invocation {
	var given schema.Args
	if err := json.Unmarshal(request.Args, &given); err != nil || given == nil {
		return invocation{logName: scriptName, err: invalid("Its arguments are no object.")}
	}
	switch method := request.Method; method {
	case "act":
		return l.steps(given)
	case "open":
		return l.open(given)
	case "call":
		name, _ := given["name"].(string)
		return l.byName(ctx, batchAction{Name: name}.toolName(), given["args"])
	case "screenshot", "close":
		return l.byName(ctx, method, map[string]any(given))
	case "url":
		return l.own(method, policy.Manage, l.at(), l.address)
	case "eval":
		return l.own(method, policy.Write, l.at(), func() error { return l.eval(fmt.Sprint(given["code"])) })
	case "text", "read", "all", "find", "rows":
		return l.own(method, policy.Read, l.at(), func() error { return l.read(method, given) })
	case "files.read", "files.rows":
		return l.own(method, policy.Read, where{}, func() error { return l.readFile(given, method == "files.rows") })
	case "files.write":
		return l.own(method, policy.Save, where{}, func() error { return l.writeFile(request.Args) })
	}
	return invocation{logName: scriptName, err: invalid("A script has no such function.")}
}

// stepValue is what a step gives.
type stepValue struct {
	URL     string `json:"url"`
	Changes string `json:"changes"`
}

func (l *lane) steps(given schema.Args) invocation {
	list, err := steps.ParseInScript(given)
	next := l.own("act", anyStep, l.at(), func() error { return l.takeSteps(list) })
	next.err = err
	return next
}

func (l *lane) takeSteps(list []steps.Parsed) error {
	// No tab is opened for a page that is closed.
	if load, isAddress := list[0].Step.(action.Go); isAddress && l.tab == nil {
		if err := l.guard.CheckRead(l.ctx, load.Address); err != nil {
			return err
		}
	}
	if err := l.act(list, false); err != nil {
		return err
	}
	l.value = stepValue{l.mask(secret.URL(l.shown(l.used).URL)), l.said()}
	return nil
}

// said is the text of the request's reply so far.
func (l *lane) said() string {
	var texts []string
	for _, block := range l.out.Content() {
		if block.Text != "" {
			texts = append(texts, block.Text)
		}
	}
	return strings.Join(texts, "\n")
}

func (l *lane) open(given schema.Args) invocation {
	if id, isTab := given["tab"].(float64); isTab {
		return l.own("open", policy.Manage, inTab(new(int(id))), l.address)
	}
	return l.steps(schema.Args{"actions": []any{map[string]any{"go": given["url"]}}})
}

func (l *lane) address() error {
	tab, err := l.takeTab()
	if err == nil {
		l.value = l.mask(secret.URL(l.shown(tab).URL))
	}
	return err
}

// namesNoTab reports whether a request is for a tool that works in a tab, and leaves it to the script which.
func namesNoTab(name string, given schema.Args) bool {
	tool := defined[name]
	takesTab := tool != nil && slices.ContainsFunc(tool.Params, func(p schema.Param) bool { return p.Name == "tab" || p.Name == "tabId" })
	return takesTab && given != nil && !slices.ContainsFunc([]string{"tab", "tabId", "new"}, given.Gives)
}

// byName runs a tool, and gives the script the text of its reply.
func (l *lane) byName(ctx context.Context, name string, args any) invocation {
	if given, _ := args.(map[string]any); namesNoTab(name, given) && name != scriptName {
		if l.tab == nil {
			if err := l.invoke(ctx, l.own("open", policy.Manage, l.at(), l.address)); err != nil {
				return invocation{logName: scriptName, err: err}
			}
			l.tab = l.used
		}
		given["tabId"] = float64(l.tab.ID)
	}
	next := prepare(name, args)
	if run := next.run; run != nil {
		next.run = func(c *call) error {
			err := run(c)
			l.value = l.said()
			return err
		}
	}
	return next
}

// evalValue is the value of a page's JavaScript: a string, or else JSON.
type evalValue struct {
	Text   string `json:"text"`
	IsText bool   `json:"isText"`
}

func (l *lane) eval(code string) error {
	return l.drive(func(d *action.Driver) error {
		result, err := l.take(d, action.Script{Code: code, Limit: maxSaved}, manner{})
		if err == nil && result.Script.Length > maxSaved {
			return wire.Errorf(wire.CodeTooLarge, "The function ran, but its value has %d characters, over the limit of %d. Return a part at a time.", result.Script.Length, maxSaved)
		}
		l.value = evalValue{result.Script.Value, result.Script.IsText}
		return err
	})
}
