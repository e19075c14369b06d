package script

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"gotest.tools/v3/assert"
	"gotest.tools/v3/assert/cmp"

	"pillion/bridge/wire"
)

// run has a host that fails each request with "bad" in it, fatally with "paused", and notes the others.
func run(ctx context.Context, source string) (result Result, sent string) {
	var mu sync.Mutex
	result = Run(ctx, Program{Source: source, Verbs: []string{"click", "go", "fill"}, Values: map[string]any{"town": "Hull"}}, func(_ context.Context, r Request) (any, *Failure) {
		if args := string(r.Args); strings.Contains(args, "bad") || strings.Contains(args, "paused") {
			return nil, &Failure{Message: "no such thing", Code: wire.CodeTarget, Delivery: "not_sent", Fatal: strings.Contains(args, "paused")}
		}
		mu.Lock()
		defer mu.Unlock()
		sent += fmt.Sprintf("%d %s %s\n", r.Tab, r.Method, r.Args)
		return map[string]any{"rows": json.RawMessage(`{"columns":["Town"],"rows":[["Rye"]],"refs":["ref_4"]}`), "act": "done"}[r.Method], nil
	})
	return result, sent
}

func TestWhatAScriptReturns(t *testing.T) {
	for source, want := range map[string]string{
		`return values.town`: "Hull",
		`const [row] = await tab.rows(); return [row, row.ref]`:                      "[{\"Town\":\"Rye\"},\n\"ref_4\"]",
		`return new URL("../b?q=é", "https://a.example/x/y/").searchParams.get("q")`: "é",
		`await new Promise(done => setTimeout(done, 1)); return new Set([1])`:        "[1]",
		`try { await tab.click("bad") } catch (e) { return e.code + e.delivery }`:    "targetnot_sent",
		`const page = 1, tab = 2; return page + tab // a comment`:                    "3",
		`return {text: tab.text()}`:                                                  `{"text":"[a promise: put await before it]"}`,
		`return [typeof std, typeof os, typeof fetch].join()`:                        "undefined,undefined,undefined",
	} {
		result, _ := run(t.Context(), source)
		assert.Assert(t, result.Failure == nil, "%s: %+v", source, result.Failure)
		assert.Equal(t, *result.Value, want)
	}
}

func TestAColumnIsFoundByItsUsualSpellingsOrElseNamed(t *testing.T) {
	host := func(context.Context, Request) (any, *Failure) {
		return json.RawMessage(`{"columns":["Due date ▲","Change %","id","ID"],"rows":[["May","3","a","b"],["June","4","c","d"]]}`), nil
	}
	for _, c := range []struct {
		use, value, missed string
		stopsIfStrict      bool
	}{
		{`row["Due date"]`, "May,June", "", false},
		{`row.due_date`, "May,June", "", false},
		{`row.ID`, "b,d", "", false},
		{`(row.extra = 1, JSON.stringify(row).length + row.extra)`, "64,65", "", false},
		{`row.Change`, ",", "Change", true},
		{`row.Id`, ",", "Id", true},
		{`row.State != "Paid"`, "true,true", "State", true},
		{`row.State ?? "none"`, "none,none", "State", false},
		{`row["Sum (€)"] || 0`, "0,0", "Sum (€)", false},
	} {
		program := Program{Source: "const rows = await tab.rows()\nreturn rows.map(row => " + c.use + ").join()", Verbs: []string{"go"}}
		result := Run(t.Context(), program, host)
		assert.Assert(t, result.Failure == nil, "%s: %+v", c.use, result.Failure)
		assert.Equal(t, *result.Value, c.value, c.use)
		var want []MissingColumn
		if c.missed != "" {
			want = append(want, MissingColumn{2, c.missed, []string{"Due date ▲", "Change %", "id", "ID"}})
		}
		assert.DeepEqual(t, result.Missing, want)
		program.Strict = true
		failure := Run(t.Context(), program, host).Failure
		assert.Equal(t, failure != nil && failure.Line == 2 && strings.Contains(failure.Message, `"Change %"`), c.stopsIfStrict, "%s: %+v", c.use, failure)
	}
}

