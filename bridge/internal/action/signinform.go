package action

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/logins"
	"pillion/bridge/wire"
)

const (
	// formWait is how long a form has to appear, and answerWait how long a site has to answer one.
	formWait   = 3 * time.Second
	answerWait = 10 * time.Second
)

// signedIn is what a sign-in leaves for the session's tab.
type signedIn struct {
	login wire.Login
	site  policy.Site
	// address is where it ended, if that can be loaded again.
	address string
	storage wire.TabStorage
}

// signingIn fills and sends the forms, in a tab that no session has. Nothing of it is recorded.
type signingIn struct {
	*run
	signedIn
	// outer is the step in the session's tab.
	outer    *run
	password string
	// guarded is the login's origin, once its password is in the page. strayed is where a redirect would have taken that.
	guarded, strayed atomic.Pointer[string]
}

func (s SignIn) inPrivate(ctx context.Context, r *run, address string) (signedIn, error) {
	b, session := r.Tab.Browser, wire.SignInSession+rand.Text()
	defer closeTabsOf(ctx, b, session)
	private, err := b.CreateTab(ctx, wire.TabSpec{Session: session, Attach: true})
	if err != nil {
		return signedIn{}, err
	}
	d, err := Open(ctx, private, wire.InputTrusted, r.Guard, r.effect)
	if err != nil {
		return signedIn{}, err
	}
	defer d.Close()
	defer d.BeginStep()()
	d.Lease.Announce(true)
	in := &signingIn{run: &run{Driver: d, effect: r.effect, out: outcome.Outcome{Verb: "sign_in"}}, outer: r}
	err = in.signIn(ctx, s, address)
	if err == nil || errors.Is(err, cause.NeedsSecondFactor) {
		in.gather(ctx)
	}
	return in.signedIn, in.worded(ctx, err)
}

// closeTabsOf works after a stop too. The worker closes them by itself if the link breaks.
func closeTabsOf(ctx context.Context, b *browser.Browser, session string) {
	for _, held := range b.Tabs() {
		if held.State().Session == session {
			held.Orphan()
			_, _ = tab.AwaitState(context.WithoutCancel(ctx), held, browser.StopGrace, func(s browser.State) bool { return s.Gone })
		}
	}
}

// worded keeps the private tab's id, refs and words out of an error.
func (in *signingIn) worded(ctx context.Context, err error) error {
	code := wire.CodeOf(err)
	if err == nil || in.out.Verdict || ctx.Err() != nil || slices.Contains([]wire.Code{wire.CodeRefused, wire.CodePaused, wire.CodeLinkLost}, code) {
		return err
	} else if errors.As(err, new(missingLogin)) || errors.Is(err, cause.SignInUnseen) {
		return err
	} else if in.guarded.Load() != nil && in.outer.out.Delivery != browser.NotSent {
		return cause.SignInUnseen
	}
	return in.conclude(cause.SignInFault("on the sign-in page, " + cause.Reason(err)))
}

// conclude marks an error as known, and as one whose words are safe.
func (in *signingIn) conclude(err error) error { return in.outer.verdict(in.verdict(err)) }

func (in *signingIn) signIn(ctx context.Context, step SignIn, address string) error {
	page, err := in.open(ctx, address)
	if err != nil {
		return err
	}
	if !page.asks() {
		// Another session may have signed in meanwhile.
		if in.site, _ = policy.SiteOf(page.Origin); page.SignsOut || page.Opener == 0 && isSignInAddress(address) && !isSignInAddress(in.Tab.State().URL) {
			return nil
		}
		return missingLogin{cause.NoSignInForm}
	}
	if in.login, err = step.choose(ctx, in.Driver, page.Origin); err != nil {
		return err
	}
	in.site, _ = policy.SiteOf(in.login.Origin)
	if err := in.checkForm(page); err != nil {
		return err
	}
	if in.password, err = in.Guard.Logins().Password(ctx, in.login); err != nil {
		return cmp.Or(context.Cause(ctx), in.conclude(cause.NoSecret(err.Error())))
	}
	in.Guard.Secrets().Add([]string{in.password}, nil)
	if page.Password == 0 {
		if page, err = in.sendUser(ctx, page); err != nil {
			return err
		}
	}
	return in.sendPassword(ctx, page)
}

