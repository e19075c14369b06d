package ui

import (
	"fmt"
	"testing"

	"pillion/eval/internal/rig"
)

const invoicesScript = `await tab.go("%s");
await tab.sign_in();
const open = (await tab.rows()).filter(row => Object.values(row).includes(values.state));
await files.write("invoices.xlsx", open);
if (!open.length) await tab.click("Archive").catch(() => {});
return open.length + " invoices are " + values.state.toLowerCase();`

func (p *page) choose(name, value string) {
	p.rig.T().Helper()
	p.await(control(name) + " != null")
	p.eval(fmt.Sprintf(`(c => { c.value = %q; for (const type of ["input", "change"]) c.dispatchEvent(new Event(type)) })(%s)`, value, control(name)))
}

func TestAChoreIsSavedGivenALoginAndScheduled(t *testing.T) {
	r := rig.Start(t)
	r.StartKeyring()
	app := r.Site.Page(invoicesPage)
	window := openSettings(r, r.Browser, "logins")

	t.Log("a login")
	window.click("Add login")
	window.fill("Site", "http://books.example")
	window.fill("User name", "<b>ada</b>")
	window.fill("Password", "Pl4nted!")
	window.click("Save")
	window.shows("plain http")
	window.fill("Site", app.URL)
	window.audit("add-login")
	window.fitsTheSmallestWindow("add-login")
	window.click("Save")
	window.shows("<b>ada</b> · Password in the keyring")
	window.audit("logins")
	if !r.KeyringHolds("Pl4nted!") {
		t.Error("the keyring lacks the password")
	}

	t.Log("an agent's script")
	saved := r.Session().Go("shortcuts_save", rig.Args{
		"command": "invoices", "description": "Collects the open invoices", "script": fmt.Sprintf(invoicesScript, app.URL), "parameters": rig.Args{"state": "Open"},
	})
	window.shows("wants to save the script /invoices", `await files.write("invoices.xlsx", open)`, "Sites: 127.0.0.1")
	window.audit("save-script")
	window.fitsTheSmallestWindow("save-script")
	window.click("Save")
	r.Expect(saved(), false, "Saved the shortcut")
	window.click("Shortcuts")
	window.click("Edit invoices")
	window.fill("Default of state", "Paid")
	window.audit("script-editor")
	window.click("Save")
	window.click("Run invoices")
	window.click("Run")
	window.shows("1 invoices are paid", "invoices.xlsx")
	window.audit("script-result")

	t.Log("a schedule")
	r.MustCLI("site", "ask", "127.0.0.1:"+r.Site.Port)
	window.click("Schedules")
	window.click("Add schedule")
	window.choose("How often", "week")
	window.choose("Time", "07:30")
	window.fill("state", "Open")
	window.shows("Its next run is on Mon", "sign in to 127.0.0.1")
	window.audit("add-schedule")
	window.fitsTheSmallestWindow("add-schedule")
	window.click("Allow and save")
	const name = "/invoices, every Monday at 7:30"
	window.click("Run now: " + name)
	window.shows("2 invoices are open", "invoices (2).xlsx")
	window.audit("schedules")

	t.Log("a permission is taken back, missed and given again")
	window.click("Take back: use 127.0.0.1:" + r.Site.Port)
	window.click("Run now: " + name)
	window.shows("The scheduled run of /invoices did not finish", "It needs to use 127.0.0.1")
	window.audit("schedule-failed")
	window.fitsTheSmallestWindow("schedule-failed")
	window.click("Allow: use 127.0.0.1:" + r.Site.Port)
	window.click("Run now: " + name)
	window.shows("invoices (3).xlsx")
	window.drops("did not finish")

	t.Log("a run that goes on after an error")
	window.click("Edit " + name)
	window.choose("How often", "weekday")
	window.fill("state", "Lost")
	window.click("Allow and save")
	window.click("Run now: /invoices, every weekday at 7:30")
	window.shows("The scheduled run of /invoices is done, with warnings", "Done, with warnings", "It went on after an error at line 5")
	window.audit("schedule-warned")
	window.click("/invoices, every weekday at 7:30")
	window.awaitSwitch("/invoices, every weekday at 7:30", false)
}
