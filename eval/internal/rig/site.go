package rig

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

const personPage = `<!doctype html><meta charset="utf-8"><title>The person's page</title>
<h1>The person is typing here</h1><textarea autofocus rows="20" cols="80"></textarea>`

// Site is the loopback web server. The browser also reaches it as any name under .test, which is another site.
type Site struct {
	// Mux takes handlers of a test's own.
	Mux  *http.ServeMux
	Port string
	// Untrusted is the same site under a certificate that the browser refuses.
	Untrusted string

	mu   sync.Mutex
	apps int
}

func newSite(r *Rig) *Site {
	s := &Site{Mux: http.NewServeMux()}
	s.Mux.HandleFunc("/person", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, personPage) })
	s.Mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	server := httptest.NewServer(s.Mux)
	secure := httptest.NewUnstartedServer(s.Mux)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	s.Untrusted = secure.URL
	r.owner.Cleanup(func() {
		// Unlike server.Close, this does not wait for requests that never end.
		_, _ = server.Config.Close(), secure.Config.Close()
	})
	s.Port = server.URL[strings.LastIndex(server.URL, ":")+1:]
	return s
}

// URL is the address of a path.
func (s *Site) URL(path string) string { return "http://127.0.0.1:" + s.Port + path }

// App is a few files under a path of their own, and the record of what their pages sent.
// Besides its files, every app answers these, for any method:
//
//	answer?text=T&ms=N&status=N   T, after N ms; add &download=NAME to have it saved, and &header=NAME:VALUE
//	never                         nothing, ever
//	anything else                 a page that says "Received"
type App struct {
	// URL is the address of the file "index.html", and ends in a slash.
	URL string
	// Headers are sent with the files. Set them before the first request.
	Headers map[string]string

	site     *Site
	prefix   string
	files    map[string]string
	mu       sync.Mutex
	requests []Request
}

// Request is something other than a file that a page asked for.
type Request struct {
	Path string `json:"path"`
	// Form has the query and the form fields; a repeated field's values are joined with commas.
	Form map[string]string `json:"form"`
	// Files maps each uploaded file's name to the Digest of its bytes.
	Files map[string]string `json:"files"`
}

// Digest is a SHA-256 in hex.
func Digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// Page serves one HTML page as a new app.
func (s *Site) Page(html string) *App { return s.App(map[string]string{"index.html": html}) }

// App serves files as a new app. In them, {{a.test}} and {{b.test}} stand for the app's URL on two other sites.
// HTML gets a doctype and a charset.
func (s *Site) App(files map[string]string) *App {
	s.mu.Lock()
	s.apps++
	prefix := fmt.Sprintf("/app/%d/", s.apps)
	s.mu.Unlock()
	app := &App{URL: s.URL(prefix), site: s, prefix: prefix, files: files}
	s.Mux.Handle(prefix, app)
	return app
}

// On is the app's URL under another host name.
func (a *App) On(host string) string { return "http://" + host + ":" + a.site.Port + a.prefix }

// Requests lists what was sent to a path, or to any for "".
func (a *App) Requests(path string) []Request {
	a.mu.Lock()
	defer a.mu.Unlock()
	found := []Request{}
	for _, request := range a.requests {
		if path == "" || request.Path == path {
			found = append(found, request)
		}
	}
	return found
}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, a.prefix), "index.html")
	if content, ok := a.files[name]; ok {
		a.serveFile(w, name, content)
		return
	}
	if err := a.record(name, r); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	switch name {
	case "never":
		<-r.Context().Done()
	case "answer":
		delay, _ := strconv.Atoi(r.FormValue("ms"))
		status, _ := strconv.Atoi(r.FormValue("status"))
		time.Sleep(time.Duration(delay) * time.Millisecond)
		if saved := r.FormValue("download"); saved != "" {
			w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": saved}))
		}
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		if name, value, ok := strings.Cut(r.FormValue("header"), ":"); ok {
			w.Header().Set(name, value)
		}
		w.WriteHeader(cmp.Or(status, http.StatusOK))
		fmt.Fprint(w, r.FormValue("text"))
	default:
		fmt.Fprint(w, "<!doctype html><title>Received</title><h1>Received</h1>")
	}
}

func (a *App) serveFile(w http.ResponseWriter, name, content string) {
	for header, value := range a.Headers {
		w.Header().Set(header, value)
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	if path.Ext(name) == ".html" {
		content = "<!doctype html>" + strings.NewReplacer("{{a.test}}", a.On("a.test"), "{{b.test}}", a.On("b.test")).Replace(content)
	}
	fmt.Fprint(w, content)
}

func (a *App) record(name string, r *http.Request) error {
	request := Request{Path: name, Form: map[string]string{}, Files: map[string]string{}}
	_ = r.ParseMultipartForm(128 << 20) // Other kinds of body are parsed too, or are no form.
	for field, values := range r.Form {
		request.Form[field] = strings.Join(values, ",")
	}
	if r.MultipartForm != nil {
		for _, headers := range r.MultipartForm.File {
			for _, header := range headers {
				file, err := header.Open()
				if err != nil {
					return err
				}
				content, err := io.ReadAll(file)
				if err := cmp.Or(err, file.Close()); err != nil {
					return err
				}
				request.Files[header.Filename] = Digest(content)
			}
		}
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.requests = append(a.requests, request)
	return nil
}