// open loads the page past caches and service workers, which is what a mock brings about, and follows a link to its form.
func (in *signingIn) open(ctx context.Context, address string) (page signInPage, err error) {
	in.Tab.MayMock.Store(new(in.strays))
	if err := in.setMocks(ctx, []wire.Mock{{Abort: true}}, nil); err != nil {
		return page, in.conclude(err)
	}
	if err = (Go{Address: address}).load(ctx, in.run); err != nil {
		in.out.Verdict = false
		return page, err
	}
	page, err = in.awaitSignInPage(ctx, formWait, func(p signInPage) bool { return p.asks() || p.SignsOut || p.Opener != 0 })
	if err != nil || page.Opener == 0 {
		return page, err
	}
	if _, err = in.click(ctx, spot{Element: page.element(page.Opener)}, Click{}); err != nil {
		return page, err
	}
	return in.awaitSignInPage(ctx, formWait, func(p signInPage) bool { return p.asks() || p.SignsOut })
}

// strays reports whether a request would take the password to another origin, which then fails.
func (in *signingIn) strays(request wire.MockedRequest) bool {
	origin := in.guarded.Load()
	if origin == nil || len(request.Addresses) == 0 {
		return false
	}
	site, _ := policy.SiteOf(request.Addresses[0])
	if site.Origin() == *origin || !request.Resends && !in.holdsPassword(request.Addresses[0]) {
		return false
	}
	in.strayed.Store(new(site.Origin()))
	return true
}

func (in *signingIn) holdsPassword(text string) bool {
	return in.password != "" && secret.Spells(text, in.password)
}

// checkForm must pass before each form is filled.
func (in *signingIn) checkForm(page signInPage) error {
	here, _ := policy.SiteOf(page.Origin)
	to, isSent := policy.SiteOf(page.SendsTo)
	isOwn := to == in.site || logins.IsSafe(to) && !to.IsLoopback() && to.Domain() == in.site.Domain()
	switch {
	case here != in.site:
		return in.conclude(cause.FormSendsElsewhere(page.Origin))
	case isSent && !isOwn:
		return in.conclude(cause.FormSendsElsewhere(to.Origin()))
	case page.Obstacle != "":
		return in.conclude(missingLogin{cause.FormNeedsMore(reply.Quote(page.Obstacle))})
	}
	return nil
}

// put fills a field of the document that was checked. Another document has no such id.
func (in *signingIn) put(ctx context.Context, page signInPage, field int, value string) error {
	if field == 0 {
		return nil
	}
	in.target = page.element(field)
	_, err := in.fill(ctx, wire.FillRequest{Watch: in.watching(), ID: field, Value: value, Timeout: tab.Milliseconds(tab.ReadyTimeout), Card: true, KeysFollow: true})
	in.out.Verdict = false
	return err
}

// submit sends the form, unless its last value has done that.
func (in *signingIn) submit(ctx context.Context, page signInPage) (err error) {
	now, err := in.signInPage(ctx)
	if err != nil || now.doc != page.doc || now.User != page.User || now.Password != page.Password || now.Code != page.Code || page.Code != 0 && in.Aftermath(ctx, false).Posted {
		in.outer.record(browser.Sent)
		return err
	} else if err := in.checkForm(now); err != nil {
		return err
	}
	in.out.Delivery = browser.NotSent
	if now.Submit != 0 {
		_, err = in.click(ctx, spot{Element: now.element(now.Submit)}, Click{})
	} else {
		enter, _ := keys.Parse("Enter") // It is a key.
		err = Press{Keys: enter}.take(ctx, in.run, spot{})
	}
	in.outer.record(in.out.Delivery)
	return err
}

func (in *signingIn) sendUser(ctx context.Context, page signInPage) (next signInPage, err error) {
	in.beginTrace(declaration{})
	if err = in.put(ctx, page, page.User, in.login.User); err == nil {
		err = in.submit(ctx, page)
	}
	if err != nil {
		return next, err
	}
	next, err = in.awaitSignInPage(ctx, answerWait, func(p signInPage) bool { return p.Password != 0 || p.Complaint != "" && p.Complaint != page.Complaint })
	if err == nil && next.Password == 0 {
		err = in.conclude(cause.UserRefused(in.said(next)))
	} else if err == nil {
		err = in.checkForm(next)
	}
	return next, err
}

func (in *signingIn) said(page signInPage) string {
	if page.Complaint == "" || in.holdsPassword(page.Complaint) {
		return "The page gave no reason."
	}
	return "The page said " + reply.Quote(page.Complaint) + "."
}

func (in *signingIn) sendPassword(ctx context.Context, page signInPage) error {
	if page.Code != 0 && !in.login.HasSeed {
		page.Code = 0 // A form may have the field for those who use it.
	}
	began := in.mark()
	in.guarded.Store(&in.login.Origin)
	browser.Notify(in.Lease, wire.NoteTab, wire.TabNote{Tab: in.Tab.ID, PasswordFor: in.login.Origin})
	now, err := in.exchange(ctx, page)
	// A code may be refused because it has been used, so a second is tried.
	for tries := 0; err == nil && !now.asks() && now.Code != 0 && (!now.SignsOut || now.WantsMore); tries++ {
		if !in.login.HasSeed {
			return in.conclude(cause.NeedsSecondFactor)
		} else if tries == 2 {
			return in.refused("one-time code", now)
		} else if err = in.checkForm(now); err == nil {
			now, err = in.exchange(ctx, now)
		}
	}
	if err != nil {
		return err
	}
	return in.judge(ctx, began, page, now)
}

