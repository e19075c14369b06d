//go:build long

package ui

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

const expenseForm = `<title>New expense</title><form method=post action=take><label>Purpose <input name=purpose></label>
<label>Day <input type=date name=day></label><label>Kind <select name=kind><option>Travel<option>Meals</select></label>
<label><input type=checkbox name=billable> Billable</label><label>Receipt <input type=file name=receipt></label><button>Send</button></form>`

func TestLongTheDialogsOfTheRealWindowAtItsSmallest(t *testing.T) {
	for _, theme := range []string{"light", "dark"} {
		t.Run(theme, func(t *testing.T) {
			r := withScreenReader(t)
			if theme == "dark" {
				preferDark(r)
			}
			r.StartTray("--on-demand")
			r.Browser = r.Launch(rig.BrowserOptions{})
			r.AwaitBrowsers("active")
			r.StartKeyring()
			var process *rig.Process
			open := func(view string) *screenReader {
				if process != nil {
					process.Kill()
					r.Until("the window has gone", func() bool { return len(windowPids(r, "pillion-settings")) == 0 })
				}
				process = r.Spawn(r.Command(rig.Source("bin", "pillion-settings"), "--view", view))
				r.Until("the window is open", func() bool { return len(windowPids(r, "pillion-settings")) == 1 })
				window := &screenReader{r, r.JoinBus(), windowPids(r, "pillion-settings")[0]}
				window.focus("Pause")
				r.Xdotool("getactivewindow", "windowsize", "760", "480", "windowmove", "0", "0")
				return window
			}
			app, receipt := r.Site.Page(expenseForm), r.File("project/receipt.txt", []byte("12.50"))
			r.Session().OK("act", rig.Args{"actions": []rig.Args{
				{"go": app.URL}, {"fill": "Purpose", "value": "Taxi"}, {"fill": "Day", "value": "2027-01-04"}, {"fill": "Kind", "value": "Meals"},
				{"click": "Billable"}, {"upload": "Receipt", "files": []string{receipt}}, {"click": "Send"},
			}})
			window := open("history:" + r.NewestSession())
			look := func(name string) {
				time.Sleep(500 * time.Millisecond) // It is drawn after it is spoken.
				window.picture("real-" + name + "-" + theme)
			}
			write := func(field, text string) {
				window.focus(field)
				r.Xdotool("type", text)
			}
			pick := func(button, path string) {
				main := r.Foreground()
				window.press(button)
				r.Until("the file chooser is open", func() bool { return r.Foreground() != main && r.Foreground() != 0 })
				time.Sleep(time.Second) // GTK takes no keys until it has listed the folder.
				r.Xdotool("key", "ctrl+l")
				r.Xdotool("type", path)
				time.Sleep(time.Second)
				r.Xdotool("key", "Return")
				r.Until("the file chooser has closed", func() bool { return r.Foreground() == main })
			}

			window.press("Save as shortcut")
			write("Command", "expense")
			look("save")
			r.Xdotool("key", "Return")
			window.press("Go to Shortcuts")
			window.press("Run expense")
			pick("Choose files for receipt", receipt)
			look("run")
			window.click("Cancel")

			t.Log("a window that is killed in mid-file has sent no row twice")
			r.MustCLI("guard", "uploads", "allow")
			const count = 50
			rows := "Purpose;Day;Kind;Billable;Receipt\n"
			for i := range count {
				rows += fmt.Sprintf("Trip %d;25.01.2027;Travel;no;%s\n", i, receipt)
			}
			file := r.File("rows.csv", []byte(rows))
			for _, killAt := range []int{len(theme), 31, 0} {
				window = open("shortcuts")
				window.press("Run expense")
				pick("Or once for each row of a CSV or xlsx file", file)
				window.find("Preview")
				look("preview")
				window.click("Run")
				rig.Poll(3*time.Minute, func() bool {
					return killAt > 0 && len(app.Requests("take")) > killAt || killAt == 0 && !strings.Contains(r.CLI("shortcut", "results", "expense").Stdout, "pending")
				})
			}
			window.click("Show the rows")
			look("results")
			results, sent := r.MustCLI("shortcut", "results", "expense"), map[string]int{}
			for _, request := range app.Requests("take") {
				sent[request.Form["purpose"]]++
			}
			for i, line := range strings.Split(results, "\n")[1:] {
				if times := sent["Trip "+strconv.Itoa(i)]; times > 1 || times == 0 && !strings.Contains(line, "unknown") || strings.Count(results, ",unknown,") > 2 {
					t.Errorf("row %d was sent %d times: %s", i+1, times, line)
				}
			}

			window = open("logins")
			window.press("Add login")
			write("Site", app.URL)
			write("User name", "ada")
			write("Password", "Pl4nted!")
			look("add-login")
			r.Xdotool("key", "Return")
			window.find("Delete ada at " + r.Site.URL(""))
			look("logins")
			r.MustCLI("shortcut", "remove", "expense")
			r.MustCLI("shortcut", "add", "invoices", "--script", r.File("invoices.js", fmt.Appendf(nil, strings.ReplaceAll(invoicesScript, "values.state", `"Open"`), r.Site.Page(invoicesPage).URL)))
			window.press("Schedules")
			window.press("Add schedule")
			window.find("Allow and save")
			look("add-schedule")
			window.press("Allow and save")
			window.press("Run now: /invoices, every weekday at 8:00")
			window.find("The result")
			look("schedules")
		})
	}
}

// click needs no keyboard, whose first key after GTK's file chooser is sometimes lost on the rig's desktop.
func (s *screenReader) click(name string) {
	s.rig.T().Helper()
	s.rig.Must(s.call(s.find(name), atspi+"Action.DoAction", int32(0)).Err)
}
