package e2e

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pillion/eval/internal/rig"
)

func frame(body string) string {
	return string(binary.LittleEndian.AppendUint32(nil, uint32(len(body)))) + body
}

// badFrames break the length-prefixed links. Each is followed by the end of the stream.
var badFrames = []struct{ name, bytes, says string }{
	{"cut in the length", "\x10\x00", "cut off"},
	{"cut in the body", frame(`{"id":1,"method":"hello"}`)[:12], "cut off"},
	{"oversized", "\xff\xff\xff\x7f", "over the limit"},
}

// exchange sends bytes to a tray's socket, and returns all that comes back.
func exchange(r *rig.Rig, socket, bytes string) string {
	conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: socket})
	r.Must(err)
	defer conn.Close()
	r.Must(conn.SetDeadline(time.Now().Add(rig.Timeout)))
	if bytes != "" {
		_, err = io.WriteString(conn, bytes)
		r.Must(err)
		r.Must(conn.CloseWrite())
	}
	answer, _ := io.ReadAll(conn) // A refusal may end in a reset.
	return string(answer)
}

func TestBadFramesOnTheSocket(t *testing.T) {
	r := rig.New(t)
	tray := r.StartTray("--headless")
	s := r.Session()
	s.OK("list_connected_browsers", args{})
	for _, bad := range append(slices.Clone(badFrames), []struct{ name, bytes, says string }{
		{"not JSON", frame("{nope"), "malformed"},
		{"empty", frame(""), "malformed"},
		{"wrong types", frame(`{"id":"one","method":7}`), "malformed"},
		{"no method", frame(`{}`), "neither a method nor an id"},
	}...) {
		if answer := exchange(r, r.State("bridge.sock"), bad.bytes); !strings.Contains(answer, bad.says) {
			t.Errorf("%s: the answer should say %q: %q", bad.name, bad.says, answer)
		}
	}
	s.OK("list_connected_browsers", args{})
	if !tray.Running() {
		t.Errorf("the tray ended:\n%s", tray.Output())
	}
}

func TestBadFramesOnTheNativeLink(t *testing.T) {
	r := rig.New(t)
	tray := r.StartTray("--headless")
	for _, bad := range badFrames {
		host := r.Pillion("host")
		host.Stdin = strings.NewReader(bad.bytes)
		if output := rig.Run(host); output.Code != 1 || !strings.Contains(output.Stderr, bad.says) {
			t.Errorf("%s: the host should exit 1 and say %q: %+v", bad.name, bad.says, output)
		}
	}

	in, out := converse(r, r.Pillion("host"))
	awaitFrame := func(part string) {
		for {
			var size uint32
			if err := binary.Read(out, binary.LittleEndian, &size); err != nil {
				t.Fatalf("the host never said %s: %v", part, err)
			}
			if strings.Contains(string(must(io.ReadAll(io.LimitReader(out, int64(size))))), part) {
				return
			}
		}
	}
	awaitFrame(`"up":true`)
	must(io.WriteString(in, frame("{nope")))
	awaitFrame("malformed")
	awaitFrame(`"up":true`)
	if !tray.Running() || !r.Status().Running {
		t.Errorf("the tray ended:\n%s", tray.Output())
	}
}

// converse starts a program with pipes, and ends it if it keeps the test waiting.
func converse(r *rig.Rig, cmd *exec.Cmd) (io.WriteCloser, *bufio.Reader) {
	in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	r.Must(cmd.Start())
	end := func() { _ = cmd.Process.Kill() }
	limit := time.AfterFunc(rig.Timeout, end)
	r.T().Cleanup(func() {
		limit.Stop()
		end()
		_ = cmd.Wait()
	})
	return in, bufio.NewReader(out)
}

func TestBadMessagesOnStdio(t *testing.T) {
	r := rig.New(t)
	r.StartTray("--headless")
	in, out := converse(r, r.Pillion("mcp"))
	ask := func(name, line, pattern string) {
		t.Helper()
		must(io.WriteString(in, line+"\n"))
		answer, err := out.ReadString('\n')
		if err != nil || !json.Valid([]byte(answer)) || !regexp.MustCompile(pattern).MatchString(answer) {
			t.Fatalf("%s: the answer should be JSON that matches /%s/: %q (%v)", name, pattern, rig.Clip(answer, 600), err)
		}
	}
	call := func(params string) string {
		return `{"jsonrpc":"2.0","id":7,"method":"tools/call","params":` + params + `}`
	}
	ask("initialize", `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"raw","version":"1"}}}`, `"serverInfo"`)
	ask("not JSON", "hello?", `-32700`)
	ask("cut short", `{"jsonrpc":"2.0","id":2,"method":"tools/li`, `-32700`)
	ask("not UTF-8", "\xff\xfe\x00", `-32700`)
	ask("unknown method", `{"jsonrpc":"2.0","id":3,"method":"tools/juggle"}`, `-32601`)
	ask("unknown tool", call(`{"name":"juggle"}`), `"error".*juggle`)
	ask("params of a wrong type", call(`[1]`), `"error"`)
	ask("arguments of a wrong type", call(`{"name":"navigate","arguments":[1]}`), `object.*"isError":true|"error"`)
	ask("deep nesting", call(`{"name":"navigate","arguments":`+strings.Repeat("[", 50_000)+`}`), `"error"`)
	ask("oversized", call(`{"name":"find","arguments":{"query":"`+strings.Repeat("x", 17<<20)+`"}}`), `"id":7.*over the limit`)
	ask("a good call afterwards", call(`{"name":"list_connected_browsers"}`), `"text":"\[\]`)
}

