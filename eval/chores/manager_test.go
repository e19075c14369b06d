package chores

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

// onceFramed sends the form only when the password manager's frame is in it, which has ended the debugger's attachment.
const onceFramed = `<script>document.forms[0].onsubmit = event => {
	event.preventDefault();
	const timer = setInterval(() => {
		if (!document.querySelector("iframe[data-loaded]")) return;
		clearInterval(timer);
		%s
	}, 20);
}</script>`

func TestSignInBesideAPasswordManager(t *testing.T) {
	r := rig.StartWith(t, rig.BrowserOptions{Extensions: []string{rig.Source("eval", "shapes", "frame-extension")}})
	r.StartKeyring()
	r.MustCLI("guard", "sign-in", "allow")
	const byForm, byFetch = `event.target.submit()`, `fetch("/session", {method: "POST", body: new URLSearchParams(new FormData(event.target))}).then(() => location = "/home")`
	resending := func(spell func(string) string) func(own, other *site) {
		return func(own, other *site) {
			own.serve("/session", func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Location", spell(other.URL+"/session"))
				w.WriteHeader(http.StatusTemporaryRedirect)
			})
		}
	}
	asItIs := func(address string) string { return address }
	for name, c := range map[string]struct {
		sends, fails string
		change       func(own, other *site)
	}{
		"a form":  {sends: byForm},
		"a fetch": {sends: byFetch},
		"a way back through another site": {sends: byForm, change: func(own, other *site) {
			own.serve("/session", own.checking(redirect(other.URL+"/through", http.StatusSeeOther), html("Wrong")))
			other.serve("/through", redirect(own.URL+"/home", http.StatusSeeOther))
		}},
		"a refusal":                      {byForm, "refused the password", func(own, _ *site) { own.serve("/session", html(`<p role=alert>Wrong password.</p>`+plainForm)) }},
		"a redirect that keeps the body": {byForm, "would have gone to", resending(asItIs)},
		"the same, of a fetch":           {byFetch, "would have gone to", resending(asItIs)},
		"the same, with no scheme":       {byForm, "would have gone to", resending(func(address string) string { return strings.Replace(address, "http://", `/\`, 1) })},
	} {
		t.Run(name, func(t *testing.T) {
			r, own, other := r.Use(t), newSite(t), newSite(t)
			t.Cleanup(r.Browser.CloseTabs)
			own.serve("/login", redirect("/app/login", http.StatusFound))
			own.serve("/app/login", own.either(redirect("/home", http.StatusFound), html(plainForm+fmt.Sprintf(onceFramed, c.sends))))
			if c.change != nil {
				c.change(own, other)
			}
			addLogin(r, own.URL, user, password)
			session := r.Session()
			if tab := session.Open(own.URL + "/invoices"); c.fails == "" {
				session.OK("act", signIn(tab), `Signed in to .* Navigated to \S+/invoices`)
			} else {
				session.Fails("act", signIn(tab), c.fails)
			}
			if own.count(password) != 1 || other.count(password) > 0 {
				t.Errorf("the sites heard %q and %q", own.heard, other.heard)
			}
		})
	}
}
