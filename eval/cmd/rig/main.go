// Command rig keeps a rig up, so that it can be driven by hand from another shell.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"pillion/eval/internal/apps"
	"pillion/eval/internal/rig"
)

const usage = `Usage: go run ./eval/cmd/rig COMMAND

  up [MCP FLAGS]    start a tray, a browser and one session; stays in the foreground
  call TOOL [JSON]  call a tool in that session; images are saved under .cache/
  page FILE         serve an HTML file and print its URL
  app NAME          start one of the real apps and print its URL
  pillion ARGS      run the pillion program
  peek TAB JS       evaluate in a page, without Pillion
  chrome JS         evaluate in the observer extension, which has chrome.tabs and chrome.windows
  worker JS         evaluate in Pillion's service worker
  xdotool ARGS      send real input
  counts            the four interruption counters
  shot FILE         save the screen as PNG
  env               the rig's environment, for running other programs in it
  down              end the rig`

type request struct {
	Folder string
	Args   []string
}

type response struct {
	Output string
	Failed bool
}

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	// The socket is named relative to the source tree, whose own path may be too long for one.
	folder, err := os.Getwd()
	if err == nil {
		err = os.Chdir(rig.Source())
	}
	if err == nil && os.Args[1] == "up" {
		rig.Program(up)
	}
	var answer response
	if err == nil {
		answer, err = ask(request{folder, os.Args[1:]})
	}
	if err != nil {
		answer = response{fmt.Sprintf("%v. Is a rig up?\n\n%s", err, usage), true}
	}
	fmt.Println(strings.TrimRight(answer.Output, "\n"))
	if answer.Failed {
		os.Exit(1)
	}
}

const socket = ".cache/rig.sock"

func ask(question request) (answer response, err error) {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return answer, err
	}
	defer conn.Close()
	if err := json.NewEncoder(conn).Encode(question); err != nil {
		return answer, err
	}
	err = json.NewDecoder(conn).Decode(&answer)
	return answer, err
}

func up(script *rig.Script) {
	if _, err := ask(request{Args: []string{"env"}}); err == nil {
		script.Fatalf("A rig is already up. End it with: go run ./eval/cmd/rig down")
	}
	r := rig.Start(script)
	session := r.Session(os.Args[2:]...)
	r.Must(os.MkdirAll(filepath.Dir(socket), 0o755))
	r.Must(os.RemoveAll(socket))
	listener, err := net.Listen("unix", socket)
	r.Must(err)
	defer listener.Close()
	fmt.Println("The rig is up. Its logs are in", r.Path("logs"))
	for down := false; !down; {
		conn, err := listener.Accept()
		r.Must(err)
		var question request
		var output strings.Builder
		command := &rig.Script{}
		command.Do(func() {
			r.Use(command).Must(json.NewDecoder(conn).Decode(&question))
			if down = question.Args[0] == "down"; !down {
				serve(r, session, question, &output)
			}
		})
		command.Close()
		failures := command.Failures()
		_ = json.NewEncoder(conn).Encode(response{output.String() + strings.Join(failures, "\n"), len(failures) > 0}) // The asker may have left.
		r.Must(conn.Close())
	}
}

func serve(r *rig.Rig, session *rig.Session, question request, out io.Writer) {
	args := question.Args[1:]
	arg := func(i int) string {
		if i >= len(args) {
			r.T().Fatalf("%s", usage)
		}
		return args[i]
	}
	file := func() string {
		if filepath.IsAbs(arg(0)) {
			return arg(0)
		}
		return filepath.Join(question.Folder, arg(0))
	}
	switch question.Args[0] {
	case "call":
		args = append(args, "{}")
		var input any
		r.Must(json.Unmarshal([]byte(arg(1)), &input))
		reply := session.Call(arg(0), input)
		fmt.Fprintf(out, "%s\n(isError: %v, %v)\n", reply.Text, reply.IsError, reply.Took)
		for i, image := range reply.Images {
			path := rig.Source(".cache", fmt.Sprintf("reply-%d.jpg", i))
			r.Must(os.WriteFile(path, image, 0o644))
			fmt.Fprintln(out, "image:", path)
		}
	case "page":
		html, err := os.ReadFile(file())
		r.Must(err)
		fmt.Fprint(out, r.Site.Page(string(html)).URL)
	case "app":
		fmt.Fprint(out, apps.Start(r, arg(0)).URL)
	case "pillion":
		fmt.Fprint(out, r.MustCLI(args...))
	case "peek":
		tab, err := strconv.Atoi(arg(0))
		r.Must(err)
		fmt.Fprint(out, r.Browser.Peek(tab, arg(1)))
	case "chrome":
		fmt.Fprint(out, r.Browser.Chrome("%s", arg(0)))
	case "worker":
		fmt.Fprint(out, r.Browser.InWorker(arg(0)))
	case "xdotool":
		fmt.Fprint(out, r.Xdotool(args...))
	case "counts":
		fmt.Fprintf(out, "%+v", r.Browser.Counts())
	case "shot":
		r.Screenshot(file())
	case "env":
		fmt.Fprint(out, strings.Join(r.Env(), "\n"))
	default:
		r.T().Fatalf("%s", usage)
	}
}
