//go:build long

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

// handOver gives the tab to the person, who uses it and presses Done.
func handOver(r *rig.Rig, s *rig.Session, tab int, use func()) {
	r.T().Helper()
	answer := s.Go("hand_over", args{"tabId": tab, "reason": "Sign in"})
	const done = `document.querySelector("[data-key$=' done']:enabled")`
	r.Until("the person is asked", func() bool { return r.Browser.InPage("placeholder.html", "!!"+done).True() })
	r.Browser.PersonLooksAt(tab)
	use()
	r.Browser.InPage("placeholder.html", done+"?.click()") // A tab that has closed has ended its request.
	answer()
	r.Browser.PersonReturns()
}

func TestLongThePersonAnswersAtAHandOver(t *testing.T) {
	t.Run("a passkey", func(t *testing.T) {
		r := shared(t)
		s := r.Session()
		tab := s.Open(r.Site.Page(`<button autofocus onclick="document.title = 'waiting'; navigator.credentials.get({publicKey: {challenge: new Uint8Array(16)}, signal: (stop = new AbortController()).signal}).catch((error) => document.title = error.name)">Press</button>`).On("localhost"))
		s.OK("act", press(tab), "asked for a passkey")
		handOver(r, s, tab, func() {
			r.Browser.Await(tab, "document.hasFocus()")
			r.Xdotool("key", "space")
			r.Browser.Await(tab, "document.title == 'waiting' && !document.hasFocus()") // The browser's prompt has the keyboard.
			r.Browser.Peek(tab, "stop.abort()")
			r.Browser.Await(tab, "document.title == 'AbortError'")
		})
	})
	t.Run("a user name and password", func(t *testing.T) {
		r := shared(t)
		s := r.Session()
		r.Site.Mux.HandleFunc("/staff/", func(w http.ResponseWriter, request *http.Request) {
			if name, _, ok := request.BasicAuth(); ok {
				fmt.Fprint(w, "<title>Staff</title>Welcome, ", name)
				return
			}
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		})
		tab := s.Open(r.Site.Page(counterPage).URL)
		s.Fails("navigate", args{"tabId": tab, "url": strings.Replace(r.Site.URL("/staff/"), "127.0.0.1", "staff.test", 1)}, "hand_over")
		handOver(r, s, tab, func() {
			// The prompt hangs from the middle of the window's top, and ignores input for its first moments.
			r.Until("they are signed in", func() bool {
				r.Xdotool("getactivewindow", "mousemove", "--window", "%1", "680", "212", "click", "1", "key", "--window", "0", "ctrl+a")
				r.Xdotool("type", "--delay", "60", "tester\tsecret\n")
				return rig.Poll(time.Second, func() bool {
					title, _ := r.Browser.TryPeek(tab, "document.title")
					return title.Text() == "Staff"
				})
			})
		})
		s.OK("get_page_text", args{"tabId": tab}, "Welcome")
	})
	t.Run("a sign-in in a tab that the page opened", func(t *testing.T) {
		r := shared(t)
		s := r.Session()
		app := r.Site.App(map[string]string{
			"index.html": `<button onclick="window.open('{{a.test}}login.html')">Press</button><script>onmessage = ({data}) => document.title = data</script>`,
			"login.html": `<form action="done.html"><button>Allow</button></form>`,
			"done.html":  `<script>opener.postMessage("Signed in", "*"); close()</script>`,
		})
		opener := s.Open(app.URL)
		login := s.OK("act", press(opener)).Number(`new tab, tabId (\d+)`)
		handOver(r, s, login, func() {
			r.Browser.Peek(login, "document.forms[0].submit()")
			r.Browser.Await(opener, "document.title == 'Signed in'")
		})
	})
}
