package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/session/progress"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/logins"
	"pillion/bridge/wire"
)

// SignIn signs in with a saved login, if the page asks for that.
// The session's own tab never gets the password: a tab of Pillion's does, in which the session can have left nothing.
type SignIn struct {
	// User chooses among a site's logins.
	User string
	// OrHandOver leaves it to the person where there is no such login.
	OrHandOver bool
}

func (SignIn) declare(*Driver) declaration {
	return declaration{verb: "sign_in", effect: policy.Write | policy.Navigate, action: "sign in", keepsAsked: true}
}

// missingLogin marks the errors after which the person can be asked instead.
type missingLogin struct{ error }

func (m missingLogin) Unwrap() error { return m.error }

func (s SignIn) take(ctx context.Context, r *run, _ spot) error {
	err := s.signIn(ctx, r)
	if !s.OrHandOver || !errors.As(err, new(missingLogin)) {
		return err
	}
	r.out.SignIn.HandedOver = true
	reason := "Sign in, then press Done."
	if s.User != "" {
		reason = "Sign in as the user that this run was given, then press Done."
	}
	return HandOver{Reason: reason}.take(ctx, r, spot{})
}

func (s SignIn) signIn(ctx context.Context, r *run) error {
	if s.OrHandOver && r.Tab.State().WithPerson() {
		return missingLogin{cause.NoSignInForm}
	}
	if err := r.Ready(ctx); err != nil {
		return err
	}
	page, err := r.signInPage(ctx)
	switch {
	case err != nil:
		return err
	case page.asks():
		// The person is asked before anything is opened.
		if _, err := s.choose(ctx, r.Driver, page.Origin); err != nil {
			return err
		}
	case page.Opener != 0:
	case page.Code != 0 && page.WantsMore && !page.SignsOut, page.Unclear, page.Status == http.StatusUnauthorized:
		return missingLogin{cause.NoSignInForm}
	default:
		return s.checkUser(r, page.Origin)
	}
	defer progress.Doing(ctx, "Signing in")()
	release, err := r.Guard.Logins().Turn(ctx)
	if err != nil {
		return err
	}
	defer release()
	state := r.Tab.State()
	start, wanted := state.URL, cmp.Or(r.Notes.Asked, state.URL)
	if site, _ := policy.SiteOf(start); state.Posted || !strings.HasPrefix(start, "http") {
		start = cmp.Or(r.Notes.Asked, site.Origin()+"/")
	}
	done, err := s.inPrivate(ctx, r, start)
	if errors.Is(err, cause.NeedsSecondFactor) {
		_, _ = r.show(ctx, done.address) // The person goes on from there, if the tab gets that far.
	}
	if err != nil {
		return err
	}
	if done.login.ID != "" {
		_ = r.Guard.Logins().MarkUsed(done.login, r.Tab.Browser.Profile().ID) // It has signed in all the same.
	} else if err := s.checkUser(r, done.site.Origin()); err != nil {
		return err
	}
	r.out.SignIn.Site, r.out.SignIn.User = done.site.String(), done.login.User
	return r.carryOver(ctx, done, wanted)
}

// checkUser is for a site that asks for no sign-in. No page says whose it is, but an earlier sign-in may have left it so.
func (s SignIn) checkUser(r *run, origin string) error {
	if s.User == "" {
		return nil
	}
	all, err := r.Guard.Logins().For(origin)
	for _, login := range all {
		if slices.Contains(login.LatestIn, r.Tab.Browser.Profile().ID) && !logins.IsUser(login, s.User) {
			return cause.OtherUser(origin, login.User)
		}
	}
	return err
}

