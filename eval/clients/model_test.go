//go:build clients

package clients

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pillion/eval/internal/rig"
)

// turnLimit is for a client's start too, which takes long on a busy machine.
const turnLimit = 2 * time.Minute

// model stands in for a provider's API. The test plays each agent, whose prompt has its name.
type model struct {
	rig   *rig.Rig
	api   api
	url   string
	count atomic.Int64
	// agents holds a chan *turn for each name.
	agents sync.Map
}

// api reads the requests of one provider, and writes its answers.
type api interface {
	read(body []byte) turn
	write(w io.Writer, id string, answer []toolCall)
}

type toolCall struct {
	name string
	// args are an object, or for a custom tool, a text.
	args any
}

// turn is one request of a client.
type turn struct {
	// said are the person's messages, and tools the names on offer.
	said, tools []string
	// result is what the last calls gave.
	result rig.Reply
	body   []byte
	answer chan []toolCall
}

var agentName = regexp.MustCompile(`agent-\d+`)

func startModel(r *rig.Rig, api api) *model {
	m := &model{rig: r, api: api}
	server := httptest.NewServer(m)
	r.AtEnd(func() { _ = server.Config.Close() })
	m.url = server.URL
	return m
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	id := fmt.Sprint(m.count.Add(1))
	_ = os.WriteFile(m.rig.Path("logs", "request-"+id+".json"), body, 0o600) // It is only for a person who debugs.
	if !regexp.MustCompile(`/messages$|/responses$|:streamGenerateContent$`).MatchString(r.URL.Path) || r.Method != http.MethodPost {
		http.NotFound(w, r)
		return
	}
	next := m.api.read(body)
	next.body, next.answer = body, make(chan []toolCall, 1)
	var answer []toolCall
	// A request with no tools is the client's own, as for a title.
	if turns := m.turnsOf(next.said); turns != nil && next.tools != nil {
		select {
		case turns <- &next:
		case <-r.Context().Done():
			return
		}
		select {
		case answer = <-next.answer:
		case <-r.Context().Done():
			return
		}
	}
	w.Header().Set("Content-Type", "text/event-stream")
	m.api.write(w, id, answer)
}

func (m *model) turnsOf(said []string) chan *turn {
	for _, text := range slices.Backward(said) {
		if turns, found := m.agents.Load(agentName.FindString(text)); found {
			return turns.(chan *turn)
		}
	}
	return nil
}

// agent is a conversation, or a subagent in one.
type agent struct {
	*world
	name  string
	turns chan *turn
	// now waits for its answer.
	now *turn
}

func (w *world) newAgent() *agent {
	a := &agent{world: w, name: fmt.Sprint("agent-", w.model.count.Add(1)), turns: make(chan *turn)}
	w.model.agents.Store(a.name, a.turns)
	w.T().Cleanup(func() { a.finish() })
	return a
}

func (a *agent) prompt() string { return "You are " + a.name }

// await waits for the client to ask what to do next.
func (a *agent) await() *turn {
	a.T().Helper()
	if a.now == nil {
		select {
		case a.now = <-a.turns:
		case <-time.After(turnLimit):
			a.T().Fatalf("%s was not asked for its next turn.\n%s", a.name, a.screens())
		}
	}
	return a.now
}

// send answers with calls, and does not wait for them.
func (a *agent) send(calls ...toolCall) {
	a.T().Helper()
	a.await().answer <- calls
	a.now = nil
}

// use calls one of the client's own tools.
func (a *agent) use(call toolCall) rig.Reply {
	a.T().Helper()
	a.send(call)
	result := a.await().result
	a.T().Logf("%s → %s %s\n%s", a.name, call.name, rig.Clip(rig.JSON(call.args), 300), rig.Clip(result.String(), 1200))
	return result
}

// call calls one of Pillion's tools. Its reply must match every pattern.
func (a *agent) call(tool string, args rig.Args, patterns ...string) rig.Reply {
	a.T().Helper()
	return a.Expect(a.use(a.pillionCall(a, tool, args)), false, patterns...)
}

// finish ends the agent's turn with a few words.
func (a *agent) finish() {
	a.model.agents.Delete(a.name)
	if a.now != nil {
		a.now.answer <- nil
		a.now = nil
	}
}
