package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

const oddName = `<b>R&D</b> "it's" my_work 🏍`

const invoicesPage = `<title>Invoices · Example Books</title>
<style>body{margin:0;zoom:1.5;font:22px Inter,sans-serif;color:#223}header{background:#0f766e;color:#fff;padding:28px 48px;font-size:30px}
main{padding:12px 48px}td{padding:18px 90px 18px 0;border-bottom:1px solid #dde}button,input{font:inherit;padding:8px 18px}</style>
<header>Example Books</header><main><h1>Invoices</h1><label>Search <input></label>
<button onclick="document.body.style.background='#fee'">Export</button>
<table><tr><td>1041<td>Hosting, March<td>€120.00<td>Paid<tr><td>1042<td>Design work<td>€2,400.00<td>Open<tr><td>1043<td>Hosting, April<td>€120.00<td>Open</table></main>`

// sessionIn starts a session whose project is a folder of the scratch home.
func sessionIn(r *rig.Rig, project string, flags ...string) *rig.Session {
	stub := r.Pillion(append([]string{"mcp", "--one-agent"}, flags...)...)
	stub.Dir = filepath.Dir(r.File(project+"/README", nil))
	return r.Connect(stub, rig.NewProtocol, nil)
}

func TestFirstRunTicksItself(t *testing.T) {
	r := rig.New(t)
	r.File(".cursor/mcp.json", []byte("{}"))
	r.StandIn("xdg-open", `echo "$1" > "$HOME/revealed"`)
	viewer := rig.Shared(t).Browser
	window := openSettings(r, viewer, "")
	window.shows("The Pillion tray app is not running")
	window.audit("not-running")

	r.Desktop()
	r.StartTray("--on-demand")
	window.shows("Not set up")
	window.click("Browsers")
	window.shows("No browser has connected yet")
	window.audit("browsers-empty")
	window.click("Sessions")
	window.shows("No agent is connected")
	window.audit("sessions-empty")
	window.click("Get started")
	window.shows("1 of 4 steps done", "Load unpacked")
	window.audit("setup")

	window.click("Copy the extension's folder")
	window.await("window.clipboard == " + rig.JSON(r.State("extension")))
	window.click("Show folder")
	r.Until("the folder was revealed", func() bool {
		revealed, _ := os.ReadFile(r.Home + "/revealed")
		return string(revealed) == r.State("extension")+"\n"
	})

	r.StandIn("xdg-open", "exit 3")
	window.click("Show folder")
	window.shows("xdg-open ended at once")
	window.audit("error")
	window.click("Dismiss the error")

	r.Browser = r.Launch(rig.BrowserOptions{})
	window.shows("2 of 4 steps done", "Loaded in Chromium")
	window.click("Connect Cursor")
	window.shows("3 of 4 steps done")
	if config, _ := os.ReadFile(r.Home + "/.cursor/mcp.json"); !strings.Contains(string(config), `"pillion"`) {
		t.Errorf("Cursor's file lacks Pillion: %s", config)
	}

	r.MustCLI("pause")
	window.shows("Resume Pillion to run the test", "3 of 4 steps done")
	window.click("Resume")
	window.shows("Ready")
	window.click("Run the test")
	window.shows("You're all set", "Restart your client")
	window.click("Pause")
	window.shows("No agent can work right now")
	window.drops("You're all set")
	window.click("Resume")
	window.click("Quiet mode")
	window.awaitSwitch("Quiet mode", true)
	window.audit("setup-done")
	window.click("Finish")
	window.shows("Every agent that is connected")
	openSettings(r, viewer, "").shows("Every agent that is connected")

	t.Log("a step that stops being true is open again")
	window.click("Get started")
	window.click("Connect an MCP client")
	window.click("Disconnect Cursor")
	r.Browser.Quit()
	window.shows("2 of 4 steps done", "Chromium is not connected now")
	window.click("Undo")
	window.shows("3 of 4 steps done")

	t.Log("damaged settings are a visible warning, and a pause")
	r.MustCLI("quit")
	window.shows("The Pillion tray app is not running")
	r.Until("the tray has ended", func() bool { return len(r.Pids(rig.Tray)) == 0 })
	r.File(".pillion/settings.json", []byte(`{"version": 1, "paus`))
	r.StartTray()
	window.shows("The settings file was damaged", "Paused")
	window.audit("damaged")
}

