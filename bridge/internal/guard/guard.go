// Package guard holds each call to the person's controls, asks them where a rule says so, and logs what was done.
package guard

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"pillion/bridge/activity"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/secret"
	"pillion/bridge/wire"
)

// Guard is shared by every session.
type Guard struct {
	hub       *hub.Hub
	log       activity.Log
	logFailed atomic.Bool
}

// New makes a Guard.
func New(h *hub.Hub) *Guard { return &Guard{hub: h, log: activity.Log{Dir: h.Dir}} }

// memory is what a session has been granted, and has to be kept from. It ends with the session's connection.
type memory struct {
	secrets secret.Known

	mu     sync.Mutex
	grants []grant
	// roots are the client's, as last heard. Lists of tabs use them, so as not to ask.
	roots []string
}

type memoryKey struct{}

func memoryOf(session *hub.Session) *memory {
	kept, ok := session.Values.Load(memoryKey{})
	if !ok {
		kept, _ = session.Values.LoadOrStore(memoryKey{}, new(memory))
	}
	return kept.(*memory)
}

// Secrets are the values that a session's replies must not show.
func Secrets(session *hub.Session) *secret.Known { return &memoryOf(session).secrets }

// Call guards one tool call.
type Call struct {
	*Guard
	session *hub.Session
	memory  *memory
	request wire.ToolCall
	// asking lets one question at a time reach the person.
	asking sync.Mutex

	mu       sync.Mutex
	once     []grant
	refusals map[grant]error
	hasRoots bool
	visits   []visit
}

// visit is a site that the call has dealt with, and what was decided about it.
type visit struct {
	site      string
	decisions []string
}

// Begin starts to guard a call.
func (g *Guard) Begin(session *hub.Session, request wire.ToolCall) *Call {
	return &Call{Guard: g, session: session, memory: memoryOf(session), request: request}
}

// Rules are the person's controls as they stand now.
func (g *Guard) Rules() *policy.Rules { return g.hub.Settings.Get().Rules() }

// note keeps a site for the log, and a decision. With no site, the decision is about the latest.
func (c *Call) note(site, decision string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := len(c.visits) - 1
	if site != "" {
		at = slices.IndexFunc(c.visits, func(v visit) bool { return v.site == site })
	}
	if at < 0 {
		at, c.visits = len(c.visits), append(c.visits, visit{site: site})
	}
	if v := &c.visits[at]; decision != "" && !slices.Contains(v.decisions, decision) {
		v.decisions = append(v.decisions, decision)
	}
}

// Record logs a tool that has ended: one line for each site that it dealt with.
func (c *Call) Record(tool string, err error) {
	c.mu.Lock()
	visits := c.visits
	c.visits = nil
	c.mu.Unlock()
	if visits == nil {
		visits = []visit{{}}
	}
	entry := wire.Activity{Session: c.session.ID, Client: clip(c.request.Client, 60), Tool: tool, Outcome: string(cmp.Or(wire.CodeOf(err), "ok"))}
	if profile := c.hub.Settings.Get().Profile(c.session.Bound()); profile != nil {
		entry.Browser = profile.Name
	}
	for _, v := range visits {
		entry.Site, entry.Decision = v.site, strings.Join(v.decisions, ", ")
		if entry.Decision == "" && v.site != "" {
			entry.Decision = "allowed"
		}
		c.write(entry)
	}
}

// write never fails a call: a log that cannot be written is a warning.
func (g *Guard) write(entry wire.Activity) {
	err := g.log.Add(entry)
	if g.logFailed.Swap(err != nil) == (err != nil) {
		return
	}
	warning := wire.Warning{Code: "activity_unwritten"}
	if err != nil {
		warning.Cause, warning.Fix = "The activity log is missing lines ("+err.Error()+").", "Check the free disk space."
	}
	g.hub.Warn(warning)
}
