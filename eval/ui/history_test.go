package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

var expensesApp = map[string]string{"index.html": `<title>New expense</title><h1>New expense</h1><form method=post action=filed>
	<p><label>What for <input name=what></label><p><label>Amount <input name=amount></label><p><label>PIN <input></label>
	<p><button type=button>&lt;b>Help&lt;/b></button> <button>File expense</button></form>`}

func TestARunIsSeenSavedAndRunAgain(t *testing.T) {
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	t.Cleanup(r.Browser.CloseTabs)
	r.MustCLI("history", "--clear")
	window := openSettings(r, r.Browser, "history")
	window.shows("Nothing yet")
	window.click("A picture of each step")
	window.awaitSwitch("A picture of each step", true)

	app, session := r.Site.App(expensesApp), sessionIn(r, "expenses")
	tab := session.Open(app.On("books.test"))
	act := func(steps ...rig.Args) rig.Args { return rig.Args{"tabId": tab, "actions": steps} }
	session.OK("act", act(rig.Args{"click": "<b>Help</b>"}, rig.Args{"fill": "What for", "value": "Train to Leeds"}, rig.Args{"fill": "Amount", "value": "41.20"}))
	session.Fails("act", act(rig.Args{"click": "css:#none"}))
	session.OK("act", act(rig.Args{"click": "File expense"}))
	session.Close()
	window.click("A picture of each step")
	window.shows("Clicked “File expense”, which led to")
	window.audit("history-sessions")
	window.fill("Search the history", "nowhere.test")
	window.shows("Nothing matches")
	window.fill("Search the history", app.On("books.test")+"?utm=1")
	window.click("pillion-eval in expenses")
	window.click("Show all")
	window.shows("Clicked “<b>Help</b>”", "Filled “Amount”", "Could not click", "Ended")
	window.click("Show the picture of step 4")
	window.await(`document.querySelector(".timeline img").naturalWidth > 0`)
	window.audit("history")
	window.fitsTheSmallestWindow("history")

	window.click("Export")
	window.shows("Exported as one HTML file")
	exported, _ := filepath.Glob(r.Home + "/Downloads/pillion-history-*.html")
	if content, err := os.ReadFile(exported[0]); err != nil || !strings.Contains(string(content), "data:image/jpeg") {
		t.Errorf("the file has no picture (%v)", err)
	}

	window.click("Save as shortcut")
	window.shows("Ask each time") // The dialog moves when its parameters come.
	window.fill("Command", "expense")
	window.fill("From step", "2")
	window.fill("Name of amount", "sum")
	window.audit("save-shortcut")
	window.fitsTheSmallestWindow("save-shortcut")
	window.click("Save")
	window.shows("Saved /expense", "Step 5 is left out")
	defer r.MustCLI("shortcut", "remove", "expense")
	window.click("Go to Shortcuts")
	window.click("Edit expense")
	window.shows("Fill “Amount”", "It goes on only if it leads to")
	window.fill("Value of step 3", "Taxi")
	window.audit("recorded-editor")
	window.fitsTheSmallestWindow("recorded-editor")
	window.click("Save")
	window.click("Run expense")
	window.click("Run")
	window.shows("needs a value for: sum")
	window.fill("sum", "18")
	window.press("Escape")
	window.click("Run expense")
	window.audit("run-shortcut")
	window.click("Run")
	window.shows("/expense is done")
	if got := fmt.Sprint(app.Requests("filed")[1:]); got != "[{filed map[amount:18 what:Taxi] map[]}]" {
		t.Errorf("the site got %s", got)
	}
	window.click("Run expense")
	window.fill("sum", "")
	window.eval(`(() => {
		const files = new DataTransfer(), input = document.querySelector("[type=file]");
		files.items.add(new File(["Sum,Clerk\n5,Kim\n6,Lou\n"], "<b>march.csv"));
		input.files = files.files;
		input.dispatchEvent(new Event("change"));
	})()`)
	window.shows("2 of 2 rows will be sent", "Not used: Clerk", "<b>march.csv")
	window.audit("preview")
	window.fitsTheSmallestWindow("preview")
	window.click("Run")
	window.shows("sent 2 of 2 rows")
	window.click("Show the rows")
	window.click("Save as CSV")
	window.shows("pillion-results-")
	window.audit("results")
	window.click("Close")
	window.click("Show its steps")
	window.shows("Finished the shortcut “expense”")

	window.click("All sessions")
	window.click("Clear")
	window.click("Clear history")
	window.shows("Nothing yet")
}
