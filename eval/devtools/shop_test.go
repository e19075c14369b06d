package devtools

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pillion/eval/internal/rig"
)

// The secrets that the shop's pages, requests and storage hold.
const (
	password    = "Tr0ub4dor-horse"
	card        = "4242424242424242"
	accessToken = "k7Qm2xWv9LpR4sTn8BcY"
	sessionID   = "s9f8e7d6c5b4a39281706"
	rememberMe  = "r1a2b3c4d5e6f7a8b9c0d"
)

// shopAPI is the shop's server, with its planted faults.
func shopAPI() *http.ServeMux {
	mux := http.NewServeMux()
	var price atomic.Int64
	mux.HandleFunc("/api/login", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Add("Set-Cookie", "sid="+sessionID+"; Path=/; HttpOnly")
		w.Header().Add("Set-Cookie", "remember="+rememberMe+"; Path=/; SameSite=None")
		fmt.Fprintf(w, `{"user":"Ann","accessToken":%q,"echo":%q}`, accessToken, sessionID)
	})
	mux.HandleFunc("/api/rates", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "https://shop.example")
		fmt.Fprint(w, `{}`)
	})
	mux.HandleFunc("/api/price", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		fmt.Fprintf(w, `{"price":%d}`, price.Add(10))
	})
	mux.HandleFunc("/api/offer", func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(900 * time.Millisecond)
		fmt.Fprint(w, `{"text":"Half price on every kettle"}`)
	})
	mux.HandleFunc("/api/orders", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `[{"id":1,"note":"Red, \"large\"","balance":-12.5},{"id":2,"note":"=1+1","balance":3}`)
		for id := 3; id <= 40; id++ {
			fmt.Fprintf(w, `,{"id":%d,"note":"","balance":0}`, id)
		}
		fmt.Fprint(w, "]")
	})
	mux.HandleFunc("/api/signed-out", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html><h1>Signed out</h1>") })
	mux.HandleFunc("/api/stock", func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
		if err != nil {
			return
		}
		defer socket.CloseNow() //nolint:errcheck // The page has gone.
		for ctx := context.Background(); err == nil; {
			if _, _, err = socket.Read(ctx); err == nil {
				err = socket.Write(ctx, websocket.MessageText, []byte(`{"left": NaN}`))
			}
		}
	})
	return mux
}

// startShop copies the shop into a project's folder, and serves it: through Vite, or as a minified build whose source
// maps are not published.
func startShop(t *testing.T, built bool) (project, url string) {
	r := rig.Shared(t)
	project = t.TempDir()
	r.Must(os.CopyFS(project, os.DirFS("testdata/shop")))
	modules, err := rig.NodeModules("eval/widgets")
	r.Must(err)
	r.Must(os.MkdirAll(filepath.Join(project, "node_modules"), 0o700))
	for _, name := range []string{"react", "react-dom", "vite", "@vitejs"} {
		r.Must(os.Symlink(filepath.Join(modules, name), filepath.Join(project, "node_modules", name)))
	}
	r.Must(os.WriteFile(filepath.Join(project, "package.json"), []byte(`{"type":"module"}`), 0o600))
	mux := shopAPI()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".map") {
			t.Errorf("%s was asked for, though no script names it", r.URL.Path)
		}
		http.FileServer(http.Dir(filepath.Join(project, "dist"))).ServeHTTP(w, r)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(func() { _ = server.Config.Close() }) // Unlike server.Close, this does not wait for a socket.
	vite := func(args ...string) *exec.Cmd {
		command := exec.Command("node", append([]string{filepath.Join(modules, "vite", "bin", "vite.js")}, args...)...)
		command.Dir, command.Env = project, []string{"HOME=" + r.Home, "NO_COLOR=1", "API=" + server.URL}
		return command
	}
	if built {
		if output, err := vite("build").CombinedOutput(); err != nil {
			t.Fatalf("vite build: %v\n%s", err, output)
		}
		return project, server.URL + "/"
	}
	dev := vite("--port", "0")
	output, err := dev.StdoutPipe()
	r.Must(err)
	r.Must(dev.Start())
	t.Cleanup(func() { _, _ = dev.Process.Kill(), dev.Wait() })
	for lines := bufio.NewScanner(output); url == "" && lines.Scan(); {
		url = regexp.MustCompile(`http://127\S+`).FindString(lines.Text())
	}
	go io.Copy(io.Discard, output) //nolint:errcheck // It ends with Vite.
	return project, url
}
