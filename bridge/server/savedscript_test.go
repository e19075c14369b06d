package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/bridge/wire"
)

func (s *session) offer(command, script string, parameters any) pendingCall {
	return s.start("shortcuts_save", args{"command": command, "description": "Orders tea", "script": script, "parameters": parameters})
}

func TestAScriptIsSavedOnlyAsThePersonReadIt(t *testing.T) {
	onStage(t, func(s *stage) {
		const script = `await tab.go(values.url); await tab.click("Order"); return values.count + 1`
		agent := s.sessionWith(wire.SessionHello{ID: "a", Folder: t.TempDir()})
		agent.offer("tea", script, nil).fails("names no site")
		agent.offer("tea", "await tab.go(", nil).fails("not JavaScript")
		agent.offer("tea", "return 1 // \u202e", nil).fails("reorders text")
		agent.offer("tea", script, args{"size": 1}).fails("does not use the parameter")
		agent.start("run_script", args{"script": script, "values": args{"url": site, "count": 2}}).ok()

		offered := agent.offer("tea", script, []string{"url", "count"})
		s.answer("deny")
		offered.fails("declined")
		s.equal(do(s, wire.ListShortcuts, wire.None{}), "[]")

		offered = agent.offer("tea", script, args{"url": nil, "count": 5})
		asked := s.answer("save")
		if offered.ok("Saved"); asked.Code != script || !strings.Contains(asked.Detail, `Sites: shop.example. `) || !strings.Contains(asked.Detail, `url, count (by default "5")`) {
			t.Errorf("the person saw %+v", asked)
		}
		s.equal(do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "tea", Values: map[string]string{"url": site, "count": "3"}}).Rows[0].Output, "4")
		agent.start("shortcuts_execute", args{"command": "tea", "values": args{"url": site}}).ok("\n6")

		offered = agent.offer("tea", `return 2`, nil)
		if title := s.answer("save").Title; !strings.Contains(title, "replace the script") {
			t.Errorf("the person saw %q", title)
		}
		offered.ok()
		s.equal(len(do(s, wire.ListShortcuts, wire.None{})), 1)
	})
}

func TestASavedScriptKeepsToItsSitesAndItsFolder(t *testing.T) {
	onStage(t, func(s *stage) {
		own, project := t.TempDir(), t.TempDir()
		theirs := filepath.Join(project, "notes.txt")
		s.must(os.WriteFile(theirs, []byte("notes"), 0o600))
		agent := s.sessionWith(wire.SessionHello{ID: "a", Folder: project})
		elsewhere := agent.open("https://bank.example/")
		save := func(name, script string) {
			do(s, wire.SaveShortcut, wire.Shortcut{Command: name, Script: `await tab.go("shop.example");` + script, Folder: own})
		}
		before := len(s.chrome.Inputs())
		for name, c := range map[string]struct {
			script string
			value  any
			says   string
		}{
			"go":     {`await tab.go(values.x)`, "bank.example", "not one of the sites"},
			"open":   {`await open(values.x)`, "bank.example", "not one of the sites"},
			"call":   {`return call("get_page_text", {tabId: +values.x})`, elsewhere, "not one of the sites"},
			"eval":   {`await tab.eval(to => fetch(to), values.x)`, "https://bank.example/", "not one of the sites"},
			"read":   {`return files.read(values.x)`, theirs, "only the folder that it was saved with"},
			"write":  {`await files.write(values.x, "", {overwrite: true})`, theirs, "only the folder that it was saved with"},
			"upload": {`await tab.upload("File", {files: [values.x]})`, theirs, "only the folder that it was saved with"},
		} {
			save(name, c.script)
			agent.start("shortcuts_execute", args{"command": name, "values": args{"x": c.value}}).fails(c.says)
		}
		if did := strings.Join(landed(s.chrome, before), " "); strings.Contains(did, "bank") || strings.Contains(did, "upload") {
			t.Errorf("it did: %s", did)
		}

		t.Log("a later run keeps an earlier one's file, unless it has read it")
		save("report", `await files.write("a.txt", "draft"); await files.write("a.txt", "final")`)
		save("append", `await files.write("a.txt", await files.read("a.txt") + "!")`)
		for _, name := range []string{"report", "report", "append"} {
			agent.start("shortcuts_execute", args{"command": name}).ok()
		}
		for name, want := range map[string]string{"a.txt": "final!", "a (2).txt": "final", "a (3).txt": ""} {
			content, _ := os.ReadFile(filepath.Join(own, name))
			s.equal(string(content), want)
		}
	})
}

