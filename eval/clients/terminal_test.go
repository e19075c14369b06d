//go:build clients

package clients

import (
	"context"
	"strings"
	"time"

	link "pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
)

func (w *world) begin() *terminal {
	t := w.openTerminal()
	t.say(t.prompt())
	return t
}

func twoConversations(w *world) string {
	if w.crossOver(w.begin().agent, w.begin().agent) {
		w.T().Errorf("they share a session")
	}
	return "a session each"
}

func (w *world) answerInTray(choice string) {
	peer, err := link.Control(context.Background(), home.Dir(w.State()), nil)
	w.Must(err)
	defer peer.Close()
	var state wire.State
	w.Until("the tray asks", func() bool {
		state, _ = wire.GetState.Call(context.Background(), peer, wire.None{})
		return len(state.Requests) == 1
	})
	_, err = wire.AnswerRequest.Call(context.Background(), peer, wire.Answer{Request: state.Requests[0].ID, Choice: choice})
	w.Must(err)
}

func approval(w *world) string {
	w.MustCLI("site", "ask", "asked.test")
	t, where := w.begin(), "in the tray"
	t.send(w.pillionCall(t.agent, "navigate", rig.Args{"url": w.Site.Page(form).On("asked.test")}))
	if w.allowOnce == nil {
		w.answerInTray("once")
	} else {
		t.shows("wants to use asked.test")
		time.Sleep(65 * time.Second)
		t.press(w.allowOnce...)
		where = "in the client, also after 65 s"
	}
	w.Expect(t.await().result, false, "Navigated to")
	return where
}

func cancel(w *world) string {
	const pause = 8 * time.Second
	t := w.begin()
	app := w.Site.Page(form + `<button onclick="fetch('begun')">Begin</button>`)
	tab := t.open(app.URL)
	steps := append([]rig.Args{{"click": "Begin"}, {"wait": pause.Milliseconds()}}, fill("Ada")...)
	t.send(w.pillionCall(t.agent, "act", rig.Args{"tabId": tab, "actions": steps}))
	w.Until("the call has begun", func() bool { return len(app.Requests("begun")) == 1 })
	t.press(w.interrupt...)
	if wentOn := rig.Poll(pause+4*time.Second, func() bool { return len(app.Requests("sent")) > 0 }); wentOn == w.cancels {
		w.T().Fatalf("whether it stops the call should be %v:\n%s", w.cancels, t.screen())
	}
	return map[bool]string{true: "stops it", false: "**does not stop it**"}[w.cancels]
}

func slashCommand(w *world) string {
	if w.slash == "" {
		return "it shows no prompts"
	}
	a := w.newAgent()
	w.MustCLI("shortcut", "add", "hello", "--summary", "Say hello", "--prompt", a.prompt())
	t := w.openTerminal()
	t.press(w.slash)
	t.shows("Say hello")
	t.press("Enter", "Enter")
	if said := strings.Join(a.await().said, " "); !strings.Contains(said, "with Pillion") {
		w.T().Errorf("the model was told: %s", rig.Clip(said, 1000))
	}
	return "`" + w.slash + "`"
}
