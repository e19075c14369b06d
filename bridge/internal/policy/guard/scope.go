package guard

import (
	"context"
	"errors"
	"slices"
	"time"

	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

// Scope is all that a saved script may use, whatever its session could.
type Scope struct {
	Sites  []string
	Folder string
}

func (s *Scope) excludes(site policy.Site) bool {
	return s != nil && !slices.ContainsFunc(s.Sites, func(text string) bool {
		pattern, err := policy.ParsePattern(text)
		return err == nil && pattern.Covers(site)
	})
}

// Branch guards another line of the same call's work. With no scope, it keeps that of the call.
func (c *Call) Branch(scope *Scope) *Call {
	branch := c.Begin(c.call, c.request)
	if branch.scope, branch.needed = scope, c.needed; scope == nil {
		branch.scope = c.scope
	}
	return branch
}

// Needed lists what the call and its branches have needed the person's word for.
func (c *Call) Needed() []wire.Grant { return memory.Lasting(c.needed.All()) }

// Folder is where the session's relative paths begin, if it may use files at all.
func (c *Call) Folder() string {
	if c.scope != nil {
		return c.scope.Folder
	} else if c.call.Hello.Remote {
		return ""
	}
	return c.call.Hello.Folder
}

// readingWait is how long the person has to read a script.
const readingWait = 5 * time.Minute

// CheckSaving must pass before a session's script becomes a shortcut. No rule can allow it.
func (c *Call) CheckSaving(ctx context.Context, shortcut wire.Shortcut, about string) error {
	action := "save the script /" + shortcut.Command + " as a shortcut"
	if shortcut.ID != "" {
		action = "replace the script of your shortcut /" + shortcut.Command
	}
	if err := c.CheckAttended("to " + action); err != nil {
		return err
	}
	question := hub.Question{Wait: readingWait, Request: wire.Request{
		Kind: "approval", Session: c.call.Session.ID, Browser: c.call.Profile(), Title: reply.OneLine(c.call.Session.View().Name, 60) + " wants to " + action,
		Detail: about, Code: shortcut.Script, Choices: []wire.Choice{{ID: "save", Label: "Save"}, deny},
	}}
	c.offerForm(&question)
	choice, err := c.hub.Ask(ctx, question)
	switch {
	case errors.Is(err, hub.ErrSilence):
		c.noteRefusal("", "shortcut unanswered")
		return cause.Unanswered(action, readingWait.Seconds())
	case errors.Is(err, budget.ErrSpent):
		return cause.StillAsked(action, hub.KeptOpen.Minutes())
	case err != nil:
		return err
	case choice == deny.ID:
		c.noteRefusal("", "shortcut denied")
		return cause.Denied(action)
	}
	c.note("", "shortcut approved")
	c.call.Session.Note(wire.ResultDone, "", "You let it "+action)
	return nil
}
