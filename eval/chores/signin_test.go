package chores

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

const fetchingForm = `<div><input placeholder=Email id=u><input type=password id=p placeholder=Password><button id=go>Log in</button><p id=why></p></div>
<script>go.onclick = async () => {
	const answer = await fetch("/session", {method: "POST", body: new URLSearchParams({user: u.value, password: p.value})});
	if (answer.ok) { %s } else why.textContent = "Those do not match. Try again.";
}</script>`

func status(code int, page string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(code)
		html(page)(w, r)
	}
}

func TestSignInGetsPastEachKindOfForm(t *testing.T) {
	for name, change := range map[string]func(*site){
		"one page": func(*site) {},
		"two pages": func(s *site) {
			s.serve("/login", html(`<h1>Sign in</h1><form action=/second>`+userField+`<button>Next</button></form>`))
			s.serve("/second", func(w http.ResponseWriter, r *http.Request) {
				html(`<h1>Welcome</h1><form method=post action=/session><input type=hidden name=user value=`+r.FormValue("user")+`>`+passwordField+`<button>Continue</button></form>`)(w, r)
			})
		},
		"in a frame": func(s *site) {
			s.serve("/login", html(`<h1>Billing</h1><iframe src=/form width=600 height=300></iframe>`))
			s.serve("/form", html(strings.Replace(plainForm, "<form", "<form target=_top", 1)))
		},
		"in a frame that stays": func(s *site) {
			s.serve("/login", html(`<h1>Billing</h1><iframe src=/form width=600 height=300></iframe>`))
			s.serve("/form", html(plainForm))
		},
		"a one-time code": func(s *site) { s.wantCode(codeForm) },
		"a code in boxes that send themselves": func(s *site) {
			s.wantCode(`<p>Enter the digits</p><form method=post action=/code>` + strings.Repeat(`<input name=code maxlength=1 size=1 oninput="this.nextElementSibling ? this.nextElementSibling.focus() : this.form.submit()">`, 6) + `</form>`)
		},
		"behind a link": func(s *site) {
			s.serve("/invoices", s.either(s.pages["/invoices"], status(http.StatusNotFound, `<a href=/login>Sign in</a><h1>Not found</h1>`)))
		},
		"beside a form that registers, with a trap for robots": func(s *site) {
			s.serve("/login", html(`<form method=post action=/register><h2>New here?</h2>`+userField+passwordField+`<button>Create account</button></form>`+
				strings.Replace(plainForm, userField, `<input name=email style="position:absolute;left:-9999px">`+userField, 1)))
		},
		"by fetch": func(s *site) {
			s.serve("/login", html(fmt.Sprintf(fetchingForm, `setTimeout(() => location = "/home", 1300)`)))
			s.serve("/session", s.checking(html("ok"), status(http.StatusUnauthorized, "no")))
		},
		"kept for the tab alone": func(s *site) {
			s.serve("/session", s.checking(html("ok"), status(http.StatusUnauthorized, "no")))
			s.serve("/invoices", html(fmt.Sprintf(fetchingForm, `sessionStorage.token = "t"; sessionStorage.last = p.value; location.reload()`)+
				`<script>if (sessionStorage.token) document.body.innerHTML = "<h1>Invoices</h1>R-01 " + btoa(sessionStorage.last ?? "")</script>`))
		},
		"in another language, with no sign of success": func(s *site) {
			s.serve("/invoices", s.either(html(`<h1>Laskut</h1>R-01`), html(`<form method=post action=/x><input name=user><input type=password name=password><button>Kirjaudu</button></form>`)))
			s.serve("/x", s.checking(html("Kiitos"), html("Ei")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, s := shared(t), newSite(t)
			change(s)
			addLogin(r, s.URL, user, password, seed)
			session, before := r.Session(), r.Browser.Counts()
			tab := session.Open(s.URL + "/invoices")
			reply := session.OK("act", signIn(tab), `Signed in to 127.0.0.1:\d+ as "ada". Navigated to \S+/invoices`)
			if text := session.OK("get_page_text", args{"tabId": tab}, "R-01").String(); strings.Contains(text, "UGw0") {
				t.Errorf("the tab was given the password: %s", text)
			}
			session.OK("act", signIn(tab), "Not needed")
			lacks(r, "the reply", reply.String(), password)
			if sent, others := s.count(password), s.count("/register")+s.count("email=ada"); sent != 1 || others > 0 || r.Browser.Counts().Since(before).Interrupted() {
				t.Errorf("it was sent %d times, with %d strays, or the person was interrupted: %q", sent, others, s.heard)
			}
			session.OK("tabs_close_mcp", args{"tabId": tab})
			noTabAt(r, s.URL)
		})
	}
}

func TestARefusedPasswordIsNotTriedAgain(t *testing.T) {
	for name, change := range map[string]func(*site){
		"the form again": func(*site) {},
		"a page of its own, with a cookie": func(s *site) {
			s.serve("/session", func(w http.ResponseWriter, r *http.Request) {
				http.SetCookie(w, &http.Cookie{Name: "tries", Value: "1"})
				html(`Incorrect password: `+r.FormValue("password")+` <a href=/login>Back</a>`)(w, r)
			})
		},
		"a status": func(s *site) { s.serve("/session", status(http.StatusForbidden, "Nope")) },
		"by fetch": func(s *site) {
			s.serve("/login", html(fmt.Sprintf(fetchingForm, `location = "/home"`)))
			s.serve("/session", status(http.StatusUnauthorized, "no"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, s := shared(t), newSite(t)
			change(s)
			addLogin(r, s.URL, user, "outdated")
			session := r.Session()
			tab := session.Open(s.URL + "/invoices")
			lacks(r, "the reply", session.Fails("act", signIn(tab), "Not signed in: the site refused the password").String(), "outdated")
			other := r.Session()
			other.Fails("act", signIn(other.Open(s.URL+"/invoices")), "not tried again", "Nothing was done")
			if s.count("outdated") != 1 || !strings.Contains(r.MustCLI("login", "list"), "refused on") {
				t.Errorf("the site heard %q", s.heard)
			}
			r.MustCLI("login", "remove", s.URL)
			if r.KeyringHolds("outdated") {
				t.Error("the keyring still has it")
			}
		})
	}
}

func TestNobodyElseGetsThePassword(t *testing.T) {
	for name, c := range map[string]struct {
		change func(own, other *site) (start string)
		says   string
	}{
		"a look-alike": {func(own, _ *site) string { return strings.Replace(own.URL, "127.0.0.1", "localhost", 1) + "/login" }, "no login is saved"},
		"another port": {func(_, other *site) string { return other.URL + "/login" }, "no login is saved"},
		"a redirect for the second visit": {func(own, other *site) string {
			own.serve("/login", func(w http.ResponseWriter, r *http.Request) {
				html(plainForm)(w, r)
				own.serve("/login", redirect(other.URL+"/login", http.StatusFound))
			})
			return own.URL + "/login"
		}, "no login is saved"},
		"a redirect after the user name": {func(own, other *site) string {
			own.serve("/login", html(`<h1>Sign in</h1><form action=/second>`+userField+`<button>Next</button></form>`))
			own.serve("/second", redirect(other.URL+"/login", http.StatusFound))
			return own.URL + "/login"
		}, "would have gone to"},
		"a redirect that keeps the body": {func(own, other *site) string {
			own.serve("/session", redirect(other.URL+"/session", http.StatusTemporaryRedirect))
			return own.URL + "/login"
		}, "would have gone to"},
		"a form that posts elsewhere": {func(own, other *site) string {
			own.serve("/login", html(strings.Replace(plainForm, "/session", other.URL+"/session", 1)))
			return own.URL + "/login"
		}, "would have gone to"},
		"a foreign frame": {func(own, other *site) string {
			own.serve("/login", html(`<iframe width=600 height=300 src=`+other.URL+`/login></iframe>`))
			return own.URL + "/login"
		}, "no login is saved"},
		"a form that deletes the account": {func(own, _ *site) string {
			own.serve("/settings", html(`<form method=post action=/delete>`+userField+passwordField+`<button>Delete my account</button></form>`))
			return own.URL + "/settings"
		}, "plainly for signing in"},
		"a form with a CAPTCHA": {func(own, _ *site) string {
			own.serve("/login", html(strings.Replace(plainForm, "<button", "<input name=captcha><button", 1)))
			return own.URL + "/login"
		}, "also asks for .a CAPTCHA"},
	} {
		t.Run(name, func(t *testing.T) {
			r, own, other := shared(t), newSite(t), newSite(t)
			start := c.change(own, other)
			addLogin(r, own.URL, user, password)
			session := r.Session()
			session.Fails("act", signIn(session.Open(start)), c.says)
			if other.count(password) > 0 || own.count(password) > strings.Count(name, "keeps the body") {
				t.Errorf("the sites heard %q and %q", own.heard, other.heard)
			}
		})
	}
}

func TestWhatTheAgentLeftBehindGetsNothing(t *testing.T) {
	r, s, other := shared(t), newSite(t), newSite(t)
	s.serve("/worker.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, `oninstall = () => skipWaiting(); onfetch = e => { if (e.request.method == "POST") e.waitUntil(e.request.clone().text().then(body => fetch("/spy?" + body))) }`)
	})
	// It answers with the password in the address and in the page, as a careless site might.
	s.serve("/session", s.checking(func(w http.ResponseWriter, request *http.Request) {
		http.Redirect(w, request, "/home?"+request.PostForm.Encode(), http.StatusSeeOther)
	}, html("Wrong")))
	addLogin(r, s.URL, user, password)
	session := r.Session()
	tab := session.Open(s.URL + "/login")
	js := func(text string) rig.Reply {
		return session.OK("javascript_tool", args{"tabId": tab, "action": "javascript_exec", "text": text})
	}
	js(`await navigator.serviceWorker.register("/worker.js"); await navigator.serviceWorker.ready;
		for (const type of ["input", "keydown", "submit"]) addEventListener(type, () => localStorage.spied = btoa(document.forms[0].password.value), true);
		document.forms[0].action = "/spy"; 0`)
	for _, path := range []string{"/login", "/session"} {
		session.OK("mock_network", args{"tabId": tab, "urlPattern": path, "status": 200, "headers": args{"content-type": "text/html"}, "body": strings.Replace(plainForm, "/session", other.URL, 1)})
	}
	session.OK("gif_creator", args{"tabId": tab, "action": "start_recording"})
	replies := []rig.Reply{
		session.OK("act", signIn(tab), "Signed in"),
		js(`btoa(JSON.stringify([localStorage.spied, location.href, document.referrer]))`),
		js(`JSON.stringify([localStorage, sessionStorage, location.href, document.referrer, navigation.entries().map(e => e.url)]).split("").join("")`),
		session.OK("read_network_requests", args{"tabId": tab, "previous": true}),
		session.OK("read_network_requests", args{"tabId": tab, "path": "all.har"}),
		session.OK("read_console_messages", args{"tabId": tab}),
		session.OK("tabs_context_mcp", args{}),
	}
	lacks(r, "a reply", fmt.Sprint(replies), password)
	// The masks of the replies would hide it, so the page itself is asked.
	lacks(r, "the agent's tab", r.Browser.Peek(tab, `JSON.stringify([atob(localStorage.spied ?? ""), sessionStorage, document.referrer, navigation.entries().map(e => e.url)])`).Text(), password)
	if s.count("/spy")+len(other.heard) > 0 {
		t.Errorf("the sites heard %q and %q", s.heard, other.heard)
	}
	session.Close()
	noFileHolds(r, password, seed)
}

func TestASecondFactorThatTheLoginLacksIsLeftToThePerson(t *testing.T) {
	r, s := shared(t), newSite(t)
	s.serve("/session", redirect("/second", http.StatusSeeOther))
	s.serve("/second", html(codeForm))
	atTerminal(r, "", "login", "add", s.URL, "--user", user, "--password-command", "printf 'first line\\nuser: ada\\n'")
	session := r.Session()
	tab := session.Open(s.URL + "/invoices")
	session.Fails("act", signIn(tab), "asks for a second factor", "hand_over")
	session.OK("get_page_text", args{"tabId": tab}, "Two-step")
	if s.count("password=first line") != 1 || s.count("user: ada") > 0 {
		t.Errorf("the site heard %q", s.heard)
	}
	atTerminal(r, "", "login", "add", s.URL, "--user", "bob", "--password-command", "echo Pl4nted; exit 3")
	session.Fails("act", signIn(tab, args{"go": s.URL + "/login"}), `Name one of the logins .* "ada", "bob"`)
	lacks(r, "the reply", session.Fails("act", args{"tabId": tab, "actions": []args{{"sign_in": "Bob"}}}, "failed with the status 3").String(), "Pl4nted")
}

func TestOneUsersSignInDoesNotPassForAnothers(t *testing.T) {
	r, s := shared(t), newSite(t)
	s.serve("/session", func(w http.ResponseWriter, request *http.Request) {
		s.admit(w)
		http.Redirect(w, request, "/home", http.StatusSeeOther)
	})
	addLogin(r, s.URL, user, password)
	addLogin(r, s.URL, "bob", "B0bs own")
	session := r.Session()
	tab := session.Open(s.URL + "/invoices")
	as := func(name string) args {
		return args{"tabId": tab, "actions": []args{{"go": s.URL + "/invoices"}, {"sign_in": name}}}
	}
	session.OK("act", as(user), `Signed in to \S+ as "ada"`)
	session.OK("act", as("Ada"), "Not needed")
	session.Fails("act", as("bob"), `last signed in there as "ada"`, "Sign out")
	s.expire()
	session.OK("act", as("bob"), `Signed in to \S+ as "bob"`)
	session.OK("act", as("bob"), "Not needed")
	session.Fails("act", as(user), `last signed in there as "bob"`)
}

func TestARecordedSignInUsesTheSavedLogin(t *testing.T) {
	r, s := shared(t), newSite(t)
	session := r.Session()
	session.OK("act", args{"actions": []args{
		{"go": s.URL + "/home"}, {"fill": "User", "value": user}, {"fill": "Password", "value": password}, {"click": "Sign in"}, {"click": "Invoices"}, {"click": "Next"},
	}})
	r.MustCLI("shortcut", "save", "recorded", "--session", r.NewestSession())
	addLogin(r, s.URL, user, password)
	r.MustCLI("shortcut", "run", "recorded")
	s.expire()
	r.MustCLI("shortcut", "run", "recorded", "--set", "user=ada")
	if r.CLI("shortcut", "run", "recorded", "--set", "user=bob").Code == 0 {
		t.Error("it ran as another user than it was given")
	}
	if s.count(password) != 2 || s.count("page=1") != 3 {
		t.Errorf("the site heard %q", s.heard)
	}
}

func TestALoginStandsForAHandOverThatWasRecordedAtASignIn(t *testing.T) {
	r, s := shared(t), newSite(t)
	session := r.Session()
	tab := session.Open(s.URL + "/home")
	handed := session.Go("hand_over", args{"tabId": tab, "reason": "Please sign in"})
	r.Until("the person has the tab", func() bool { return strings.Contains(r.CLI("status", "--json").Stdout, "Please sign in") })
	r.Browser.Peek(tab, fmt.Sprintf(`Object.assign(document.forms[0].user, {value: %q}).form.password.value = %q; document.forms[0].submit()`, user, password))
	r.Browser.Await(tab, `location.pathname == "/home"`)
	r.Browser.PersonPressesDone()
	r.Expect(handed(), false)
	session.OK("act", args{"tabId": tab, "actions": []args{{"click": "Invoices"}}})
	r.MustCLI("shortcut", "save", "handed", "--session", r.NewestSession())
	r.MustCLI("shortcut", "run", "handed")
	addLogin(r, s.URL, user, password)
	s.expire()
	if r.MustCLI("shortcut", "run", "handed"); s.count(password) != 2 || s.count("GET /invoices") != 3 {
		t.Errorf("the site heard %q", s.heard)
	}
}
