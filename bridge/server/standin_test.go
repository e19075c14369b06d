package server

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/bridge/stub"
	"pillion/bridge/wire"
)

type elicitor func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error)

// answers is a client whose form comes back after a delay.
func answers(delay time.Duration, action string, content args) elicitor {
	return func(ctx context.Context, _ *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		select {
		case <-time.After(delay):
			return &mcp.ElicitResult{Action: action, Content: content}, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// habits are what a client does.
type habits struct {
	name    string
	timeout time.Duration
	elicit  elicitor
}

// make clients runs the real ones, but not Claude Desktop, and none on a clock that can be wound on.
var (
	desktop = habits{"claude-ai", time.Minute, nil}
	// headless answers a form by itself.
	headless = habits{"claude-code", 24 * time.Hour, answers(8*time.Millisecond, "decline", nil)}
)

// standIn is a client with a real stub.
type standIn struct {
	*stage
	habits
	mcp *mcp.ClientSession
	tab int
	// thread is sent with each call, if it is set.
	thread string

	mu       sync.Mutex
	progress []*mcp.ProgressNotificationParams
}

// inBothEras runs a test with a stand-in that has a page open.
func inBothEras(t *testing.T, h habits, options stub.Options, test func(*standIn)) {
	for _, era := range []string{"2025-06-18", "2026-07-28"} {
		t.Run(h.name+" "+era, func(t *testing.T) {
			onStage(t, func(s *stage) {
				c := &standIn{stage: s, habits: h}
				c.connect(era, options)
				defer c.mcp.Close()
				c.tab = s.number(c.start("tabs_create_mcp", args{})().text, `Tab ID: (\d+)`)
				c.start("navigate", args{"tabId": c.tab, "url": site})()
				test(c)
			})
		})
	}
}

func (c *standIn) connect(era string, options stub.Options) {
	options.Tools = "standard"
	options.Remote = func(context.Context) (io.ReadWriteCloser, error) { return c.dial(), nil }
	near, far := net.Pipe()
	go func() { _ = stub.Serve(c.Context(), options, far, far) }()
	client := mcp.NewClient(&mcp.Implementation{Name: c.name}, &mcp.ClientOptions{
		ElicitationHandler: c.elicit,
		ProgressNotificationHandler: func(_ context.Context, request *mcp.ProgressNotificationClientRequest) {
			c.mu.Lock()
			defer c.mu.Unlock()
			c.progress = append(c.progress, request.Params)
		},
	})
	var err error
	c.mcp, err = client.Connect(c.Context(), &mcp.IOTransport{Reader: near, Writer: near}, &mcp.ClientSessionOptions{ProtocolVersion: era})
	c.must(err)
}

// start sends a call. Its reply must come 10 s before the client would give up.
func (c *standIn) start(tool string, arguments args) (wait func() reply) {
	var r reply
	done, meta := make(chan error, 1), mcp.Meta{"progressToken": tool}
	if c.thread != "" {
		meta["threadId"] = c.thread
	}
	go func() {
		ctx, cancel := context.WithTimeout(c.Context(), c.timeout-10*time.Second)
		defer cancel()
		result, err := c.mcp.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: meta})
		if err == nil {
			r.failed = result.IsError
			for _, content := range result.Content {
				r.text += content.(*mcp.TextContent).Text + "\n"
			}
		}
		done <- err
	}()
	return func() reply {
		c.Helper()
		c.must(<-done)
		return r
	}
}

func (c *standIn) act(steps ...args) func() reply {
	return c.start("act", args{"tabId": c.tab, "actions": steps})
}

func (c *standIn) expect(r reply, failed bool, says ...string) {
	c.Helper()
	for _, words := range says {
		if !strings.Contains(r.text, words) {
			c.Fatalf("the reply should say %q:\n%s", words, r.text)
		}
	}
	if r.failed != failed {
		c.Fatalf("isError should be %v:\n%s", failed, r.text)
	}
}

func (c *standIn) askFirst() {
	do(c.stage, wire.EditControls, wire.ControlsEdit{Actions: wire.AccessAsk})
}

// reports are the different messages of the progress so far.
func (c *standIn) reports() (messages []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, report := range c.progress {
		if i > 0 && report.Progress <= c.progress[i-1].Progress {
			c.Errorf("progress went from %v to %v", c.progress[i-1].Progress, report.Progress)
		}
		if i == 0 || report.Message != c.progress[i-1].Message {
			messages = append(messages, report.Message)
		}
	}
	return messages
}