func TestWrongArgumentsAreNamed(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab := s.Open(r.Site.Page(counterPage).URL)
	for _, wrong := range []struct {
		tool  string
		input args
		says  string
	}{
		{"navigate", args{}, "url"},
		{"navigate", args{"url": "http://"}, "url|address"},
		{"read_page", args{}, "tabId"},
		{"read_page", args{"tabId": "seven"}, "tabId"},
		{"read_page", args{"tabId": tab, "filter": "shiny"}, "interactive"},
		{"computer", args{"tabId": tab, "action": "juggle"}, "left_click"},
		{"computer", args{"tabId": tab, "action": "left_click"}, "ref|coordinate"},
		{"computer", args{"tabId": tab, "action": "left_click", "coordinate": []int{1}}, "coordinate"},
		{"computer", args{"tabId": tab, "action": "left_click", "coordinate": []int{90000, 5}}, "outside"},
		{"computer", args{"tabId": tab, "action": "left_click", "ref": "ref_9999"}, "ref_9999"},
		{"computer", args{"tabId": tab, "action": "key", "text": "ctrl+Nonsense"}, "Nonsense"},
		{"computer", args{"tabId": tab, "action": "wait", "duration": 31}, "30"},
		{"read_console_messages", args{"tabId": tab, "pattern": "("}, "pattern"},
		{"javascript_tool", script(tab, "throw new Error('on purpose')"), "on purpose"},
		{"javascript_tool", script(tab, "let let"), "SyntaxError"},
		{"file_upload", args{"tabId": tab, "ref": "ref_1", "paths": []string{r.Path("missing.txt")}}, "missing.txt"},
		{"act", act(tab, args{"click": "Press"}, args{"juggle": true}), "juggle"},
		{"act", act(tab, args{"click": "css:[["}), "selector"},
		{"browser_batch", args{"actions": []args{{"name": "juggle", "input": args{}}}}, "juggle"},
		{"navigate", args{"url": "http://nowhere.invalid/"}, "NAME_NOT_RESOLVED"},
	} {
		if reply := s.Call(wrong.tool, wrong.input); !reply.IsError || !reply.Matches(wrong.says) {
			t.Errorf("%s %s should be an error that matches /%s/:\n%s", wrong.tool, rig.JSON(wrong.input), wrong.says, reply)
		}
	}
	s.OK("act", press(s.Open(r.Site.Page(counterPage).URL)), "Pressed 1")
}

// The tray runs as another user. File modes do not stop root, so each end has only its own check.
func TestAnotherUserIsRefused(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can start a program as a second user")
	}
	const nobody = 65534
	r := rig.New(t)
	theirs := r.Path("theirs")
	r.Must(os.Chmod(r.Dir, 0o711))
	r.Must(os.Mkdir(theirs, 0o700))
	r.Must(os.Chown(theirs, nobody, nobody))
	for _, name := range []string{"pillion", "pillion-tray"} {
		r.Must(os.WriteFile(filepath.Join(theirs, name), must(os.ReadFile(filepath.Join(r.Bin, name))), 0o755))
	}
	r.Setenv("PILLION_HOME", theirs)
	tray := r.Command("setpriv", fmt.Sprint("--reuid=", nobody), fmt.Sprint("--regid=", nobody), "--clear-groups", "./pillion-tray", "--headless")
	tray.Dir = theirs
	r.Spawn(tray)
	socket := filepath.Join(theirs, "bridge.sock")
	r.Until("their tray listens, and pillion refuses it", func() bool { return strings.Contains(r.CLI("status").Stderr, "another user") })

	if answer := exchange(r, socket, ""); !strings.Contains(answer, `"refused"`) {
		t.Errorf("their tray should refuse this user: %q", answer)
	}
	r.Session().Fails("tabs_create_mcp", args{}, "another user", "PILLION_HOME")
}
