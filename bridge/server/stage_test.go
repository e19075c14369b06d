package server

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/internal/fakebrowser"
	"pillion/bridge/wire"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	os.Exit(m.Run())
}

const site = "https://shop.example/"

type args = map[string]any

// stage is a whole bridge with a fake browser, on a fake clock.
type stage struct {
	*testing.T
	dir     home.Dir
	bridge  *Server
	chrome  *fakebrowser.Worker
	workers []*fakebrowser.Worker
	// person is a control connection, as the tray menu has.
	person *wire.Peer
}

func onStage(t *testing.T, test func(*stage)) {
	t.Helper()
	onStageWith(t, Options{}, test)
}

func onStageWith(t *testing.T, options Options, test func(*stage)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &stage{T: t, dir: home.Dir(t.TempDir())}
		var err error
		if s.bridge, err = newServer(s.dir, options); err != nil {
			t.Fatal(err)
		}
		defer s.close()
		s.person = s.greet(wire.Hello{Role: wire.RoleControl})
		s.chrome = s.addBrowser("Chrome")
		test(s)
	})
}

func (s *stage) close() {
	s.must(s.bridge.Close())
	time.Sleep(2 * time.Hour) // Every timer runs out, so a goroutine that is left has leaked.
}

func (s *stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *stage) dial() net.Conn {
	near, far := net.Pipe()
	s.bridge.serving.Go(func() { s.bridge.serve(far, s.bridge.admit) })
	return near
}

func (s *stage) greet(hello wire.Hello) *wire.Peer {
	s.Helper()
	peer, err := client.Greet(s.Context(), s.dial(), hello, nil)
	s.must(err)
	return peer
}

func (s *stage) addBrowser(name string) *fakebrowser.Worker {
	worker := fakebrowser.New(strings.ToLower(name), name, 1000*len(s.workers))
	s.workers = append(s.workers, worker)
	s.must(worker.Connect(s.Context(), s.dial()))
	synctest.Wait()
	return worker
}

// do runs a control method as the person.
func do[P, R any](s *stage, method wire.Method[P, R], params P) R {
	s.Helper()
	result, err := method.Call(s.Context(), s.person, params)
	s.must(err)
	return result
}

func (s *stage) state() wire.State {
	synctest.Wait()
	return do(s, wire.GetState, wire.None{})
}

func (s *stage) setSite(pattern string, access wire.Access) {
	do(s, wire.EditControls, wire.ControlsEdit{Site: &pattern, Access: access})
}

// answer picks a choice of the one request that waits, and returns that request.
func (s *stage) answer(choice string) wire.Request {
	s.Helper()
	requests := s.state().Requests
	if len(requests) != 1 {
		s.Fatalf("one request should wait, but there are %+v", requests)
	}
	do(s, wire.AnswerRequest, wire.Answer{Request: requests[0].ID, Choice: choice})
	return requests[0]
}

// landed lists a browser's input from a position on, as "kind what".
func landed(worker *fakebrowser.Worker, from int) (list []string) {
	for _, input := range worker.Inputs()[from:] {
		list = append(list, strings.TrimSpace(input.Kind+" "+input.What))
	}
	return list
}

type session struct {
	*stage
	peer *wire.Peer
	// calls counts the requests since the hello, which gives each one's id.
	calls uint64
}

func (s *stage) session(id string) *session { return s.sessionWith(wire.SessionHello{ID: id}) }

func (s *stage) sessionWith(hello wire.SessionHello) *session {
	return &session{stage: s, peer: s.greet(wire.Hello{Role: wire.RoleSession, Session: &hello}), calls: 1}
}

type reply struct {
	text   string
	failed bool
	images int
}

type pendingCall struct {
	*session
	id      uint64
	request *wire.Pending
}

// start sends a call without waiting for its reply.
func (s *session) start(tool string, arguments args) pendingCall {
	s.Helper()
	encoded, err := json.Marshal(arguments)
	s.must(err)
	request, err := s.peer.Start(string(wire.CallTool), wire.ToolCall{Name: tool, Arguments: encoded})
	s.must(err)
	s.calls++
	return pendingCall{s, s.calls, request}
}

// cancel leaves the reply to be read, which a client would drop.
func (p pendingCall) cancel() { _ = wire.Cancel.Notify(p.peer, wire.Cancellation{ID: p.id}) }

func (p pendingCall) wait() (r reply) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), time.Hour)
	defer cancel()
	var result wire.ToolResult
	_, err := p.request.Wait(ctx, &result)
	p.must(err)
	for _, content := range result.Content {
		if r.text += content.Text + "\n"; content.Image != "" {
			r.images++
		}
	}
	r.failed = result.IsError
	return r
}

func (p pendingCall) ok(says ...string) string    { p.Helper(); return p.expect(false, says) }
func (p pendingCall) fails(says ...string) string { p.Helper(); return p.expect(true, says) }

func (p pendingCall) expect(failure bool, says []string) string {
	p.Helper()
	r := p.wait()
	if r.failed != failure {
		p.Fatalf("isError should be %v:\n%s", failure, r.text)
	}
	for _, words := range says {
		if !strings.Contains(r.text, words) {
			p.Fatalf("the reply should say %q:\n%s", words, r.text)
		}
	}
	return r.text
}

func (s *session) act(tab int, steps ...args) pendingCall {
	return s.start("act", args{"tab": tab, "actions": steps})
}

// open loads an address in a new tab, and returns the tab's id.
func (s *session) open(address string) int {
	s.Helper()
	tab := s.number(s.start("tabs_create_mcp", nil).ok(), `Tab ID: (\d+)`)
	s.start("navigate", args{"tabId": tab, "url": address}).ok()
	return tab
}

func (s *stage) number(text, pattern string) int {
	s.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		s.Fatalf("%s is not in:\n%s", pattern, text)
	}
	number, err := strconv.Atoi(match[1])
	s.must(err)
	return number
}

func (s *stage) equal(got, want any) {
	s.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		s.Fatalf("got %v, want %v", got, want)
	}
}
