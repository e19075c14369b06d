package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"pillion/eval/internal/rig"
)

const (
	playwrightName   = "Playwright MCP"
	devtoolsName     = "DevTools MCP"
	agentBrowserName = "agent-browser"
)

// startPeer starts a browser without Pillion, and finds the installed peers.
func startPeer(t rig.TB, refPattern string) (c *contestant, modules string) {
	r := rig.New(t)
	r.Browser = r.Launch(rig.BrowserOptions{Bare: true})
	modules, err := rig.NodeModules("eval/peers")
	r.Must(err)
	return &contestant{rig: r, refPattern: regexp.MustCompile(refPattern)}, modules
}

func (c *contestant) serveWithNode(script string, flags ...string) {
	node, err := exec.LookPath("node")
	c.rig.Must(err)
	c.server = func() *exec.Cmd { return c.rig.Command(node, append([]string{script}, flags...)...) }
	c.session = c.connect()
}

type playwright struct{ *contestant }

func startPlaywright(t rig.TB) *contestant {
	c, modules := startPeer(t, `\[ref=(\w+)\]`)
	c.serveWithNode(filepath.Join(modules, ".bin", "playwright-mcp"), "--cdp-endpoint", c.rig.Browser.Endpoint, "--codegen", "none")
	c.driver = playwright{c}
	return c
}

func (p playwright) open(url string)  { p.call("browser_navigate", args{"url": url}) }
func (p playwright) read(bool) string { return p.call("browser_snapshot", args{}).Text }
func (p playwright) find(name string) { p.call("browser_find", args{"text": name}) }

func (p playwright) eval(js string) string {
	return p.call("browser_evaluate", args{"function": "() => " + js}).Text
}

func (p playwright) screenshot() []byte {
	return p.picture("browser_take_screenshot", args{"type": "jpeg", "scale": "css"})
}

func (p playwright) click(ref string) string {
	return p.call("browser_click", args{"target": ref}).Text
}

func (p playwright) clickFor(ref, text string) string {
	p.click(ref)
	return p.call("browser_find", args{"text": text}).Text
}

func (p playwright) fill(fields ...field) {
	var entries []args
	for _, f := range fields {
		kind := strings.Replace(f.role(), "searchbox", "textbox", 1)
		entries = append(entries, args{"target": p.ref(f.target), "name": f.target, "type": kind, "value": f.value})
	}
	p.call("browser_fill_form", args{"fields": entries})
}

func (p playwright) submit(fields []field, button string) {
	p.fill(fields...)
	p.click(p.ref(button))
}

type devtools struct{ *contestant }

func startDevtools(t rig.TB) *contestant {
	c, modules := startPeer(t, `uid=(\w+)`)
	c.rig.Setenv("CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS", "1")
	c.serveWithNode(filepath.Join(modules, ".bin", "chrome-devtools-mcp"), "--browserUrl", c.rig.Browser.Endpoint, "--no-usage-statistics", "--no-performance-crux")
	c.session.OK("list_pages", args{}, `1: .*/person`)
	c.driver = devtools{c}
	return c
}

func (d devtools) do(tool string, input args) string {
	input["pageId"] = 1
	return d.call(tool, input).Text
}

func (d devtools) open(url string)         { d.do("navigate_page", args{"url": url}) }
func (d devtools) read(bool) string        { return d.do("take_snapshot", args{}) }
func (d devtools) click(ref string) string { return d.do("click", args{"uid": ref}) }

func (d devtools) eval(js string) string {
	return d.do("evaluate_script", args{"function": "() => " + js, "waitForStableDom": false})
}

func (d devtools) screenshot() []byte {
	return d.picture("take_screenshot", args{"pageId": 1, "format": "jpeg"})
}

func (d devtools) clickFor(ref, text string) string {
	d.click(ref)
	return d.do("wait_for", args{"text": []string{text}})
}

func (d devtools) submit(fields []field, button string) {
	var elements []args
	for _, f := range fields {
		elements = append(elements, args{"uid": d.ref(f.target), "value": f.value})
	}
	d.do("fill_form", args{"elements": elements})
	d.click(d.ref(button))
}

type agentBrowser struct{ *contestant }

func startAgentBrowser(t rig.TB) *contestant {
	c, modules := startPeer(t, `ref=(e\d+)`)
	// Its native program, without the Node.js launcher.
	program := filepath.Join(modules, "agent-browser", "bin", "agent-browser-linux-"+strings.Replace(runtime.GOARCH, "amd64", "x64", 1))
	c.rig.Must(os.Chmod(program, 0o755))
	c.rig.Setenv("AGENT_BROWSER_NO_VERSION_CHECK", "1")
	c.rig.Setenv("AGENT_BROWSER_CDP", c.rig.Browser.WebSocket)
	// Its batch tool is only in the full set. Start-up is timed with the default set, which is much smaller.
	c.server = func() *exec.Cmd { return c.rig.Command(program, "mcp", "--tools", "all") }
	c.session, c.driver = c.connect(), agentBrowser{c}
	c.server = func() *exec.Cmd { return c.rig.Command(program, "mcp") }
	return c
}

func (a agentBrowser) do(tool string, input args) string {
	return a.call("agent_browser_"+tool, input).Text
}

func (a agentBrowser) open(url string)         { a.do("open", args{"url": url}) }
func (a agentBrowser) eval(js string) string   { return a.do("eval", args{"script": js}) }
func (a agentBrowser) click(ref string) string { return a.do("click", args{"selector": "@" + ref}) }

func (a agentBrowser) read(controls bool) string {
	return a.do("snapshot", args{"interactive": controls})
}

func (a agentBrowser) screenshot() []byte {
	return a.picture("agent_browser_screenshot", args{"format": "jpeg"})
}

func (a agentBrowser) clickFor(ref, text string) string {
	return a.do("batch", args{"commands": [][]string{{"click", "@" + ref}, {"wait", "--text", text}}})
}

func (a agentBrowser) submit(fields []field, button string) {
	var commands [][]string
	for _, f := range fields {
		switch ref := "@" + a.ref(f.target); f.role() {
		case "checkbox", "radio":
			commands = append(commands, []string{"check", ref})
		case "combobox":
			commands = append(commands, []string{"select", ref, f.value})
		default:
			commands = append(commands, []string{"fill", ref, f.value})
		}
	}
	a.do("batch", args{"commands": append(commands, []string{"click", "@" + a.ref(button)}), "omitCommand": true})
}
