package rig

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// The two eras of MCP: with an initialize handshake, and without one.
const (
	OldProtocol = "2025-06-18"
	NewProtocol = "2026-07-28"
)

// callLimit is longer than any tool's own deadline, bar those that wait for the person: reaching it is a hang.
const callLimit = 75 * time.Second

// Args are a tool's arguments, or any other JSON object.
type Args = map[string]any

// JSON encodes a value that is known to be encodable.
func JSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSpace(text.String())
}

// Session is an MCP server driven over stdio by the official Go SDK.
type Session struct {
	MCP *mcp.ClientSession
	Pid int
	// Silent keeps calls and replies out of the log.
	Silent bool
	// CallLimit replaces callLimit, for a script that is long by design.
	CallLimit time.Duration
	rig       *Rig
}

// Session starts pillion mcp for one agent with these flags, in the new protocol era. It ends with the current test.
func (r *Rig) Session(flags ...string) *Session {
	flags = append(flags, r.SessionFlags...)
	r.T().Helper()
	return r.Connect(r.Pillion(append([]string{"mcp", "--one-agent"}, flags...)...), NewProtocol, nil)
}

// ReadingTime is how long a test's person takes over a question. Pillion takes a quicker answer for the client's own.
const ReadingTime = 510 * time.Millisecond

// ApprovingSession is Session for a person who allows whatever they are asked, once. It counts the questions.
func (r *Rig) ApprovingSession(asked *atomic.Int64, flags ...string) *Session {
	r.T().Helper()
	allow := func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		asked.Add(1)
		time.Sleep(ReadingTime)
		return &mcp.ElicitResult{Action: "accept", Content: Args{"choice": "once"}}, nil
	}
	return r.Connect(r.Pillion(slices.Concat([]string{"mcp", "--one-agent"}, flags, r.SessionFlags)...), NewProtocol, &mcp.ClientOptions{ElicitationHandler: allow})
}

// Connect starts any MCP server. options may be nil.
func (r *Rig) Connect(server *exec.Cmd, protocol string, options *mcp.ClientOptions) *Session {
	r.T().Helper()
	return r.ConnectClient(mcp.NewClient(&mcp.Implementation{Name: "pillion-eval", Version: "1"}, options), server, protocol)
}

// ConnectClient is Connect with a client of the test's own.
func (r *Rig) ConnectClient(client *mcp.Client, server *exec.Cmd, protocol string) *Session {
	r.T().Helper()
	log, err := os.CreateTemp(r.Path("logs"), "mcp-*.log")
	r.Must(err)
	defer log.Close()
	server.Stderr = log
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: server}, &mcp.ClientSessionOptions{ProtocolVersion: protocol})
	if err != nil {
		printed, _ := os.ReadFile(log.Name())
		r.T().Fatalf("connect to %v: %v\n%s", server.Args, err, printed)
	}
	s := &Session{MCP: session, Pid: server.Process.Pid, rig: r}
	r.T().Cleanup(s.Close)
	return s
}

// Close ends the session as a client does.
func (s *Session) Close() {
	_ = s.MCP.Close() // A test may have killed the server.
}

// Reply is a tool's answer. Text joins its text blocks with newlines.
type Reply struct {
	Text    string
	Images  [][]byte
	IsError bool
	Took    time.Duration
}

// TryContext calls a tool. An error is a protocol failure, a cancellation or a hang, never a tool's own refusal.
func (s *Session) TryContext(ctx context.Context, tool string, args any) (Reply, error) {
	start := time.Now()
	result, err := s.MCP.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: args})
	reply := Reply{Took: time.Since(start)}
	if err != nil {
		return reply, fmt.Errorf("%s %s: no reply after %v: %w", tool, Clip(JSON(args), 400), reply.Took.Round(time.Millisecond), err)
	}
	var texts []string
	for _, content := range result.Content {
		switch content := content.(type) {
		case *mcp.TextContent:
			texts = append(texts, content.Text)
		case *mcp.ImageContent:
			reply.Images = append(reply.Images, content.Data)
		}
	}
	reply.Text, reply.IsError = strings.Join(texts, "\n"), result.IsError
	if !s.Silent {
		s.rig.T().Helper()
		s.rig.T().Logf("→ %s %s\n%s", tool, Clip(JSON(args), 600), reply)
	}
	return reply, nil
}

