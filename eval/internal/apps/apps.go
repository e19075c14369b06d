// Package apps starts real web apps on loopback with known content, and runs tasks in them through Pillion.
package apps

import (
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/rig"
)

// The one account of every app.
const User, Password = "tester", "correct-horse-9"

// App is a running app.
type App struct {
	// URL has a name that is not loopback, for which every guard holds. Only the rig's browser can resolve it.
	URL string
	// Ask reads the app's own state without the browser: a path of its API, a file's name, or SQL.
	Ask func(question string) string
}

var starters = map[string]func(*server) (ask func(string) string){
	"gitea":     startGitea,
	"jupyter":   startJupyter,
	"node-red":  startNodeRED,
	"wordpress": startWordPress,
}

// Names lists the apps.
func Names() []string { return slices.Sorted(maps.Keys(starters)) }

// Start starts a new copy of an app, which ends with the rig.
func Start(r *rig.Rig, name string) App { return StartAt(r, name, name+".test") }

// StartAt is Start under another host name.
func StartAt(r *rig.Rig, name, host string) App {
	start, known := starters[name]
	if !known {
		r.T().Fatalf("There is no app %q. The apps are %s.", name, strings.Join(Names(), ", "))
	}
	// Outside the rig's folder, which only its owner may enter: Gitea will not run as root.
	dir, err := os.MkdirTemp("", "pillion-"+name+"-")
	r.Must(err)
	r.AtEnd(func() { r.Must(os.RemoveAll(dir)) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	r.Must(err)
	s := &server{Rig: r, dir: dir, host: host, port: fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	r.Must(listener.Close())
	return App{URL: "http://" + host + ":" + s.port, Ask: start(s)}
}

// A server is the folder and the port of one app.
type server struct {
	*rig.Rig
	dir, host, port string
}

func (s *server) url() string { return "http://127.0.0.1:" + s.port }

func (s *server) path(name string) string { return filepath.Join(s.dir, name) }

func (s *server) write(name, content string) {
	s.Must(os.MkdirAll(filepath.Dir(s.path(name)), 0o755))
	s.Must(os.WriteFile(s.path(name), []byte(content), 0o644))
}

// seed is a file of eval/apps/seed, with this server's details in place of $DIR, $HOST, $PORT, $USER and $PASSWORD.
func (s *server) seed(name string) string {
	content, err := os.ReadFile(rig.Source("eval", "apps", "seed", name))
	s.Must(err)
	return strings.NewReplacer("$DIR", s.dir, "$HOST", s.host, "$PORT", s.port, "$USER", User, "$PASSWORD", Password).Replace(string(content))
}

func (s *server) run(cmd *exec.Cmd) string {
	output, err := cmd.CombinedOutput()
	if err != nil {
		s.T().Fatalf("%v: %v\n%s\nscripts/setup-apps installs the apps.", cmd.Args, err, output)
	}
	return string(output)
}

// serve starts a program, and waits until it answers at a path.
func (s *server) serve(cmd *exec.Cmd, path string) {
	process := s.Spawn(cmd)
	s.Until(cmd.Path+" answers", func() bool {
		if !process.Running() {
			s.T().Fatalf("%v ended:\n%s", cmd.Args, process.Output())
		}
		status, _, _ := s.try("GET", path, nil)
		return status == http.StatusOK
	})
}

var client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 30 * time.Second}

func (s *server) try(method, path string, body any) (status int, answer string, err error) {
	var content io.Reader
	if body != nil {
		content = strings.NewReader(rig.JSON(body))
	}
	request, err := http.NewRequest(method, s.url()+path, content)
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Content-Type", "application/json")
	request.SetBasicAuth(User, Password)
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return response.StatusCode, string(read), err
}

// get is the body at a path, whatever its status: what a task makes is not there before it.
func (s *server) get(path string) string {
	_, answer, err := s.try("GET", path, nil)
	s.Must(err)
	return answer
}

func (s *server) send(method, path string, body any) {
	status, answer, err := s.try(method, path, body)
	s.Must(err)
	if status >= 300 {
		s.T().Fatalf("%s %s: HTTP %d: %s", method, path, status, answer)
	}
}

func condaProgram(name string) string { return rig.Source(".cache", "apps", "bin", name) }