// exchange fills what a form asks for, sends it, and gives the site's answer.
func (in *signingIn) exchange(ctx context.Context, page signInPage) (now signInPage, err error) {
	code := ""
	if page.Code != 0 {
		if code, err = in.Guard.Logins().Code(ctx, in.login); err != nil {
			return now, cmp.Or(context.Cause(ctx), in.conclude(cause.NoSecret(err.Error())))
		}
	}
	in.beginTrace(declaration{})
	for i, field := range []int{page.User, page.Password, page.Code} {
		if err := in.put(ctx, page, field, []string{in.login.User, in.password, code}[i]); err != nil {
			return now, err
		}
	}
	if err = in.submit(ctx, page); err == nil {
		now, err = in.awaitSignInPage(ctx, answerWait, func(p signInPage) bool {
			isSame := p.doc == page.doc && p.hasForm() && (p.Password != 0) == (page.Password != 0)
			return !isSame || p.Complaint != "" && p.Complaint != page.Complaint || in.Aftermath(ctx, false).Fault != "" || in.last.invalid
		})
	}
	after := in.Aftermath(ctx, false)
	switch to := in.strayed.Load(); {
	case to != nil:
		return now, in.conclude(cause.FormSendsElsewhere(*to))
	case after.Fault == "HTTP 401" || after.Fault == "HTTP 403":
		if err != nil || !now.hasForm() {
			return now, in.refused(map[bool]string{true: "password", false: "one-time code"}[page.Password != 0], now)
		}
	case after.Fault != "" && !strings.HasPrefix(after.Fault, "HTTP 4") || after.Fault == "HTTP 429":
		return now, in.conclude(cause.SignInFault("the site's answer was " + after.Fault))
	case err == nil && now.doc == page.doc && now.hasForm() && after.Unanswered:
		return now, cause.SignInUnseen
	case err == nil && now.doc == page.doc && now.hasForm() && (after.Invalid || after.SeesRequests && in.Tab.RequestCount() == in.last.before.requests && now.Complaint == page.Complaint && now.Password == page.Password):
		return now, in.conclude(cause.SignInFault("the page did not send its form"))
	}
	return now, err
}

// judge says whether a page with no more to ask is one for somebody who has signed in.
func (in *signingIn) judge(ctx context.Context, began mark, form, now signInPage) error {
	setsCookie := slices.ContainsFunc(in.Tab.RequestsSince(began.requests), func(request browser.Request) bool { return len(request.SetCookies) > 0 })
	switch {
	case now.asks() && now.Origin == form.Origin:
		return in.refused("password", now)
	case now.SignsOut && !now.WantsMore:
		return nil
	case now.Complaint != "":
		return in.refused("password", now)
	case now.WantsMore:
		return in.conclude(cause.NeedsSecondFactor)
	case now.asks() || now.Status >= http.StatusBadRequest && !setsCookie:
		return in.conclude(cause.SignInFault("the site led to a page that is not signed in"))
	case now.Opener == 0 && (setsCookie || now.Kept != form.Kept && now.Origin == form.Origin):
		return nil
	}
	again, err := in.show(ctx, began.URL)
	if in.out.Verdict = false; err != nil || again.asks() || again.Opener != 0 {
		return cmp.Or(err, cause.SignInUnseen)
	}
	return nil
}

func (in *signingIn) refused(what string, page signInPage) error {
	if err := in.Guard.Logins().MarkRefused(in.login, time.Now()); err != nil {
		return in.conclude(cause.SignInFault("the site refused the " + what + ", so do not try again. " + strings.TrimSuffix(err.Error(), ".")))
	}
	return in.conclude(cause.LoginRefused(what, in.said(page)))
}

// gather takes what the session's tab needs to go on, and nothing that holds the password.
func (in *signingIn) gather(ctx context.Context) {
	if state := in.Tab.State(); !state.Posted && !in.holdsPassword(state.URL) {
		in.address = state.URL
	}
	in.storage, _, _ = tab.CallTop(ctx, in.View, wire.PageTabStorage, wire.None{}) // If it matters, the session's tab is asked to sign in again.
	in.storage.Items = slices.DeleteFunc(in.storage.Items, func(item wire.Named) bool { return in.holdsPassword(item.Name + item.Value) })
}
