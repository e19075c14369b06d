package guard

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/calllog"
	"pillion/bridge/internal/hub"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/session/budget"
	"pillion/bridge/internal/session/memory"
	"pillion/bridge/wire"
)

const (
	// answerWait is how long the person has. Silence is a refusal.
	answerWait = 60 * time.Second
	// readingTime is less than anybody needs to read a question and pick a choice.
	readingTime = 500 * time.Millisecond
)

var (
	allowOnce    = wire.Choice{ID: "once", Label: "Allow once"}
	allowSession = wire.Choice{ID: "session", Label: "Allow for this session"}
	deny         = wire.Choice{ID: "deny", Label: "Deny"}
)

const (
	alwaysID = "always"
	// These answers come from a rule that the person set while they were being asked.
	ruledIn, ruledOut = "rule allows", "rule blocks"
)

// approval is a question about some grants.
type approval struct {
	grants []memory.Grant
	// site is the one that the call was dealing with when it asked.
	site string
	// action completes "The agent wants to".
	action, detail string
	choices        []wire.Choice
	// access is what the rules say of it, and page the addresses of the document that it is for.
	access func(*policy.Rules) wire.Access
	page   []string
	// always is the change to the controls that the choice of that name makes.
	always wire.ControlsEdit
}

func choices(always string) []wire.Choice {
	return []wire.Choice{allowOnce, allowSession, {ID: alwaysID, Label: always}, deny}
}

// granted reports whether the person has agreed to something that fits, for this call or for the session.
func (c *Call) granted(fits func(memory.Grant) bool) bool {
	return c.once.Any(fits) || c.memory.Grants.Any(fits)
}

// EndStep ends a payment that was allowed once, though the call goes on.
func (c *Call) EndStep() {
	c.once.RemoveAll(func(g memory.Grant) bool { return g.Kind == memory.PaymentGrant })
}

func (c *Call) holds(wanted memory.Grant) bool {
	return c.granted(func(g memory.Grant) bool { return g == wanted })
}

func (c *Call) takeTurn() (release func()) {
	c.asking <- struct{}{}
	return func() { <-c.asking }
}

// approve asks the person, unless they have answered already, and returns their choice.
func (c *Call) approve(ctx context.Context, a approval) (choice string, err error) {
	defer c.takeTurn()()
	kind := string(a.grants[0].Kind)
	a.site = c.lastSite()
	c.needed.Add(a.grants...)
	if !slices.ContainsFunc(a.grants, func(g memory.Grant) bool { return !c.holds(g) }) {
		c.note("", kind+" granted")
		return allowSession.ID, nil
	}
	if err := c.refusals[a.grants[0]]; err != nil {
		return "", err
	}
	if c.call.Hello.Unattended {
		c.noteRefusal("", kind+" not asked")
		c.memory.MissPerson(a.grants...)
		return "", cause.Unattended(a.action)
	}
	choice, err = c.ask(ctx, a)
	switch {
	case errors.Is(err, hub.ErrSilence):
		c.noteRefusal("", kind+" unanswered")
		c.call.Session.Note(wire.ResultRefused, a.site, "You did not answer when it asked to "+a.action)
		err = cause.Unanswered(a.action, answerWait.Seconds())
	case errors.Is(err, budget.ErrSpent):
		c.noteRefusal("", kind+" still asked")
		err = cause.StillAsked(a.action, hub.KeptOpen.Minutes())
	case err != nil:
		return "", err
	case choice == ruledIn:
		return alwaysID, nil
	case choice == ruledOut:
		c.noteRefusal("", kind+" blocked")
		err = cause.RuledOut(a.action)
	case choice == deny.ID:
		c.noteRefusal("", kind+" denied")
		c.call.Session.Note(wire.ResultRefused, a.site, "You did not allow it to "+a.action)
		err = cause.Denied(a.action)
	default:
		c.note("", kind+" approved ("+choice+")")
		return choice, c.keep(a, choice)
	}
	if c.refusals == nil {
		c.refusals = map[memory.Grant]error{}
	}
	c.refusals[a.grants[0]] = err
	return "", err
}

func (c *Call) keep(a approval, choice string) error {
	extent := map[string]string{allowOnce.ID: "once", allowSession.ID: "for this session", alwaysID: "from now on"}[choice]
	c.call.Session.Note(wire.ResultDone, a.site, "You allowed it to "+a.action+", "+extent)
	switch choice {
	case alwaysID:
		_, err := c.Edit(a.always, "approval")
		return err
	case allowOnce.ID:
		c.once.Add(a.grants...)
	default:
		c.memory.Grants.Add(a.grants...)
		c.hub.Apply() // Another of the session's calls may be asking the same.
	}
	return nil
}

func (c *Call) ruled(a approval) string {
	rules := c.Rules()
	isBlocked := func(address string) bool {
		site, isWeb := policy.SiteOf(address)
		return isWeb && rules.Decide(site).Access == wire.AccessBlock
	}
	switch access := a.access(rules); {
	case access == wire.AccessBlock || slices.ContainsFunc(a.page, isBlocked):
		return ruledOut
	case access == wire.AccessAllow || !slices.ContainsFunc(a.grants, func(g memory.Grant) bool { return !c.holds(g) }):
		return ruledIn
	}
	return ""
}

func (c *Call) ask(ctx context.Context, a approval) (string, error) {
	defer calllog.Stage(ctx, "approval")()
	question := hub.Question{
		Request: wire.Request{
			Kind: "approval", Session: c.call.Session.ID, Browser: c.call.Profile(),
			Title: reply.OneLine(c.call.Session.View().Name, 60) + " wants to " + a.action, Detail: a.detail, Choices: a.choices,
		},
		Wait:  answerWait,
		Ruled: func() string { return c.ruled(a) },
		// A choice that outlasts one call holds at once, whatever the session does next.
		Settles: func(choice string) bool {
			return choice != allowOnce.ID && choice != deny.ID && c.keep(a, choice) == nil
		},
	}
	c.offerForm(&question)
	return c.hub.Ask(ctx, question)
}

// offerForm lets the client ask. Any program can play one, so its word does not count where it must not be able to loosen control.
func (c *Call) offerForm(question *hub.Question) {
	if request := question.Request; c.request.Elicits && !c.call.Hello.Remote && c.Rules().Confirm != wire.ConfirmOn {
		question.Form = func(ctx context.Context) string { return c.askInClient(ctx, request) }
	}
}

// askInClient returns "" unless a person can have chosen. Some clients answer by themselves, and show nothing.
func (c *Call) askInClient(ctx context.Context, request wire.Request) string {
	asked := time.Now()
	message := strings.TrimSpace("Pillion: " + request.Title + ".\n" + request.Detail + "\n\n" + request.Code)
	choice, err := wire.Elicit.Call(ctx, c.call.Peer, wire.Question{Call: c.request.Number, Message: message, Choices: request.Choices})
	choice = cmp.Or(choice, deny.ID)
	isOffered := slices.ContainsFunc(request.Choices, func(offered wire.Choice) bool { return offered.ID == choice })
	if err != nil || !isOffered || time.Since(asked) < readingTime {
		return ""
	}
	return choice
}
