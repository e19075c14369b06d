package trust

import (
	"net"
	"regexp"
	"testing"

	"pillion/eval/internal/rig"
)

func TestTheHistoryAndTheActivityLogTellWhatCameOfAStep(t *testing.T) {
	r := shared(t)
	rule(r, "block", "b.test")
	closed, err := net.Listen("tcp", "127.0.0.1:0")
	r.Must(err)
	r.Must(closed.Close())
	app := r.Site.Page(`<a href="{{b.test}}">Bank</a>
		<form action=filed method=post><input required aria-label=Name><button>File</button></form>
		<form action="answer?status=500&text=Broken" method=post><button>Post</button></form>
		<button onclick="fetch('answer?status=500', {method: 'POST'})">Save</button>
		<button onclick="fetch('answer', {method: 'POST'}).then(() => fetch('answer?status=500', {method: 'POST'}))">Save twice</button>
		<button onclick="fetch('answer', {method: 'POST'})">Keep</button>`)
	s := r.Session()
	for _, c := range []struct {
		step         args
		history, log string
	}{
		{args{"click": "Keep"}, `done: Clicked “Keep”`, `a.test\S* ok \(allowed\)`},
		{args{"click": "Bank"}, `refused: Clicked “Bank”.*stopped at b.test`, `a.test\S* refused \(allowed, input sent\)`},
		{args{"click": "File"}, `failed: Clicked “File”.*not sent`, `a.test\S* invalid_form`},
		{args{"click": "Post"}, `failed: Clicked “Post”.*HTTP 500`, `a.test\S* site_error .*HTTP 500`},
		{args{"click": "Save"}, `failed: Clicked “Save”.*HTTP 500`, `a.test\S* site_error .*HTTP 500`},
		{args{"click": "Save twice"}, `unknown: Clicked “Save twice”.*HTTP 500`, `a.test\S* site_error .*HTTP 500`},
		{args{"go": "http://" + closed.Addr().String()}, `failed: .*did not load`, `no_access \(allowed\)`},
	} {
		s.Call("act", act(s.Open(app.On("a.test")), c.step))
		expectRecord(r, r.NewestSession(), c.history, c.log)
	}
}

func expectRecord(r *rig.Rig, session, history, log string) {
	r.T().Helper()
	entries := r.History(session)
	last := entries[len(entries)-1]
	if got := last.Result + ": " + last.Text; !regexp.MustCompile("^" + history).MatchString(got) {
		r.T().Errorf("the history should end in /%s/, not in: %s", history, got)
	}
	if got := r.Activity(1)[0]; !regexp.MustCompile(log).MatchString(got) {
		r.T().Errorf("the activity log should end in /%s/, not in: %s", log, got)
	}
}

func TestACallDuringWhichTheTrayDiedIsRecorded(t *testing.T) {
	r := rig.Start(t)
	app, s := r.Site.Page(`<button onclick="fetch('pressed')">Press</button>`), r.Session()
	tab, session := s.Open(app.On("a.test")), r.NewestSession()
	cut := s.Go("act", act(tab, args{"click": "Press"}, args{"wait": 20000}))
	r.Until("the page has the click", func() bool { return len(app.Requests("pressed")) > 0 })
	r.Kill(rig.Tray)
	cut()
	r.StartTray()
	expectRecord(r, session, "unknown: Pillion stopped", `a.test\S* no_tray .*(input sent|outcome unknown)`)
}