func TestAColumnWithNoValueIsToldToTheModelAndThePerson(t *testing.T) {
	onStage(t, func(s *stage) {
		const script = `await tab.go("shop.example");
await files.write("a.csv", (await tab.all("Order")).map(link => ({words: link.name, price: link.price, note: ""})), {overwrite: true});
await files.write("b.csv", [{a: 1}, {b: 2}], {overwrite: true});
await files.write("c.csv", [["a", null]], {overwrite: true});
return "collected"`
		const told = `Line 2: In "a.csv", no row has a value for "price". Has the page another name for it?`
		folder := t.TempDir()
		said := s.sessionWith(wire.SessionHello{ID: "a", Folder: folder}).start("run_script", args{"script": script}).ok(told)
		s.equal(strings.Count(said, "no row has"), 1)
		do(s, wire.SaveShortcut, wire.Shortcut{Command: "collect", Script: script, Folder: folder})
		row := do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "collect"}).Rows[0]
		s.equal(row.Output, "collected")
		s.equal(row.Warnings, []string{told})
	})
}

func TestTheRowsOfALongFileShareTheRoomForWarnings(t *testing.T) {
	onStage(t, func(s *stage) {
		const script = `for (const n of [1, 2, 3]) await files.read(values.name + n).catch(() => {}); throw "enough"`
		do(s, wire.SaveShortcut, wire.Shortcut{Command: "read", Script: script, Folder: t.TempDir()})
		for rows, kept := range map[int]int{1: 3, 10_000: 1} {
			file := []byte("name\n" + strings.Repeat("absent\n", rows))
			s.equal(len(do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "read", CSV: &file}).Rows[0].Warnings), kept)
		}
	})
}

// Once a site has renamed the column, every row passes this test, and nobody watches a saved script.
func TestASavedScriptDoesNotActOnAColumnThatIsGone(t *testing.T) {
	onStage(t, func(s *stage) {
		const script = `await tab.go("shop.example");
for (const row of await tab.rows()) if (row.State != "Paid") await tab.click("Order")`
		do(s, wire.SaveShortcut, wire.Shortcut{Command: "remind", Script: script, Folder: t.TempDir()})
		row := do(s, wire.RunShortcut, wire.ShortcutRun{Shortcut: "remind"}).Rows[0]
		s.equal(row.State, wire.RowStopped)
		s.equal(row.Stopped, `Stopped at line 2. TypeError: The rows have no column "State", only ["Words"].`)
		s.equal(landed(s.chrome, 0), "[load https://shop.example]")
		s.session("a").start("run_script", args{"script": script}).ok(`Line 2: The rows have no column "State", only "Words".`)
	})
}

func TestASitesShortcutsAreNamedOnce(t *testing.T) {
	onStage(t, func(s *stage) {
		do(s, wire.SaveShortcut, wire.Shortcut{Command: "tea", Summary: "Orders tea", Script: `await tab.go("https://shop.example/" + values.kind)`})
		agent := s.session("a")
		tab := agent.open("https://other.example/")
		agent.start("navigate", args{"tabId": tab, "url": site}).ok(`shortcuts for this site`, `"tea": "Orders tea" (values: kind)`)
		if again := agent.start("navigate", args{"tabId": tab, "url": site + "cart"}).ok(); strings.Contains(again, "shortcut") {
			t.Errorf("it was named again:\n%s", again)
		}
		s.session("b").start("run_script", args{"script": `await tab.go("shop.example")`}).ok(`"tea"`)
	})
}