func TestSessionsView(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	session, other := sessionIn(r, "billing"), sessionIn(r, "website")
	other.OK("tabs_context_mcp", rig.Args{})
	tab := session.Open(r.Site.Page(invoicesPage).On("books.test"))
	window := openSettings(r, r.Browser, "sessions")
	window.shows("billing", "Invoices · Example Books", "Go to a page", "Working")
	window.await(`document.querySelector("img.thumbnail").naturalWidth > 0`)
	window.audit("sessions")

	before := window.eval(`document.querySelector("img.thumbnail").src`)
	session.OK("computer", rig.Args{"tabId": tab, "action": "left_click", "ref": session.Ref(tab, `button "Export"`)})
	window.await(`document.querySelector("img.thumbnail").src != ` + string(before))

	window.click("Pause pillion-eval in billing")
	window.await(control("Resume pillion-eval in billing") + " != null")
	session.Fails("get_page_text", rig.Args{"tabId": tab}, "session is paused")
	other.OK("tabs_context_mcp", rig.Args{})
	window.click("Resume pillion-eval in billing")
	window.await(control("Pause pillion-eval in billing") + " != null")

	waiting := session.Go("computer", rig.Args{"tabId": tab, "action": "wait", "duration": 30})
	window.click("End pillion-eval in billing")
	window.audit("end-session")
	window.click("End session")
	r.Expect(waiting(), true, "ended this session")
	window.drops("billing")
	session.Fails("tabs_context_mcp", rig.Args{}, "ended this session")
	other.OK("tabs_context_mcp", rig.Args{})
}

func TestASessionStaysPausedUntilItIsResumed(t *testing.T) {
	r := rig.Start(t)
	session, other := sessionIn(r, "billing"), sessionIn(r, "website")
	session.OK("tabs_context_mcp", rig.Args{})
	tab := r.MustCLI("call", "tabs_create_mcp")
	wait := r.Spawn(r.Pillion("call", "computer", `{"action":"wait","duration":30,"tabId":`+regexp.MustCompile(`\d{2,}`).FindString(tab)+`}`))
	window := openSettings(r, r.Browser, "sessions")
	window.click("Pause pillion-eval in billing")
	window.click("Pause pillion call in project")
	r.Until("the pause has stopped the command", func() bool { return !wait.Running() })

	r.Kill(rig.Tray)
	r.AwaitBrowsers("active")
	session.Fails("tabs_context_mcp", rig.Args{}, "session is paused")
	other.OK("tabs_context_mcp", rig.Args{})
	if refused := r.CLI("call", "tabs"); !strings.Contains(refused.Stderr, "session is paused") {
		t.Errorf("the command's session was not refused: %+v", refused)
	}

	r.Until("only the two stubs are connected", func() bool { return len(r.Status().Sessions) == 2 })
	r.MustCLI("resume")
	r.MustCLI("call", "tabs")
	session.Fails("tabs_context_mcp", rig.Args{}, "session is paused")
	window.click("Resume pillion-eval in billing")
	window.await(control("Pause pillion-eval in billing") + " != null")
	session.OK("tabs_context_mcp", rig.Args{})
}

