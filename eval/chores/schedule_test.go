package chores

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

const collect = `await tab.go("%s/invoices");
await tab.sign_in();
const all = [];
for (;;) {
  all.push(...await tab.rows());
  if (!(await tab.all("Next")).length) break;
  await tab.click("Next");
}
await files.write(values.name + ".xlsx", all);
return all.length + " invoices";`

func expect(r *rig.Rig, text string, parts ...string) {
	r.T().Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			r.T().Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func TestAScheduleSignsInAndCollectsWhileThePersonTypes(t *testing.T) {
	r, s := shared(t), newSite(t)
	r.MustCLI("guard", "sign-in", "ask")
	t.Cleanup(func() { r.MustCLI("guard", "sign-in", "allow") })
	addLogin(r, s.URL, user, password)
	expect(r, r.MustCLI("shortcut", "add", "invoices", "--script", r.File("collect.js", fmt.Appendf(nil, collect, s.URL))), "Sites: 127.0.0.1:")
	expect(r, atTerminal(r, "y\n", "schedule", "add", "invoices", "--cron", "0 8 29 2 *", "--set", "name=march"), "with permission to sign in to 127.0.0.1", "It may sign in")
	id := awaitRun(r, 0).ID
	before := r.Browser.Counts()
	for count, name := range []string{"march.xlsx", "march (2).xlsx"} {
		s.expire()
		var made schedule
		r.WhileTyping(func() {
			atTerminal(r, "y\n", "schedule", "run", id)
			made = awaitRun(r, count+1)
		})
		if run := made.Runs[0]; run.State != "done" || run.Output != "6 invoices" || fmt.Sprint(run.Files) != "["+filepath.Join(r.Project, name)+"]" {
			t.Fatalf("the run was %+v", run)
		}
		noTabAt(r, s.URL)
	}
	if counts := r.Browser.Counts().Since(before); counts.Interrupted() {
		t.Errorf("the person was interrupted: %+v", counts)
	}
	r.Session().OK("run_script", args{"script": `return (await files.rows("march (2).xlsx")).map(row => row.Number).join()`}, "R-01,R-02,R-11,R-12,R-21,R-22")

	t.Log("a model is told of a script's sign-in, and the person of rows that were not read")
	s.expire()
	r.MustCLI("guard", "sign-in", "allow")
	r.Session().OK("run_script", args{"script": fmt.Sprintf(`await tab.go("%s/invoices"); await tab.sign_in(); await tab.sign_in(); await tab.close(); return 1`, s.URL)}, `Signed in to \S+ as "ada"\.\n`)
	paged := r.Site.Page(`<table role=grid aria-rowcount=90><tr><th>No<th>Sum<tr><td>1<td>5<tr><td>2<td>7</table>`).URL
	r.MustCLI("shortcut", "add", "paged", "--script", r.File("paged.js", fmt.Appendf(nil, `await tab.go(%q); return (await tab.rows()).length`, paged)))
	expect(r, r.MustCLI("shortcut", "run", "paged"), "more rows", "Look for a pager")

	t.Log("a failure notifies, and leaves no tab, though that holds unsaved work")
	notices := r.ServeNotifications()
	s.serve("/invoices", html(`<input aria-label=Note><script>onbeforeunload = e => e.preventDefault()</script>`))
	stalls := fmt.Sprintf(`await tab.go("%s/invoices"); await tab.click("Note"); await tab.type("half"); try { await tab.hand_over("Solve the puzzle") } catch {} return "went on"`, s.URL)
	r.MustCLI("shortcut", "add", "stalls", "--script", r.File("stalls.js", []byte(stalls)))
	r.MustCLI("schedule", "add", "stalls", "--cron", "0 8 29 2 *")
	r.MustCLI("schedule", "run", awaitRun(r, 0).ID)
	expect(r, fmt.Sprint(awaitRun(r, 1).Runs), "unknown", "it needed you", "Solve the puzzle")
	notices.Shows("The scheduled run of /stalls did not finish")
	noTabAt(r, s.URL)
	if counts := r.Browser.Counts().Since(before); counts.Interrupted() {
		t.Errorf("the person was interrupted: %+v", counts)
	}
	r.MustCLI("shortcut", "remove", "stalls")
	noFileHolds(r, password)
}

func TestASavedScriptRunsEachRowOnce(t *testing.T) {
	r, s := shared(t), newSite(t)
	s.serve("/order", html(`<form method=post action=/take><input name=item aria-label=Item pattern="[a-z]+"><button>Order</button></form>`))
	script := fmt.Sprintf(`await tab.go("%s/order"); await tab.fill("Item", values.itemName); await tab.click("Order"); return values.itemName + " ordered"`, s.URL)
	r.MustCLI("shortcut", "add", "order", "--script", r.File("order.js", []byte(script)))
	stopped := r.CLI("shortcut", "run", "order", "--csv", r.File("rows.csv", []byte("Item name\ntea\nc0ffee\ncocoa\n")))
	expect(r, stopped.Stdout+stopped.Stderr, "tea ordered", "Row 2 of 3", "Stopped at line 1", "the form invalid")
	expect(r, r.MustCLI("shortcut", "run", "order", "--csv", r.File("rows.csv", []byte("Item name\ntea\ncoffee\ncocoa\n"))), "1 of 3 rows were done before", "cocoa ordered")
	if s.count("item=tea") != 1 || s.count("POST") != 3 {
		t.Errorf("the site heard %q", s.heard)
	}
}

func TestPurgeTakesLoginsOutOfTheKeyring(t *testing.T) {
	r := rig.New(t)
	r.Desktop()
	r.StartTray()
	refused := r.AtTerminal(password+"\n", "login", "add", "example.com", "--user", user)
	expect(r, refused.Stdout+refused.Stderr, "was not saved", "never writes a password")
	noFileHolds(r, "example.com")
	r.StartKeyring()
	addLogin(r, "example.com", user, password, seed)
	r.MustCLI("shortcut", "add", "sum", "--script", r.File("sum.js", []byte("return 1")))
	r.MustCLI("schedule", "add", "sum", "--cron", "@daily")
	if !r.KeyringHolds(password) || !r.KeyringHolds(seed) {
		t.Fatal("the keyring lacks the secrets")
	}
	noFileHolds(r, password, seed)
	r.MustCLI("uninstall", "--purge")
	if _, err := os.Stat(r.State()); err == nil || r.KeyringHolds(password) || r.KeyringHolds(seed) {
		t.Errorf("something is left (%v)", err)
	}
}
