package ui

import (
	"fmt"
	"net"
	"os"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestHealthFixesABrokenLink(t *testing.T) {
	r := rig.Shared(t)
	r.Must(os.Remove(r.State("host.sh")))
	window := openSettings(r, r.Browser, "health")
	window.shows("host.sh, which does not exist", "Broken")
	window.audit("health")
	window.click("Fix it")
	window.shows("Fixed. Every link works.")
	_, err := os.Stat(r.State("host.sh"))
	r.Must(err)

	t.Log("a new fault shows by itself, with a button in place of a command")
	r.MustCLI("pause")
	window.shows("Pillion is paused.")
	if strings.Contains(window.text(), "pillion resume") {
		t.Error("it names a command")
	}
	window.click("Resume Pillion")
	window.drops("Pillion is paused.")
}

func TestPairingFromTheWindow(t *testing.T) {
	r := rig.Shared(t)
	free, err := net.Listen("tcp4", "127.0.0.1:0")
	r.Must(err)
	r.Must(free.Close())
	r.MustCLI("remote", "off", "--port", fmt.Sprint(free.Addr().(*net.TCPAddr).Port))
	window := openSettings(r, r.Browser, "pairing")
	window.click("WebSocket")
	window.click("Pair an agent")
	window.fill("Name", oddName)
	window.click("Make a code")
	window.shows("The code for "+oddName, "a private file")
	window.audit("pairing")
	window.click("General")
	window.click("Pairing")
	window.click("Copy the pairing code")
	window.await("!!window.clipboard")

	stub := r.Pillion("mcp", "--remote", free.Addr().String())
	stub.Env = append(stub.Env, "PILLION_PAIRING="+window.eval("window.clipboard").Text())
	s := r.Connect(stub, rig.NewProtocol, nil)
	s.OK("tabs_context_mcp", nil)
	window.shows("Connected")
	window.click("Revoke " + oddName)
	window.click("Revoke pairing")
	window.drops(oddName)
	s.Fails("tabs_context_mcp", nil, "revoked")
	window.click("WebSocket")
	window.awaitSwitch("WebSocket", false)
}

func TestSelftestFromTheWindow(t *testing.T) {
	r := rig.Shared(t)
	window := openSettings(r, r.Browser, "health")
	window.click("Run self-test")
	window.shows("The page got the file whole.", "start a notification service")
	window.audit("selftest")
}

func TestTheSelftestDoesNotBlameTheBrowserForARule(t *testing.T) {
	r := rig.Shared(t)
	r.MustCLI("guard", "actions", "ask")
	defer r.MustCLI("guard", "actions", "allow")
	if said := r.CLI("selftest").Stdout; !strings.Contains(said, "Your own settings stopped this check") {
		t.Errorf("it said:\n%s", said)
	}
}