func TestShortcutsAndGeneralViews(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	session := r.Session()
	list := rig.Args{"tabId": session.Open(r.Site.Page("<h1>Hello</h1>").URL)}
	window := openSettings(r, r.Browser, "shortcuts")
	window.shows("No shortcuts yet")
	window.audit("shortcuts-empty")

	t.Log("by keyboard alone")
	window.tabTo("Add shortcut")
	window.press("Enter")
	window.await("document.activeElement == " + control("Command"))
	for _, text := range []string{"daily report", "Sum up yesterday's orders"} {
		window.send("Input.insertText", rig.Args{"text": text})
		window.press("Tab")
	}
	window.tabTo("Prompt")
	window.send("Input.insertText", rig.Args{"text": "Open the orders page and list what came in yesterday."})
	window.tabTo("Save")
	window.press("Enter")
	window.shows("one word")
	window.fill("Command", "daily-report")
	window.press("Enter")
	window.shows("/daily-report", "Sum up yesterday's orders")
	window.await("document.activeElement == " + control("Add shortcut"))

	window.click("Add shortcut")
	window.fill("Command", "export-invoices")
	window.fill("Summary", "Download this month's invoices")
	window.tabTo("Kind")
	window.press("ArrowDown")
	window.fill("Address of step 1", "books.example")
	window.click("Add step")
	window.fill("Target of step 2", "Export")
	window.audit("shortcut-editor")

	t.Log("a draft outlasts Escape, and the window")
	for range 2 {
		window.press("Escape")
		window.shows("Discard your changes?")
	}
	window.click("Keep editing")
	window.reload()
	window.click("Edit as JSON")
	window.await(control("Steps") + `.value.replace(/\s/g, "") == '[{"go":"books.example"},{"click":"Export"}]'`)
	window.fill("Steps", `[{"go": "books.example"},`)
	window.click("Save")
	window.shows("The steps are not JSON")
	window.fill("Steps", `[{"go": "books.example"}, {"click": "Export"}]`)
	window.click("Save")
	window.shows("/export-invoices")
	window.audit("shortcuts")

	window.click("Edit export-invoices")
	window.eval(`Storage.prototype.setItem = () => { throw new Error("full") }`)
	window.fill("Summary", oddName)
	window.shows("This draft could not be stored")
	window.audit("unstored-draft")
	window.click("Save")
	window.shows(oddName)
	session.OK("shortcuts_list", list, "daily-report", "my_work")
	for _, command := range []string{"daily-report", "export-invoices"} {
		window.click("Delete " + command)
		window.click("Delete")
		window.drops(command)
	}
	window.shows("No shortcuts yet")

	window.click("General")
	entries := func() int { found, _ := filepath.Glob(r.Home + "/.config/autostart/*.desktop"); return len(found) }
	window.shows("add a server that runs")
	for range 2 {
		was := entries()
		window.click("Start at login")
		window.awaitSwitch("Start at login", was == 0)
		if entries() != 1-was {
			t.Errorf("there were %d login entries, and are %d", was, entries())
		}
	}
	window.audit("general")
	window.click("Pause Pillion")
	findTray(r).shows("Paused")
	r.MustCLI("resume")
	window.awaitSwitch("Pause Pillion", false)
}

// A view that is added to the sidebar is checked here with no further code.
func TestEveryViewIsAccessible(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	long := strings.Repeat("W", 60)
	sessionIn(r, long+"/"+long+long).Open(r.Site.Page("<title>"+long+long+"</title>").URL + long)
	r.MustCLI("site", "ask", long+"."+long+".test")
	defer r.MustCLI("site", "forget", long+"."+long+".test")
	r.MustCLI("shortcut", "add", long, "--summary", long+long, "--steps", `[{"go":"a.test"}]`)
	defer r.MustCLI("shortcut", "remove", long)
	window := openSettings(r, r.Browser, "")
	window.shows("General")
	window.click("Browsers")
	rename := func(from, to string) {
		window.click("Rename " + from)
		window.fill("Name", to)
		window.press("Enter")
		window.await(control("Rename "+to) + " != null")
	}
	rename("Chromium", long)
	defer func() { window.click("Browsers"); rename(long, "Chromium") }()
	var views []struct{ ID, Title string }
	r.Must(window.eval(`[...document.querySelectorAll("nav a")].map(a => ({id: a.hash.slice(1), title: a.querySelector(".grow").innerText}))`).Into(&views))
	for _, view := range views {
		window.click(view.Title)
		window.await(control(view.Title) + `.ariaCurrent && !!document.querySelector("main h1") && !!document.querySelector("main .card")`)
		window.audit("view-" + view.ID)
		window.fitsTheSmallestWindow("view-" + view.ID)
	}
}
