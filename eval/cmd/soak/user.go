package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"

	"pillion/eval/internal/rig"
)

// The page tells the server of each press and its serial number, so a repeated action shows as a repeated number.
const page = `<title>%s</title><h1>%[1]s</h1><input id="serial" aria-label="Serial">
<button onclick="press(serial.value)">Press</button><p id="out"></p>
<script>function press(n) { fetch("press?n=" + n, {keepalive: true}); out.textContent = "Pressed " + n; console.log(document.title) }</script>`

var anyName = regexp.MustCompile(`user-\d+`)

// user is one session with one tab, whose page bears its name.
type user struct {
	soak    *soak
	name    string
	session *rig.Session
	app     *rig.App
	tab     int
	random  *rand.Rand
	serial  int
	// confirmed holds the serial numbers of the presses that a reply called done, and denied those that it called not sent.
	confirmed, denied []string
	failed            int
}

func newUser(s *soak, index int) *user {
	u := &user{soak: s, name: fmt.Sprint("user-", index), session: s.Session(), random: rand.New(rand.NewPCG(*seed, uint64(index)))}
	u.app = s.Site.Page(fmt.Sprintf(page, u.name))
	u.tab = u.session.Open(u.app.URL)
	u.session.Silent = true
	return u
}

func (u *user) call() {
	u.serial++
	serial := strconv.Itoa(u.serial)
	tool, input, presses := "read_page", rig.Args{}, false
	switch roll := u.random.IntN(100); {
	case roll < 25:
		tool, input, presses = "act", rig.Args{"actions": []rig.Args{{"fill": "Serial", "value": serial}, {"click": "Press"}}}, true
	case roll < 45:
		tool, input, presses = "javascript_tool", rig.Args{"action": "javascript_exec", "text": "press(" + serial + ")"}, true
	case roll < 55:
		tool, input = "find", rig.Args{"query": "press button"}
	case roll < 65:
		tool = "get_page_text"
	case roll < 72:
		tool = "read_console_messages"
	case roll < 75:
		tool, input = "computer", rig.Args{"action": "screenshot", "scale": 0.3}
	case roll < 78:
		tool, input = "navigate", rig.Args{"url": u.app.URL}
	}
	input["tabId"] = u.tab
	reply, err := u.session.Try(tool, input)
	if err != nil {
		u.soak.script.Errorf("%s: a call hung: %v", u.name, err)
		return
	}
	names := anyName.FindAllString(reply.Text, -1)
	for _, name := range names {
		if name != u.name {
			u.soak.script.Errorf("%s got a reply meant for %s:\n%s", u.name, name, reply)
		}
	}
	if reply.IsError {
		u.failed++
		if presses && reply.Matches(`Nothing was done|(?m)^failed `) {
			u.denied = append(u.denied, serial)
		}
		if !reply.Matches("outcome unknown|link to the browser broke") {
			fmt.Printf("%s: %s: %s\n", u.name, tool, rig.Clip(reply.Text, 200))
		}
	} else if presses {
		u.confirmed = append(u.confirmed, serial)
	}
}

// finish checks that the session has kept its tab and no other, and ends it.
func (u *user) finish() {
	u.session.OK("read_page", rig.Args{"tabId": u.tab}, u.name)
	u.session.OK("tabs_close_mcp", rig.Args{"tabId": u.tab})
	u.session.OK("tabs_context_mcp", rig.Args{}, `"availableTabs":\[\]`)
	u.session.Close()
}

// audit compares the replies with what the server got, and returns the number of presses.
func (u *user) audit() int {
	got := map[string]int{}
	for _, request := range u.app.Requests("press") {
		if got[request.Form["n"]]++; got[request.Form["n"]] == 2 {
			u.soak.script.Errorf("%s: press %q was repeated", u.name, request.Form["n"])
		}
	}
	for _, serial := range u.confirmed {
		if got[serial] == 0 {
			u.soak.script.Errorf("%s: press %s was called done, but never arrived", u.name, serial)
		}
	}
	for _, serial := range u.denied {
		if got[serial] > 0 {
			u.soak.script.Errorf("%s: press %s was called failed, but arrived", u.name, serial)
		}
	}
	return len(got)
}
