// Package trust tests the person's controls and the return path, from outside and against a real browser.
package trust

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

type args = rig.Args

func shared(t *testing.T) *rig.Rig {
	t.Helper()
	r := rig.Shared(t)
	t.Cleanup(r.Browser.PersonReturns)
	t.Cleanup(r.Browser.CloseTabs)
	return r
}

// symlink makes a link until the test ends, since the shared rig outlives it.
func symlink(r *rig.Rig, target, link string) {
	r.T().Helper()
	r.Must(os.Symlink(target, link))
	r.T().Cleanup(func() { r.Must(os.Remove(link)) })
}

// rule sets a site rule until the test ends.
func rule(r *rig.Rig, access, pattern string) {
	r.T().Helper()
	r.MustCLI("site", access, pattern)
	r.T().Cleanup(func() { r.CLI("site", "forget", pattern) })
}

// guard changes a guard until the test ends.
func guard(r *rig.Rig, name, value, usual string) {
	r.T().Helper()
	r.MustCLI("guard", name, value)
	r.T().Cleanup(func() { r.MustCLI("guard", name, usual) })
}

func act(tab int, steps ...args) args { return args{"tabId": tab, "actions": steps} }

func script(tab int, js string) args {
	return args{"tabId": tab, "action": "javascript_exec", "text": js}
}

func lacks(r *rig.Rig, text string, words ...string) {
	r.T().Helper()
	for _, word := range words {
		if strings.Contains(text, word) {
			r.T().Errorf("%q has leaked:\n%s", word, rig.Clip(text, 3000))
		}
	}
}

// person answers elicitations with the choices that a test has lined up. One more than that fails the test.
type person struct {
	mu      sync.Mutex
	answers []string
	asked   []string
}

func (p *person) will(answers ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answers = append(p.answers, answers...)
}

func (p *person) lastQuestion() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Join(p.asked[max(0, len(p.asked)-1):], "")
}

func withPerson(r *rig.Rig, protocol string, flags ...string) (*rig.Session, *person) {
	t, p := r.T(), new(person)
	t.Cleanup(func() {
		if len(p.answers) > 0 {
			t.Errorf("the person was never asked for %v; only %q", p.answers, p.asked)
		}
	})
	answer := func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		time.Sleep(rig.ReadingTime)
		p.mu.Lock()
		defer p.mu.Unlock()
		p.asked = append(p.asked, request.Params.Message)
		if len(p.answers) == 0 {
			t.Errorf("the person was asked needlessly: %s", request.Params.Message)
			return &mcp.ElicitResult{Action: "decline"}, nil
		}
		choice := p.answers[0]
		if p.answers = p.answers[1:]; choice == "decline" {
			return &mcp.ElicitResult{Action: choice}, nil
		}
		return &mcp.ElicitResult{Action: "accept", Content: args{"choice": choice}}, nil
	}
	return r.Connect(r.Pillion(append([]string{"mcp", "--one-agent"}, flags...)...), protocol, &mcp.ClientOptions{ElicitationHandler: answer}), p
}

type request struct{ ID, Title, Detail string }

// waiting returns the request that the tray and the popup show.
func waiting(r *rig.Rig) request {
	r.T().Helper()
	var state struct{ Requests []request }
	r.Until("a request waits for the person", func() bool {
		r.Must(rig.Value(r.CLI("status", "--json").Stdout).Into(&state))
		return len(state.Requests) > 0
	})
	return state.Requests[0]
}

// answerInPopup presses a button of the waiting request in the extension's popup page.
func answerInPopup(r *rig.Rig, label string) request {
	r.T().Helper()
	asked := waiting(r)
	popup := openPopup(r)
	defer popup.close()
	popup.press(label)
	r.Until("the request is answered", func() bool { return !strings.Contains(r.CLI("status", "--json").Stdout, asked.ID) })
	return asked
}

type popup struct {
	r       *rig.Rig
	session string
	close   func()
}

// openPopup opens it behind the person's tab, so that it is about that tab.
func openPopup(r *rig.Rig) popup {
	r.T().Helper()
	tab := r.Browser.InWorker(fmt.Sprintf("chrome.tabs.create({url: 'popup.html', active: false, windowId: %d}).then(tab => tab.id)", r.Browser.PersonWindow)).Int()
	p := popup{r: r, close: func() { r.Browser.Chrome("chrome.tabs.remove(%d)", tab) }}
	r.Until("the popup is open", func() bool {
		targets, err := r.Browser.CDP.Targets()
		r.Must(err)
		for _, target := range targets {
			if strings.HasSuffix(target.URL, "/popup.html") {
				p.session, err = r.Browser.CDP.Attach(target.TargetID)
				return err == nil
			}
		}
		return false
	})
	return p
}

func (p popup) press(label string) {
	p.r.T().Helper()
	js := fmt.Sprintf("(button => (button?.click(), !!button))([...document.querySelectorAll('button')].find(b => !b.disabled && b.textContent == %q))", label)
	p.r.Until("the popup has the button "+label, func() bool {
		pressed, _ := p.r.Browser.CDP.Evaluate(p.session, js) // It may still be loading.
		return pressed.True()
	})
}
