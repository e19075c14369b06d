package chores

import (
	"crypto/rand"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pquerna/otp/totp"

	"pillion/eval/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

type args = rig.Args

const (
	user     = "ada"
	password = "Pl4nted & pa55word!"
	seed     = "JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP"

	userField     = `<label>User <input name=user></label>`
	passwordField = `<label>Password <input type=password name=password></label>`
	plainForm     = `<title>Sign in</title><form method=post action=/session>` + userField + passwordField + `<button>Sign in</button></form>`
	codeForm      = `<h1>Two-step verification</h1><form method=post action=/code><input name=code autocomplete=one-time-code aria-label=Code><button>Verify</button></form>`
)

// site has invoices behind a sign-in. Its pages can be replaced, by their paths.
type site struct {
	*httptest.Server
	pages map[string]http.HandlerFunc

	mu sync.Mutex
	// session is the name of its cookie, and heard is every request.
	session string
	heard   []string
}

func html(page string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><meta charset=utf-8>", page)
	}
}

func redirect(to string, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, to, status) }
}

func newSite(t *testing.T) *site {
	s := &site{}
	s.expire()
	s.pages = map[string]http.HandlerFunc{
		"/login":   html(plainForm),
		"/session": s.checking(redirect("/home", http.StatusSeeOther), html(`<p role=alert>Wrong user or password.</p>`+plainForm)),
		"/home":    s.private(html(`<h1>Home</h1><a href=/logout>Sign out</a><a href=/invoices>Invoices</a>`)),
		"/invoices": s.private(func(w http.ResponseWriter, r *http.Request) {
			page, _ := strconv.Atoi(r.FormValue("page"))
			more := map[bool]string{true: fmt.Sprintf(`<a href="?page=%d">Next</a>`, page+1)}[page < 2]
			html(fmt.Sprintf(`<a href=/logout>Sign out</a><h1>Invoices</h1><table><tr><th>Number<th>Sum<tr><td>R-%d1<td>10<tr><td>R-%[1]d2<td>20</table>%s`, page, more))(w, r)
		}),
	}
	s.Server = httptest.NewServer(s)
	t.Cleanup(func() { _ = s.Config.Close() })
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(strings.NewReader(string(body)))
	plain, _ := url.QueryUnescape(r.URL.String() + " " + string(body))
	s.mu.Lock()
	s.heard = append(s.heard, r.Method+" "+plain)
	page := s.pages[r.URL.Path]
	s.mu.Unlock()
	if page == nil {
		page = html("Nothing here")
	}
	w.Header().Set("Cache-Control", "no-store")
	page(w, r)
}

func (s *site) serve(path string, page http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pages[path] = page
}

// count counts the requests that held some words.
func (s *site) count(words string) (n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, request := range s.heard {
		if strings.Contains(request, words) {
			n++
		}
	}
	return n
}

func (s *site) expire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.session = "s" + rand.Text()
}

func (s *site) cookie() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.session
}

func (s *site) admit(w http.ResponseWriter) {
	http.SetCookie(w, &http.Cookie{Name: s.cookie(), Value: "in", Path: "/", HttpOnly: true})
}

func (s *site) either(signedIn, signedOut http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie(s.cookie()); err != nil {
			signedOut(w, r)
		} else {
			signedIn(w, r)
		}
	}
}

func (s *site) private(page http.HandlerFunc) http.HandlerFunc {
	return s.either(page, redirect("/login", http.StatusFound))
}

func (s *site) checking(right, wrong http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("user") != user || r.FormValue("password") != password {
			wrong(w, r)
			return
		}
		s.admit(w)
		right(w, r)
	}
}

func (s *site) wantCode(form string) {
	s.serve("/session", html(form))
	s.serve("/code", func(w http.ResponseWriter, r *http.Request) {
		if r.ParseForm() != nil || !totp.Validate(strings.Join(r.Form["code"], ""), seed) {
			html(`<p role=alert>Invalid code</p>`+form)(w, r)
			return
		}
		s.admit(w)
		http.Redirect(w, r, "/home", http.StatusSeeOther)
	})
}

var keyring sync.Once

// shared has a keyring, and does not ask about logins.
func shared(t *testing.T) *rig.Rig {
	t.Helper()
	r := rig.Shared(t)
	keyring.Do(func() {
		r.StartKeyring()
		r.MustCLI("guard", "sign-in", "allow")
	})
	t.Cleanup(r.Browser.CloseTabs)
	return r
}

// addLogin types the secrets, the password first.
func addLogin(r *rig.Rig, origin, name string, secrets ...string) {
	r.T().Helper()
	command := []string{"login", "add", origin, "--user", name}
	if len(secrets) > 1 {
		command = append(command, "--totp")
	}
	atTerminal(r, strings.Join(secrets, "\n")+"\n", command...)
}

func atTerminal(r *rig.Rig, typed string, command ...string) string {
	r.T().Helper()
	output := r.AtTerminal(typed, command...)
	if output.Code != 0 {
		r.T().Fatalf("pillion %v: %+v", command, output)
	}
	return output.Stderr + output.Stdout
}

func signIn(tab int, before ...args) args {
	return args{"tabId": tab, "actions": append(before, args{"sign_in": true})}
}

func spellings(secret string) []string {
	return []string{secret, url.QueryEscape(secret), url.PathEscape(secret), strings.ReplaceAll(url.QueryEscape(secret), "+", "%20")}
}

func lacks(r *rig.Rig, where, text string, secrets ...string) {
	r.T().Helper()
	for _, secret := range secrets {
		for _, spelling := range spellings(secret) {
			if at := strings.Index(text, spelling); at >= 0 {
				r.T().Errorf("%s holds a secret: %q", where, rig.Clip(text[max(0, at-100):], 300))
			}
		}
	}
}

// noFileHolds searches all that Pillion has written.
func noFileHolds(r *rig.Rig, secrets ...string) {
	r.T().Helper()
	count := 0
	for _, folder := range []string{r.State(), r.Project, r.Path("home", "Downloads"), r.Path("logs")} {
		r.Must(filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
			if content, err := os.ReadFile(path); err == nil && entry.Type().IsRegular() {
				lacks(r, path, string(content), secrets...)
				count++
			}
			return nil
		}))
	}
	if count < 3 {
		r.T().Errorf("only %d files were searched", count)
	}
}

func noTabAt(r *rig.Rig, origin string) {
	r.T().Helper()
	r.Until("no tab is left at "+origin, func() bool {
		for _, tab := range r.Browser.Tabs() {
			if strings.HasPrefix(tab.URL, origin) {
				return false
			}
		}
		return true
	})
}

type schedule struct {
	ID     string
	On     bool
	Next   time.Time
	Grants []struct{ Text string }
	Runs   []struct {
		State, Stopped, Output string
		Files                  []string
	}
}

// awaitRun waits until the newest schedule has ended so many runs.
func awaitRun(r *rig.Rig, count int) schedule {
	r.T().Helper()
	var all []schedule
	if !rig.Poll(2*time.Minute, func() bool {
		all = nil
		r.Must(rig.Value(r.CLI("schedule", "list", "--json").Stdout).Into(&all))
		runs := all[len(all)-1].Runs
		return len(runs) >= count && (count == 0 || runs[0].State != "running")
	}) {
		r.T().Fatalf("it has not run %d times: %+v", count, all)
	}
	return all[len(all)-1]
}
