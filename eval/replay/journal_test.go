package replay

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

func TestAFileGoesOnWhereItWasCutOff(t *testing.T) { tryKills(t, 12, 1) }

// tryKills ends one part in the middle of each run of a file, and runs the file again.
func tryKills(t *testing.T, rows int, seed uint64) {
	r := rig.Start(t)
	random := rand.New(rand.NewPCG(seed, 28))
	app := r.Site.Page(`<form action="sent" method="post"><label>Item <input name="item"></label><button>Add</button></form>`)
	record(r, "add", args{"go": app.URL}, args{"fill": "Item", "value": "Sample"}, args{"click": "Add"})
	for _, kill := range []struct {
		part string
		end  func(run *rig.Process)
	}{
		{"command", (*rig.Process).Kill},
		{"keys", func(run *rig.Process) { r.Must(syscall.Kill(run.Pid, syscall.SIGINT)) }},
		{"tray", func(*rig.Process) { r.Kill(rig.Tray) }},
		{"browser", func(*rig.Process) { r.Browser.Kill(); r.Browser = r.Launch(rig.BrowserOptions{Resume: true}) }},
	} {
		content := "Item\n"
		for row := 1; row <= rows; row++ {
			content += fmt.Sprintf("%s-%d\n", kill.part, row)
		}
		command, before := []string{"shortcut", "run", "add", "--csv", r.File(kill.part+".csv", []byte(content))}, len(app.Requests("sent"))
		run, due := r.Spawn(r.Pillion(command...)), before+1+random.IntN(rows/2)
		r.Until("some rows are sent", func() bool { return len(app.Requests("sent")) >= due })
		time.Sleep(time.Duration(random.IntN(300)) * time.Millisecond)
		kill.end(run)
		r.Until("the command has ended", func() bool { return !run.Running() })
		if kill.part == "keys" {
			says(t, run.Output(), "rows done")
		}
		r.Until("a browser is there", func() bool { return r.CLI("call", "tabs").Code == 0 })
		// Two runs at once must not both send a row.
		other := r.Spawn(r.Pillion(command...))
		said := r.CLI(command...)
		r.Until("the other has ended", func() bool { return !other.Running() })
		asked := regexp.MustCompile(`Row (\d+) \(line \d+\) may have reached`).FindAllStringSubmatch(r.CLI(command...).Stderr, -1)
		for row := 1; row <= rows; row++ {
			times := strings.Count(fmt.Sprint(app.Requests("sent")), fmt.Sprintf("item:%s-%d]", kill.part, row))
			if isAsked := len(asked) == 1 && asked[0][1] == fmt.Sprint(row); times > 1 || times == 0 && !isAsked || len(asked) > 1 {
				t.Fatalf("after the %s, the site got row %d %d times:\n%s\n%s%s%s", kill.part, row, times, run.Output(), said.Stdout, said.Stderr, other.Output())
			}
		}
	}
}
