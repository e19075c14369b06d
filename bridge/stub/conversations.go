package stub

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"pillion/bridge/internal/session/clients"
)

const (
	// joinDelay lets the client get its list of tools before the stub joins the tray. A call does not wait for it.
	joinDelay = 50 * time.Millisecond
	// threadIdle ends the link of a thread, since no client says that one is over. Its next call finds its tabs again.
	threadIdle = time.Hour
)

// SessionOf is the id of a conversation's session.
func SessionOf(conversation string) string {
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(conversation)))
}

// InShell gives the session for a command that an agent runs, or "", and whether several agents may get the same.
func InShell(getenv func(string) string) (session string, isShared bool) {
	if ids, isShared := clients.InShell(getenv); ids != "" {
		return SessionOf(ids), isShared
	}
	return "", false
}

// conversations holds a link for each conversation that a client has through one stub.
type conversations struct {
	options Options
	// equip prepares a new link.
	equip func(*Link)

	mu sync.Mutex
	// links are by thread. Calls that name none share the link of "".
	links map[string]*conversation
}

type conversation struct {
	*Link
	calls int
	idle  *time.Timer
}

// threadOf is the id that a client gives the agent that is calling, or "".
func threadOf(meta *mcp.Meta) (id string) {
	if meta != nil {
		id, _ = meta.AdditionalFields["threadId"].(string)
	}
	return id
}

// use returns a thread's link, which stays open at least until done is called.
func (c *conversations) use(ctx context.Context, thread string) (link *Link, done func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	used := c.links[thread]
	if used == nil {
		used = c.open(clientName(ctx), thread)
	}
	used.introduce(clientName(ctx))
	used.calls++
	return used.Link, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if used.calls--; used.idle != nil {
			used.idle.Reset(threadIdle)
		}
	}
}

func (c *conversations) open(client, thread string) *conversation {
	options, opened := c.options, &conversation{}
	if variable := clients.Named(client).StubVariable; thread != "" {
		options.Session, options.OneAgent = SessionOf(thread), true
		opened.idle = time.AfterFunc(threadIdle, func() { c.closeIdle(thread) })
	} else if variable != "" && options.Getenv != nil && options.Getenv(variable) != "" {
		options.Session = SessionOf(options.Getenv(variable))
	}
	opened.Link = NewLink(options)
	c.equip(opened.Link)
	c.links[thread] = opened
	time.AfterFunc(joinDelay, opened.stayConnected)
	return opened
}

func (c *conversations) closeIdle(thread string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if idle := c.links[thread]; idle != nil && idle.calls == 0 {
		delete(c.links, thread)
		go idle.Close()
	}
}

// join shows the person a client's session before its first call. A client that names its threads has none yet.
func (c *conversations) join(ctx context.Context) {
	if !clients.Named(clientName(ctx)).NamesThreads {
		_, done := c.use(ctx, "")
		done()
	}
}

func (c *conversations) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, open := range c.links {
		if open.Close(); open.idle != nil {
			open.idle.Stop()
		}
	}
}
