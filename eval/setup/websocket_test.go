package setup

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pillion/bridge/wire"
	"pillion/eval/internal/rig"
	"pillion/eval/internal/shape"
	"pillion/extension"
)

func turnOn(r *rig.Rig) (address string) {
	free, err := net.Listen("tcp4", "127.0.0.1:0")
	r.Must(err)
	r.Must(free.Close())
	r.MustCLI("remote", "on", "--port", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	return free.Addr().String()
}

// optionsPage plays the person in the extension's options.
type optionsPage struct {
	r       *rig.Rig
	session string
}

func openOptions(r *rig.Rig) optionsPage {
	var opened struct{ TargetID string }
	r.Must(r.Browser.CDP.Send("", "Target.createTarget", rig.Args{"url": "chrome-extension://" + extension.ID + "/options.html", "background": true}, &opened))
	session, err := r.Browser.CDP.Attach(opened.TargetID)
	r.Must(err)
	return optionsPage{r, session}
}

func (p optionsPage) says(text string) {
	p.r.T().Helper()
	p.r.Until("the options say "+text, func() bool {
		status, _ := p.r.Browser.CDP.Evaluate(p.session, "document.querySelector('#status').textContent")
		return strings.Contains(status.Text(), text)
	})
}

func (p optionsPage) pair(code string) {
	_, err := p.r.Browser.CDP.Evaluate(p.session, "document.querySelector('#code').value = "+rig.JSON(code)+"; document.querySelector('[type=submit]').click()")
	p.r.Must(err)
}

func TestTheWebSocketRoute(t *testing.T) { useWebSocketRoute(t, "^form$") }

// useWebSocketRoute runs the basic shapes whose names match over the route.
func useWebSocketRoute(t *testing.T, shapes string) {
	r := rig.New(t)
	r.Desktop()
	r.StartKeyring()
	r.StartTray()
	r.Browser = r.Launch(rig.BrowserOptions{Unregistered: true})
	address := turnOn(r)
	browserCode, stubCode := r.MustCLI("pair", "browser", "snap"), r.MustCLI("pair", "stub", "wsl")
	if _, err := os.Stat(r.State("secrets.json")); err == nil || !r.KeyringHolds(browserCode) || !r.KeyringHolds(stubCode) {
		t.Fatal("the secrets are not in the keyring alone")
	}
	accept := r.Pillion("pair", "accept")
	accept.Stdin = strings.NewReader(stubCode + "\r\n")
	if output := rig.Run(accept); !strings.Contains(output.Stdout, "keyring") {
		t.Fatalf("%+v", output)
	}
	// The next tray has only the keyring to go by, and does not know this browser's folder to register in.
	r.Must(os.Remove(r.State("installed.json")))
	r.MustCLI("quit")
	r.StartTray()
	r.SessionFlags = []string{"--remote", address}

	options := openOptions(r)
	options.says("Not paired")
	options.pair(browserCode[:40])
	options.says("not a whole pairing code")
	options.pair(browserCode[:len(browserCode)-8] + "00000000")
	options.says("could not prove")
	options.pair(stubCode)
	options.says("not for a browser")
	r.AwaitBrowsers()
	options.pair(" " + browserCode + " ")
	options.says("Connected")
	r.AwaitBrowsers("active")

	cases, err := shape.Load("basic")
	r.Must(err)
	for _, c := range slices.DeleteFunc(cases, func(c shape.Case) bool { return !regexp.MustCompile(shapes).MatchString(c.Name) }) {
		t.Run(c.ID(), func(t *testing.T) {
			if result := shape.Run(r.Use(t), c, false); result.Failure != "" {
				t.Errorf("%s\n%s", result.Transcript, result.Failure)
			}
		})
	}
	if hosts := r.Pids(rig.Host); len(hosts) > 0 {
		t.Errorf("a native host is running: %v", hosts)
	}

	t.Run("a web page gets no socket", func(t *testing.T) {
		outcome := r.Use(t).Browser.Peek(r.Browser.PersonTab, `new Promise(done => {
			const socket = new WebSocket("ws://`+address+`/");
			socket.onopen = socket.onerror = event => done(event.type);
		})`)
		if outcome.Text() != "error" {
			t.Error(outcome)
		}
	})

	t.Run("a paired stub gets no files", func(t *testing.T) {
		secret := r.Use(t).File("project/private.txt", []byte("private"))
		s := r.Session("--tools", "all")
		tab := s.Open(r.Site.Page(`<input type=file aria-label=Attach>`).URL)
		s.Fails("navigate", rig.Args{"tabId": tab, "url": "file://" + secret}, "paired over the WebSocket")
		s.Fails("file_upload", rig.Args{"tabId": tab, "ref": s.Ref(tab, "Attach"), "paths": []string{secret}}, "paired over the WebSocket")
		s.Fails("computer", rig.Args{"tabId": tab, "action": "screenshot", "save_to_disk": true}, "paired over the WebSocket")
		s.Fails("get_page_text", rig.Args{"tabId": tab, "path": "text.txt"}, "paired over the WebSocket")

		local := r.Connect(r.Pillion("mcp"), rig.NewProtocol, nil)
		left := local.Open("file://" + secret)
		local.Close()
		local = r.Connect(r.Pillion("mcp"), rig.NewProtocol, nil)
		r.Until("the tab is offered", func() bool { return local.OK("tabs_context_mcp", nil).Matches(fmt.Sprint(left)) })
		s.Fails("tabs_context_mcp", rig.Args{"adopt": left}, "never yours")
	})

	t.Run("revoking ends a live link", func(t *testing.T) {
		s := r.Use(t).Session()
		s.OK("tabs_context_mcp", nil)
		r.MustCLI("pair", "revoke", "wsl")
		r.Until("the session has ended", func() bool { return len(r.Status().Sessions) == 0 })
		s.Fails("tabs_context_mcp", nil, "revoked")
		r.MustCLI("pair", "revoke", "snap")
		options.says("revoked")
		r.AwaitBrowsers("offline")
		r.Until("the secret has left the keyring", func() bool { return !r.KeyringHolds(browserCode) })
	})

	t.Run("a locked keyring blocks nothing", func(t *testing.T) {
		r.Use(t).Setenv("PILLION_PAIRING", r.MustCLI("pair", "stub", "before"))
		// With a prompter, the keyring waits for ever for a password that nobody types.
		prompter := r.Command("/usr/libexec/gcr-prompter")
		prompter.Env = append(prompter.Env, "GCR_PERSIST=1")
		r.Spawn(prompter)
		r.Until("the prompter is on the bus", func() bool {
			return strings.Contains(rig.Run(r.Command("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")).Stdout, "SystemPrompter")
		})
		r.AskKeyring("", "org.freedesktop.Secret.Service.Lock", "array:objpath:/org/freedesktop/secrets/collection/login")
		r.MustCLI("quit")
		r.StartTray()
		r.Session().Fails("tabs_context_mcp", nil, "keyring is locked")

		options.pair(r.MustCLI("pair", "browser", "after"))
		r.AwaitBrowsers("active")
		r.SessionFlags = nil
		r.Session().OK("tabs_context_mcp", nil)
		var state wire.Remote
		r.Must(json.Unmarshal([]byte(r.MustCLI("remote", "--json")), &state))
		info, err := os.Stat(r.State("secrets.json"))
		r.Must(err)
		if state.Pairings[0].InFile || !state.Pairings[1].InFile || info.Mode() != 0o600 {
			t.Errorf("%+v in a file of mode %v", state, info.Mode())
		}
		if !strings.Contains(state.Problem, "Unlock it") {
			t.Errorf("the keyring did not time out: %q", state.Problem)
		}
		r.MustCLI("pair", "revoke", "before")
		if !hasFinding(r, "secret_in_file") {
			t.Error(r.CLI("doctor").Stdout)
		}
	})
}
