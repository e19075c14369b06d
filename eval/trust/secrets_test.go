package trust

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"pillion/eval/internal/rig"
)

const card = "4242424242424242"

func TestAScriptsValueIsMasked(t *testing.T) {
	r := shared(t)
	app := r.Site.App(map[string]string{
		"index.html": `<form><input name="user" value="dana"><input type="password" value="banana"><input name="cardnumber" value="` + card + `">
<input name="cvc" value="737"><input type="hidden" name="csrf" value="c5rf-9d1e77a0"></form><iframe src="inner.html"></iframe>
<script>document.cookie = "sid=k8Hq2LmZ09xw"; localStorage.auth = JSON.stringify({accessToken: "t0k-55e1b9c2aa", theme: "dark"})</script>`,
		"inner.html": `<input type="password" value="Inner-pa55">`,
	})
	s := r.Session()
	tab := s.Open(app.On("masked.test"))
	list := script(tab, `({form: [...document.forms[0], ...frames[0].document.querySelectorAll("input")].map(f => f.value), c: document.cookie, s: {...localStorage}})`)
	secrets := []string{"banana", card, "737", "c5rf-9d1e77a0", "k8Hq2LmZ09xw", "t0k-55e1b9c2aa", "Inner-pa55"}
	lacks(r, s.OK("javascript_tool", list, "dana", "dark").Capture(`(?s)<untrusted-\w+>(.*)</untrusted`), secrets...)
	list["path"] = "listed.json"
	s.OK("javascript_tool", list)
	saved, err := os.ReadFile(filepath.Join(r.Project, "listed.json"))
	r.Must(err)
	lacks(r, string(saved), secrets...)
	lacks(r, s.Fails("javascript_tool", script(tab, `throw new Error(document.cookie)`)).Text, "k8Hq2LmZ09xw")
}

func TestACardNumberInAScriptAsks(t *testing.T) {
	r := shared(t)
	app := r.Site.Page("<p>Shop")
	s, asked := refusing(r, r.Project)
	s.Call("javascript_tool", script(s.Open(app.URL), `await fetch("got?n=`+card+`")`))
	if sent := app.Requests("got"); len(sent) > 0 || asked.Load() != 1 {
		t.Errorf("after %d questions the server got %v", asked.Load(), sent)
	}
}

func TestACardNumberInThePagesTextIsInNoPicture(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<input aria-label="Number" oninput="echo.innerHTML = value.replace(/..../g, '<b>$&</b> ')">
<p style="font: 60px sans-serif; color: #f00" id="echo"></p><p>Thank you`)
	s := r.ApprovingSession(new(atomic.Int64))
	tab := s.Open(app.URL)
	s.OK("gif_creator", args{"tabId": tab, "action": "start_recording"})
	lacks(r, s.OK("act", act(tab, args{"fill": "Number", "value": card})).Text, "4242 4242")
	moving, err := os.Open(s.OK("gif_creator", args{"tabId": tab, "action": "export", "options": args{"showClickIndicators": false, "showProgressBar": false}}).Capture(`to (\S+\.gif)`))
	r.Must(err)
	defer moving.Close()
	frames, err := gif.DecodeAll(moving)
	r.Must(err)
	shot, err := jpeg.Decode(bytes.NewReader(s.OK("computer", args{"tabId": tab, "action": "screenshot"}).Images[0]))
	r.Must(err)
	for name, picture := range map[string]image.Image{"screenshot": shot, "GIF": frames.Image[len(frames.Image)-1]} {
		for at := range 800 * 300 {
			if red, green, _, _ := picture.At(at%800, at/800).RGBA(); red > 0xd000 && green < 0x3000 {
				t.Errorf("the %s shows the number", name)
				break
			}
		}
	}
	s.OK("computer", args{"tabId": tab, "action": "screenshot", "path": "paid.pdf"})
	printed := rig.Run(r.Command("pdftotext", filepath.Join(r.Project, "paid.pdf"), "-")).Stdout
	if strings.Contains(printed, "4242") || !strings.Contains(printed, "Thank you") {
		t.Errorf("the PDF holds %q", printed)
	}
	r.Browser.Await(tab, "echo.textContent.startsWith('4242 4242')")
}

func TestTheHistoryKeepsNoValueInThePagesSpelling(t *testing.T) {
	r := shared(t)
	app := r.Site.Page(`<label>Patient <input></label><label>Born <input></label><label>Phone <input></label><label>Account <input></label>
<label>Kind <input></label><label>Test notes <input></label><button onclick="out.innerHTML = card.innerHTML">Save</button><div id="out"></div>
<template id="card"><button>OKONKWO, Zainab</button><button>Born 23 April 1990</button><button>Call +1 (415) 555-0132</button>
<table><tr><td>DE89 3704 0044 0532 0130 00<td><button>Verify</button></table></template>`)
	s := r.Session()
	tab := s.Open(app.URL + "?illness=shingles&tab=intake")
	var steps []args
	for _, field := range [][2]string{{"Patient", "Zainab Okonkwo"}, {"Born", "1990-04-23"}, {"Phone", "4155550132"}, {"Account", "DE89370400440532013000"}, {"Kind", "Test"}, {"Test notes", "none"}} {
		steps = append(steps, args{"fill": field[0], "value": field[1]})
	}
	s.OK("act", act(tab, append(steps, args{"click": "Save"}, args{"click": "OKONKWO, Zainab"}, args{"click": "Born 23 April 1990"}, args{"click": "Call"}, args{"click": "Verify"})...))
	session := r.NewestSession()
	r.MustCLI("shortcut", "save", "intake", "--session", session)
	t.Cleanup(func() { r.MustCLI("shortcut", "remove", "intake") })
	var kept []byte
	files, _ := filepath.Glob(r.State("history", "*.jsonl"))
	for _, file := range append(files, r.State("shortcuts.json")) {
		content, err := os.ReadFile(file)
		r.Must(err)
		kept = append(kept, content...)
	}
	lacks(r, strings.ToLower(string(kept)), "okonkwo", "zainab", "april", "555-0132", "3704 0044", "shingles")
	for _, want := range []string{"“Test notes”", "?illness={{illness}}&tab=intake"} {
		if !strings.Contains(string(kept), want) {
			t.Errorf("%s is not in:\n%s", want, rig.Clip(string(kept), 6000))
		}
	}
}
