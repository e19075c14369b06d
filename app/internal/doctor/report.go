package doctor

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"pillion/bridge/client"
	"pillion/bridge/wire"
	"pillion/extension"
	"pillion/installer"
)

const reportedLines = 200

// Report is for strangers to read. So it is made of codes, counts and Pillion's own words: no name, path or message is in it.
func Report(ctx context.Context, machine *installer.Machine, health wire.Health) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "Pillion %s, extension %s, %s/%s, %s\n\nChecks\n", wire.Version, extension.Build(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	for _, check := range health.Checks {
		fmt.Fprintln(&out, " ", check.Link, check.Status, check.Code)
	}
	out.WriteString("\nInstalled\n")
	for _, browser := range machine.Browsers() {
		fmt.Fprintln(&out, "  browser", browser.ID)
	}
	for _, c := range machine.Clients() {
		if c.Found {
			fmt.Fprintln(&out, "  client", c.ID, c.State)
		}
	}
	if peer, err := client.Control(ctx, machine.Dir, nil); err == nil {
		defer peer.Close()
		describeTray(ctx, &out, &checkup{peer: peer})
	}
	for _, log := range []struct {
		name string
		safe func(string) string
	}{{"tray.log", safeLogLine}, {"crash.log", safeCrashLine}} {
		content, _ := os.ReadFile(machine.Dir.Path("logs", log.name)) // There may be none.
		var lines []string
		for line := range strings.Lines(string(content)) {
			if safe := log.safe(strings.TrimSpace(line)); safe != "" {
				lines = append(lines, "  "+safe+"\n")
			}
		}
		fmt.Fprintf(&out, "\n%s\n%s", log.name, strings.Join(lines[max(0, len(lines)-reportedLines):], ""))
	}
	return out.Bytes()
}

func describeTray(ctx context.Context, out *bytes.Buffer, p *checkup) {
	state, err := ask(ctx, p, wire.GetState, wire.None{})
	if err != nil {
		return
	}
	fmt.Fprintf(out, "\nTray\n  version %s, paused %t, lock %t, %d sessions, %d requests, %d left tabs\n",
		state.Version, state.Paused, state.Lock.On, len(state.Sessions), len(state.Requests), state.LeftTabs)
	for _, browser := range state.Browsers {
		fmt.Fprintf(out, "  profile of %s: %s, %s input, dedicated %t, extension %s\n", browser.Brand, browser.State, browser.Input, browser.Dedicated, browser.Build)
	}
	for _, warning := range state.Warnings {
		fmt.Fprintln(out, "  warning", warning.Code)
	}
	if rules, err := ask(ctx, p, wire.GetControls, wire.None{}); err == nil {
		fmt.Fprintf(out, "  sites %s with %d rules, actions %s, cards %s, payments %s, cross-site %s, uploads %s, own tabs %s, sign-in %s, confirm %s\n",
			rules.Default, len(rules.Sites), rules.Actions, rules.Cards, rules.Payments, rules.CrossSite, rules.Uploads, rules.OwnTabs, rules.SignIn, rules.Confirm)
	}
}

var (
	logField = regexp.MustCompile(`(\w+)=("(?:[^"\\]|\\.)*"|\S*)`)
	// safeFields leave out an error's text, which may hold a path, and a session's id, which a person may choose.
	safeFields = []string{"time", "level", "msg", "version", "id", "tool", "result", "code", "took", "steps", "stages", "ok", "faults"}
	// A panic's own message may quote anything.
	stackLine  = regexp.MustCompile(`^(?:panic: runtime error: [a-z ]+|fatal error: [a-z ]+|goroutine \d+ \[[\w ,]+\]:$)`)
	frameName  = regexp.MustCompile(`^([\w./*()\[\]-]+)\((?:[{}, .?]|0x[0-9a-f]+)*\)$`)
	framePlace = regexp.MustCompile(`/([\w-]+\.(?:go|s):\d+)(?: \+0x[0-9a-f]+)?$`)
)

func safeLogLine(line string) string {
	var kept []string
	for _, field := range logField.FindAllStringSubmatch(line, -1) {
		if slices.Contains(safeFields, field[1]) {
			kept = append(kept, field[0])
		}
	}
	return strings.Join(kept, " ")
}

func safeCrashLine(line string) string {
	for _, part := range []*regexp.Regexp{frameName, framePlace} {
		if found := part.FindStringSubmatch(line); found != nil {
			return found[1]
		}
	}
	return stackLine.FindString(line)
}
