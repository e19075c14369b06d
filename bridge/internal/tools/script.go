package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/policy/guard"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/script"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tools/schema"
	"pillion/bridge/wire"
)

const (
	scriptName           = "run_script"
	scriptTitle          = "Run a script"
	defaultScriptSeconds = 1200
	maxScriptTime        = 2 * time.Hour
)

var _ = define(Spec{
	Name: scriptName, Title: scriptTitle, In: bothSets, Effects: anyStep | policy.Save, Limit: maxScriptTime + time.Minute,
	Description: `Do a whole browser chore in one call: act, read, decide, loop, and return only what you need. The script is the body of an async function. It runs outside the page, through navigations. Await every call.
- tab.go(url), .click(T,{in}), .fill(T,value), .type(text), .press(keys), .upload(T,{files}), .drag(T,{to}), .dialog("accept"), .wait(text), .sign_in() and act's other steps: each waits for its effect and gives {url,changes}, or throws. T is a visible name, "css:SELECTOR", a ref, or an element or row from below.
- tab.text(T?); .read(T?,{filter:"interactive"}), a listing with refs; .url(); .all(T,{in}) and .find(words), [{ref,role,name,text,value,href}]; .rows(T?), a whole table, list or set of cards as [{column:text}], each with .ref and .href; .eval(fn,arg), in the page; .screenshot().
- open(url), another tab; call(tool,args); files.read(path), files.rows(path), files.write(path,text or rows) for .csv and .xlsx; values; console.log; URL.
await tab.go(url); const late=(await tab.rows()).filter(r=>r.Status=="Late");
for (const r of late) await tab.click("Select",{in:r});
await tab.click("Remind"); return late.map(r=>r.Name)
Names rarely need a look first: a wrong one fails safely, with near matches. Alerts and downloads are told unasked, so a saved form needs no further check. With no return, the reply is the last step's changes; on a failure, what was sent and a look at the page.`,
}, runScript)

type runScriptArgs struct {
	Script  string      `arg:"script,required" help:"JavaScript."`
	TabID   *int        `arg:"tabId" help:"Is tab. Default: a new one."`
	Values  schema.Args `arg:"values" help:"Is values."`
	Timeout float64     `arg:"timeout" range:"1,7200" help:"Seconds; 1200 by default."`
}

func (a runScriptArgs) where() where { return inTabOrNew(a.TabID) }

// scripting is a script under way. Each of its tabs has a lane.
type scripting struct {
	*call
	// first is the tab that the call named, if any, and began its address then.
	first     *browser.Tab
	began     string
	isOneLine bool
	// scope is set for a saved script.
	scope *guard.Scope

	mu    sync.Mutex
	lanes map[int]*lane
	told  scriptLog
}

func runScript(c *call, args runScriptArgs) error { return c.runScript(args, nil) }

func (c *call) runScript(args runScriptArgs, scope *guard.Scope) error {
	if c.inScript {
		return invalid("A script cannot run another.")
	} else if strings.TrimSpace(args.Script) == "" {
		return invalid(`Give a script, such as: await tab.go("example.com"); return tab.text()`)
	}
	s := &scripting{call: c, scope: scope, lanes: map[int]*lane{}, isOneLine: !strings.Contains(strings.TrimSpace(args.Script), "\n")}
	if args.TabID != nil {
		var err error
		if s.first, err = c.takeTab(); err != nil {
			return err
		}
		s.began = s.first.State().URL
	}
	limit := time.Duration(cmp.Or(args.Timeout, defaultScriptSeconds) * float64(time.Second))
	ctx, cancel := context.WithTimeoutCause(c.ctx, limit, wire.Errorf(wire.CodeTimeout, "The script reached its timeout of %g s. Go on in a new call.", limit.Seconds()))
	defer cancel()
	defer progress.Following(ctx, s.progress)()
	program := script.Program{Source: args.Script, Values: args.Values, Strict: scope != nil}
	for _, row := range steps.OfAct() {
		program.Verbs = append(program.Verbs, row.Verb)
	}
	result := script.Run(ctx, program, s.answer)
	for _, l := range s.lanes {
		c.borrowed, c.managed, c.paged = append(c.borrowed, l.borrowed...), c.managed || l.managed, c.paged || l.paged
	}
	for _, missing := range result.Missing {
		c.paged = true
		s.told.addGap(fmt.Sprintf("The rows have no column %s, only %s.", reply.Quote(reply.Cut(missing.Name, 60)), quoteSome(missing.Columns)), missing.Line)
	}
	if scope != nil {
		s.noteForPerson(result)
	} else if result.Failure == nil {
		c.memory.Shortcuts.NoteTrial(memory.Trial{Source: args.Script, Values: args.Values, Sites: s.told.visited, Asks: c.guard.Needed()})
	}
	return s.say(result)
}

func (s *scripting) progress() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return fmt.Sprintf("Script at line %d, after %s", s.told.line, reply.Count(s.told.steps, "step"))
}

func (s *scripting) lane(number int) *lane {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lanes[number] == nil {
		own := &call{
			Runner: s.Runner, session: s.session, memory: s.memory, ticket: s.ticket, log: s.log, request: s.request, index: s.index,
			guard: s.guard, run: s.run, inScript: true,
		}
		s.lanes[number] = &lane{call: own, script: s}
		if number == 0 {
			s.lanes[number].tab = s.first
		}
		if number != 0 || s.scope != nil {
			own.guard = s.guard.Branch(s.scope)
		}
	}
	return s.lanes[number]
}

// answer runs a request as a tool of its own, so that rules, pause and the history hold for it as for any other.
func (s *scripting) answer(ctx context.Context, request script.Request) (any, *script.Failure) {
	l := s.lane(request.Tab)
	l.out, l.sent, l.value, l.done, l.reported, l.savedLines = reply.Unbounded(&s.memory.Secrets), nil, nil, nil, nil, nil
	s.mu.Lock()
	s.told.line = request.Line
	s.mu.Unlock()
	s.session.Doing(s.progress())
	err := l.invoke(ctx, l.prepare(ctx, request))
	if l.tab == nil && request.Method != "call" {
		l.tab = l.used
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sent, s.used = append(s.sent, l.sent...), cmp.Or(l.used, s.used)
	s.told.add(l, request, err)
	if err == nil {
		return l.value, nil
	}
	failure := steps.Failure{Err: err}
	if said, isExplained := errors.AsType[explained](err); isExplained {
		failure = said.Failure
	}
	_, missedPerson := s.memory.MissedPerson()
	return nil, &script.Failure{
		Message: l.mask(failure.InScript()), Code: wire.CodeOf(err), Delivery: failure.Delivery().String(),
		Fatal: isCutOff(ctx, err) || errors.Is(err, budget.ErrSpent) || missedPerson,
	}
}
