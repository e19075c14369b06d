package rig

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

//go:embed observer
var observerFiles embed.FS

// BrowserOptions describe a profile. The zero value is the usual one.
type BrowserOptions struct {
	// Name is the profile's folder. Launching the same name again reopens that profile.
	Name string
	// Bare leaves Pillion out. Unregistered loads the extension but removes its native host.
	Bare, Unregistered bool
	// Resume opens no page of the person's, so the browser starts with whatever it restores.
	Resume bool
	// Extension is a folder to load in place of the one that Pillion unpacks.
	Extension string
	// Extensions are further unpacked folders, and Flags further command-line flags.
	Extensions, Flags []string
	// Preferences are added to a new profile's Preferences file.
	Preferences Args
}

// Browser is a running Chromium. Its first window is the person's, and shows a text box that has the caret.
type Browser struct {
	*Process
	// Dir is the user data folder, and Endpoint the DevTools address, as http://127.0.0.1:PORT.
	Dir, Endpoint, WebSocket string
	CDP                      *CDP
	PersonWindow, PersonTab  int

	rig      *Rig
	command  []string
	window   uint32
	observer string
	attaches atomic.Int64
	crashed  sync.Map
}

// Chromium finds the browser: $PILLION_CHROMIUM, the one that scripts/setup fetched, or one on PATH.
func Chromium() (string, error) {
	for _, name := range []string{os.Getenv("PILLION_CHROMIUM"), Source(".cache", "chrome-linux64", "chrome"), "chromium", "chromium-browser", "/Applications/Chromium.app/Contents/MacOS/Chromium"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("no Chromium was found. Run scripts/setup browser, or set PILLION_CHROMIUM to a Chromium or Chrome for Testing program")
}

// Launch starts a profile and waits for its window. It does not wait for Pillion: see AwaitBrowsers.
func (r *Rig) Launch(options BrowserOptions) *Browser {
	r.T().Helper()
	r.Desktop()
	program, err := Chromium()
	r.Must(err)
	b := &Browser{rig: r, Dir: r.Path("profiles", cmp.Or(options.Name, "main"))}
	extensions := append(b.prepare(options), options.Extensions...)
	flags := []string{
		"--user-data-dir=" + b.Dir,
		"--load-extension=" + strings.Join(extensions, ","),
		"--remote-debugging-port=0",
		"--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
		"--no-proxy-server", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--no-first-run", "--no-default-browser-check", "--hide-crash-restore-bubble", "--disable-breakpad",
		"--password-store=basic", "--use-mock-keychain", "--disable-gpu", "--lang=en-US",
		// Each window would otherwise load the address bar's popups ahead of time, which takes seconds of CPU.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
	}
	// The sandbox cannot start as root, nor where Ubuntu denies namespaces to a browser that is not installed.
	restricted, _ := os.ReadFile("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
	if os.Geteuid() == 0 || strings.HasPrefix(program, Source()) && strings.HasPrefix(string(restricted), "1") {
		// --test-type hides the warning bar that --no-sandbox brings.
		flags = append(flags, "--no-sandbox", "--test-type")
	}
	if r.Manager == "sway" {
		flags = append(flags, "--ozone-platform=wayland")
	}
	b.command = append(append([]string{program}, flags...), options.Flags...)
	if options.Resume {
		b.Process = r.Spawn(b.Command())
		b.connect()
		return b
	}
	b.Process = r.Spawn(b.Command(r.Site.URL("/person")))
	b.connect()
	r.Until("the person's page is open", func() bool {
		b.PersonTab = b.TabAt(r.Site.URL("/person"))
		ready, _ := b.TryPeek(b.PersonTab, "document.readyState == 'complete' && !!document.querySelector('textarea')")
		return ready.True()
	})
	b.PersonWindow = b.Chrome("chrome.tabs.get(%d).then(tab => personWindow = tab.windowId)", b.PersonTab).Int()
	if r.desktop.display != nil {
		b.PersonLooksAt(b.PersonTab)
		r.Until("the new window is in front", func() bool {
			b.window = r.Foreground()
			return b.PersonHasFocus()
		})
	}
	return b
}

// Command starts the browser as its icon or a link does. If it is running, it gets a new window or tab.
func (b *Browser) Command(addresses ...string) *exec.Cmd {
	return b.rig.Command(b.command[0], slices.Concat(b.command[1:], addresses)...)
}

// prepare makes the profile, and returns the extension folders to load.
func (b *Browser) prepare(options BrowserOptions) []string {
	r := b.rig
	r.T().Helper()
	if _, err := os.Stat(r.Path("observer")); err != nil {
		r.Must(os.CopyFS(r.Dir, observerFiles))
	}
	preferences := filepath.Join(b.Dir, "Default", "Preferences")
	if _, err := os.Stat(preferences); err != nil {
		values := Args{
			"extensions": Args{"ui": Args{"developer_mode": true}},
			"download":   Args{"default_directory": filepath.Join(r.Home, "Downloads")},
			"browser":    Args{"window_placement": Args{"left": 0, "top": 0, "right": 1280, "bottom": 900, "maximized": false}},
		}
		for key, value := range options.Preferences {
			values[key] = value
		}
		r.Must(os.MkdirAll(filepath.Dir(preferences), 0o700))
		r.Must(os.WriteFile(preferences, []byte(JSON(values)), 0o600))
	}
	r.Must(os.RemoveAll(filepath.Join(b.Dir, "DevToolsActivePort")))
	if options.Bare {
		return []string{r.Path("observer")}
	}
	r.MustCLI("install", "--user-data-dir", b.Dir)
	if options.Unregistered {
		r.Must(os.RemoveAll(filepath.Join(b.Dir, "NativeMessagingHosts")))
	}
	return []string{r.Path("observer"), cmp.Or(options.Extension, r.MustCLI("extension"))}
}

func (b *Browser) connect() {
	r := b.rig
	r.T().Helper()
	var address []string
	r.Until("the browser listens for DevTools", func() bool {
		if !b.Running() {
			r.T().Fatalf("the browser ended:\n%s", b.Output())
		}
		content, _ := os.ReadFile(filepath.Join(b.Dir, "DevToolsActivePort"))
		address = strings.Fields(string(content))
		return len(address) == 2
	})
	b.Endpoint, b.WebSocket = "http://127.0.0.1:"+address[0], "ws://127.0.0.1:"+address[0]+address[1]
	attached := map[string]bool{}
	var err error
	b.CDP, err = DialCDP(b.WebSocket, func(method string, params json.RawMessage) {
		var event struct {
			TargetID   string
			TargetInfo Target
		}
		if json.Unmarshal(params, &event) == nil && method == "Target.targetCrashed" {
			b.crashed.Store(event.TargetID, true)
		}
		if event.TargetInfo.Type != "page" || method == "Target.attachedToTarget" {
			return
		}
		target := event.TargetInfo
		if target.Attached && !attached[target.TargetID] {
			b.attaches.Add(1)
		}
		attached[target.TargetID] = target.Attached
	})
	r.Must(err)
	r.Must(b.CDP.Send("", "Target.setDiscoverTargets", Args{"discover": true}, nil))
	// Staying attached keeps the observer's worker alive.
	b.observer, err = b.CDP.Attach(b.awaitWorker("/observer.js"))
	r.Must(err)
	r.Until("the observer has started", func() bool {
		ready, _ := b.CDP.Evaluate(b.observer, "typeof peek == 'function'")
		return ready.True()
	})
}

func (b *Browser) target(kind, script string) string {
	targets, err := b.CDP.Targets()
	b.rig.Must(err)
	for _, target := range targets {
		if target.Type == kind && strings.HasPrefix(target.URL, "chrome") && strings.HasSuffix(target.URL, script) {
			return target.TargetID
		}
	}
	return ""
}

func (b *Browser) awaitWorker(script string) (id string) {
	b.rig.T().Helper()
	b.rig.Until("the worker "+script+" is running", func() bool { id = b.target("service_worker", script); return id != "" })
	return id
}

// KillWorker ends Pillion's service worker, as the browser may at any moment.
func (b *Browser) KillWorker() {
	r := b.rig
	r.T().Helper()
	hosts := r.Pids(Host)
	r.Must(b.CDP.Send("", "Target.closeTarget", Args{"targetId": b.awaitWorker("/worker.js")}, nil))
	r.T().Logf("killed the worker")
	r.Until("the worker's host is gone", func() bool { return len(hosts) == 0 || JSON(r.Pids(Host)) != JSON(hosts) })
}

// WakeWorker opens and closes a background tab: any browsing wakes the worker before its alarm does.
func (b *Browser) WakeWorker() {
	b.rig.T().Helper()
	b.Chrome("chrome.tabs.create({windowId: personWindow, url: 'about:blank', active: false}).then(tab => chrome.tabs.remove(tab.id))")
}

// InWorker evaluates js in Pillion's service worker.
func (b *Browser) InWorker(js string) Value {
	b.rig.T().Helper()
	return b.inTarget(b.awaitWorker("/worker.js"), js)
}

// InPage evaluates js in the extension's page of that name.
func (b *Browser) InPage(name, js string) Value {
	b.rig.T().Helper()
	return b.inTarget(b.target("page", name), js)
}

func (b *Browser) inTarget(id, js string) Value {
	r := b.rig
	r.T().Helper()
	session, err := b.CDP.Attach(id)
	r.Must(err)
	value, err := b.CDP.Evaluate(session, js)
	r.Must(err)
	r.Must(b.CDP.Send("", "Target.detachFromTarget", Args{"sessionId": session}, nil))
	return value
}

// Quit closes the browser as the person would, so that the profile is saved.
func (b *Browser) Quit() {
	b.rig.T().Helper()
	_ = b.CDP.Send("", "Browser.close", nil, nil) // It may close before it answers.
	b.rig.Until("the browser has closed", func() bool { return !b.Running() })
}
