//go:build long

package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// BenchmarkRecording gives each call's median time with the history on, over that with it off. The two take turns.
func BenchmarkRecording(b *testing.B) {
	const runs = 100
	page := `<title>Form</title><p id=out></p><button onclick="out.textContent = Math.random()">Press</button><form onsubmit="out.textContent = 'Sent ' + Math.random(); return false">`
	var form []args
	for _, name := range strings.Fields("Name Street Town Code Country Phone Mail") {
		page, form = page+"<p><label>"+name+" <input></label>", append(form, args{"fill": name, "value": "Some " + name})
	}
	page, form = page+"<button>Send</button></form>", append(form, args{"click": "Send"})
	var turns [2]func(work string) time.Duration
	for i, settings := range []string{`{"version":1,"on":true}`, `{"version":1,"on":false}`} {
		r := rig.New(b)
		r.File(".pillion/history.json", []byte(settings))
		session, address := r.Start(rig.BrowserOptions{}).Session("--tools", "compact"), r.Site.Page(page).URL
		session.Silent = true
		turns[i] = func(work string) time.Duration {
			time.Sleep(20 * time.Millisecond)
			if work == "eval" || work == "read" {
				return session.OK(work, map[string]args{"eval": {"js": "1 + 1"}, "read": {}}[work]).Took
			}
			return session.OK("act", args{"actions": map[string][]args{"navigate": {{"go": address}}, "click": {{"click": "Press"}}, "form": form}[work]}).Took
		}
	}
	for _, work := range []string{"navigate", "eval", "read", "click", "form"} {
		var took [2][]time.Duration
		for run := range 2 * runs {
			side := (run + run/2) % 2
			took[side] = append(took[side], turns[side](work))
		}
		slices.Sort(took[0])
		slices.Sort(took[1])
		b.ReportMetric(float64(took[0][runs/2])/float64(took[1][runs/2]), "on/off-"+work)
		b.Logf("%s: %v on, %v off", work, took[0][runs/2], took[1][runs/2])
	}
}