// choose returns the login for a form's origin, once the person lets it be used.
func (s SignIn) choose(ctx context.Context, d *Driver, origin string) (login wire.Login, _ error) {
	all, err := d.Guard.Logins().For(origin)
	var users []string
	for _, login := range all {
		users = append(users, fmt.Sprintf("%q", login.User))
	}
	all = slices.DeleteFunc(all, func(login wire.Login) bool { return s.User != "" && !logins.IsUser(login, s.User) })
	switch {
	case err != nil:
		return login, err
	case users == nil:
		return login, missingLogin{cause.NoLogin(origin)}
	case len(all) != 1:
		return login, missingLogin{cause.WhichLogin(origin, strings.Join(users, ", "))}
	case !all[0].RefusedAt.IsZero():
		return login, missingLogin{cause.LoginHeld(origin)}
	}
	return all[0], d.Guard.CheckSignIn(ctx, all[0])
}

// Replacing is a recorded sign-in.
type Replacing struct {
	// User is the one that the run was given, if any. Sites are where its steps were taken.
	User  string
	Sites []string
	// WasHandedOver means that the person did all of it.
	WasHandedOver bool
}

// CanReplace reports whether SignIn can stand for it: there is such a login, or nothing is left for the person to do.
func (d *Driver) CanReplace(ctx context.Context, recorded Replacing) bool {
	page, err := d.signInPage(ctx)
	if err != nil {
		return false
	} else if recorded.WasHandedOver && !page.hasForm() && page.Opener == 0 && !page.Unclear {
		return true
	}
	all, _ := d.Guard.Logins().List() // With a damaged file there are none.
	return slices.ContainsFunc(all, func(login wire.Login) bool {
		site, _ := policy.SiteOf(login.Origin)
		isHere := login.Origin == page.Origin && (page.asks() || recorded.WasHandedOver) || !page.asks() && slices.Contains(recorded.Sites, site.String())
		return isHere && (recorded.User == "" || logins.IsUser(login, recorded.User))
	})
}

var signInWord = regexp.MustCompile(`(?i)[^a-z](sign.?(in|on|out)|log.?(in|on|out)|auth|authorize|sessions?|sso)([^a-z]|$)`)

// isSignInAddress fits pages that may show their form to anybody, and sign out whoever loads them.
func isSignInAddress(address string) bool {
	path, query := outcome.PathOf(address)
	return signInWord.MatchString(path + "?" + query)
}

// carryOver brings the session's tab to the page that it had asked for, or else to where the site led.
func (r *run) carryOver(ctx context.Context, done signedIn, wanted string) error {
	addresses := []string{wanted, done.address, done.site.Origin() + "/"}
	if isSignInAddress(wanted) {
		addresses = addresses[1:]
	}
	for _, address := range slices.Compact(slices.DeleteFunc(addresses, func(address string) bool { return address == "" })) {
		isStored := r.store(ctx, done.storage)
		page, err := r.show(ctx, address)
		if err == nil && !isStored && r.store(ctx, done.storage) {
			page, err = r.show(ctx, address)
		}
		if errors.Is(err, cause.UnsavedWork) {
			r.out.Arrival.URL = ""
			return nil
		} else if err != nil || !page.asks() && page.Opener == 0 && page.Status != http.StatusUnauthorized {
			return err
		}
	}
	return r.verdict(cause.SignInNotKept)
}

// store reports whether the tab has what the site kept for the tab that signed in.
func (r *run) store(ctx context.Context, storage wire.TabStorage) bool {
	if len(storage.Items) == 0 {
		return true
	}
	isStored, _, _ := tab.CallPage(ctx, r.View, nil, wire.PageSetTabStorage, storage) // If it matters, the page asks to sign in again.
	return isStored
}

// show loads an address anew, though it differ from the tab's only in its fragment.
func (r *run) show(ctx context.Context, address string) (signInPage, error) {
	if address == "" {
		return signInPage{}, nil
	}
	before := r.Tab.State().Load
	err := Go{Address: address}.load(ctx, r)
	if now := r.Tab.State(); err == nil && now.Load.Starts == before.Starts && now.URL != browser.BlankURL {
		err = Reload{}.take(ctx, r, spot{})
	}
	if err != nil {
		return signInPage{}, err
	}
	return r.signInPage(ctx)
}