func TestAFailureHasItsLineAndNothingFollowsIt(t *testing.T) {
	for source, want := range map[string]struct {
		line        int
		cause, sent string
	}{
		"await tab.click('a')\nlet = = 1":                                    {2, "SyntaxError", ""},
		"await tab.click('a')\nawait tab.click('bad')\nawait tab.click('c')": {2, "no such thing", "a"},
		"tab.click('bad')\ntab.click('c')":                                   {1, "no such thing", ""},
		"tab.click('bad')\nawait tab.click('c')":                             {1, "no such thing", ""},
		"for (;;) try {\nawait tab.click('paused') } catch {}":               {2, "no such thing", ""},
		"\nawait page.goto('x')":                                             {2, "Use tab.go(url)", ""},
		"tab.locator('x')":                                                   {1, `tab.click("Save"`, ""},
		"await tab.click('a')\nnull.x":                                       {2, "TypeError", "a"},
		"document.title":                                                     {1, "tab.eval", ""},
		"await tab.click(undefined)":                                         {1, "undefined", ""},
		"const f = () => f() + 1; f()":                                       {1, "stack overflow", ""},
		"await new Promise(() => {})":                                        {0, "nothing will settle", ""},
	} {
		result, sent := run(t.Context(), source)
		assert.Assert(t, result.Failure != nil, source)
		assert.Check(t, cmp.Contains(result.Failure.Message, want.cause))
		assert.Check(t, cmp.Equal(result.Failure.Line, want.line), source)
		if want.sent != "" {
			want.sent = `0 act {"actions":[{"click":"` + want.sent + "\"}]}\n"
		}
		assert.Check(t, cmp.Equal(sent, want.sent), source)
	}
}

func TestWorkThatIsNotAwaitedIsStillSeenToItsEnd(t *testing.T) {
	result, sent := run(t.Context(), `["a", "bad"].forEach(async name => { await tab.click(name) })`)
	assert.Check(t, cmp.Contains(sent, `"a"`))
	assert.Equal(t, len(result.Caught), 1)
}

func TestAScriptCannotOutlastItsContext(t *testing.T) {
	for _, source := range []string{
		"for (;;) try { for (;;); } catch {}", "for (;;) await null", "for (;;) try { await tab.url() } catch {}",
		"const again = () => Promise.resolve().then(again).catch(again); again(); await new Promise(() => {})",
		`/(a+)+$/.test("a".repeat(50) + "b")`, "await new Promise(done => setTimeout(done, 1e9))",
	} {
		ctx, cancel := context.WithTimeoutCause(t.Context(), 50*time.Millisecond, wire.Errorf(wire.CodePaused, "paused"))
		result, _ := run(ctx, source)
		cancel()
		assert.Assert(t, result.Failure != nil, source)
		assert.Check(t, cmp.Equal(result.Failure.Code, wire.CodePaused), "%s: %+v", source, result.Failure)
	}
}

func TestLimits(t *testing.T) {
	for source, want := range map[string]string{
		`const all = []; for (;;) all.push(new ArrayBuffer(1e8))`: "memory",
		`for (;;) pillionHost("request", "{}")`:                   "calls, which is the limit",
		strings.Repeat(" ", MaxSource+1):                          "over the limit",
	} {
		result, _ := run(t.Context(), source)
		assert.Assert(t, result.Failure != nil)
		assert.Check(t, cmp.Contains(result.Failure.Message, want))
	}
}

func TestALongLogKeepsItsStartAndItsEnd(t *testing.T) {
	result, _ := run(t.Context(), `for (let n = 1; n <= 50000; n++) console.log("row", n)`)
	text := result.Log.Text(200)
	assert.Check(t, strings.HasPrefix(text, "row 1\n") && strings.HasSuffix(text, "\nrow 50000") && len(text) < 300, text)
	assert.Check(t, cmp.Contains(text, "with 499"))
}