// Try is TryContext with the limit that marks a hang.
func (s *Session) Try(tool string, args any) (Reply, error) {
	s.rig.T().Helper()
	ctx, cancel := context.WithTimeout(context.Background(), cmp.Or(s.CallLimit, callLimit))
	defer cancel()
	return s.TryContext(ctx, tool, args)
}

// Call calls a tool, which may succeed or fail.
func (s *Session) Call(tool string, args any) Reply {
	s.rig.T().Helper()
	reply, err := s.Try(tool, args)
	s.rig.Must(err)
	return reply
}

// Go starts a call, and returns a function that waits for its reply.
func (s *Session) Go(tool string, args any) (wait func() Reply) {
	var reply Reply
	done := make(chan error, 1)
	go func() {
		var err error
		reply, err = s.Try(tool, args)
		done <- err
	}()
	return func() Reply {
		s.rig.T().Helper()
		s.rig.Must(<-done)
		return reply
	}
}

// OK calls a tool that must succeed with a reply that matches every pattern.
func (s *Session) OK(tool string, args any, patterns ...string) Reply {
	s.rig.T().Helper()
	return s.rig.Expect(s.Call(tool, args), false, patterns...)
}

// Fails calls a tool that must set isError, with a reply that matches every pattern.
func (s *Session) Fails(tool string, args any, patterns ...string) Reply {
	s.rig.T().Helper()
	return s.rig.Expect(s.Call(tool, args), true, patterns...)
}

// Expect checks a reply's isError, and its text against regular expressions, ignoring case.
func (r *Rig) Expect(reply Reply, isError bool, patterns ...string) Reply {
	r.T().Helper()
	if reply.IsError != isError {
		r.T().Fatalf("isError should be %v:\n%s", isError, reply)
	}
	for _, pattern := range patterns {
		if !reply.Matches(pattern) {
			r.T().Fatalf("the reply should match /%s/:\n%s", pattern, reply)
		}
	}
	return reply
}

// Open loads a URL in a new tab with the standard tools, and returns the tab's id.
func (s *Session) Open(url string) int {
	s.rig.T().Helper()
	tab := s.OK("tabs_create_mcp", Args{}, `Tab ID: \d+`).Number(`Tab ID: (\d+)`)
	s.OK("navigate", Args{"tabId": tab, "url": url})
	return tab
}

// Ref reads a tab and returns the ref on the first line that contains part, such as `button "Save"`.
func (s *Session) Ref(tab int, part string) string {
	s.rig.T().Helper()
	ref := s.OK("read_page", Args{"tabId": tab}).Ref(part)
	if ref == "" {
		s.rig.T().Fatalf("the page lists no ref for %s", part)
	}
	return ref
}

// Matches reports whether the text matches a regular expression, ignoring case.
func (r Reply) Matches(pattern string) bool {
	return regexp.MustCompile("(?i)" + pattern).MatchString(r.Text)
}

// Capture is the first group of a regular expression in the text, or "".
func (r Reply) Capture(pattern string) string {
	if match := regexp.MustCompile(pattern).FindStringSubmatch(r.Text); match != nil {
		return match[1]
	}
	return ""
}

// Number is Capture as an integer, or 0.
func (r Reply) Number(pattern string) int {
	number, _ := strconv.Atoi(r.Capture(pattern))
	return number
}

// Ref is the ref of the first element whose description contains part, or "".
func (r Reply) Ref(part string) string {
	quoted := regexp.QuoteMeta(part)
	if ref := r.Capture(quoted + `[^\n\[]*\[(ref_\d+)\]`); ref != "" {
		return ref
	}
	return r.Capture(`- (ref_\d+): [^\n]*?` + quoted)
}

func (r Reply) String() string {
	kind := "ok"
	if r.IsError {
		kind = "ERROR"
	}
	if len(r.Images) > 0 {
		kind += fmt.Sprintf(", %d image(s)", len(r.Images))
	}
	return fmt.Sprintf("← %s, %v\n  %s", kind, r.Took.Round(time.Millisecond), strings.ReplaceAll(Clip(r.Text, 2500), "\n", "\n  "))
}

// Clip leaves out the middle of a long text.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(fmt.Sprintf("%s … (%d bytes in all) … %s", text[:limit*3/4], len(text), text[len(text)-limit/4:]), "")
}
