package server

import (
	"encoding/json"
	"os"
	"testing"

	"pillion/bridge/client"
	"pillion/bridge/home"
	"pillion/bridge/internal/socket"
	"pillion/bridge/wire"
	"pillion/extension"
)

func TestAPopupHasFewMethodsAndOnlyItsOwnProfile(t *testing.T) {
	folder, err := os.MkdirTemp("", "pillion") // t.TempDir is too long for a socket's path.
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(folder)
	bridge, err := Start(home.Dir(folder), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer bridge.Close()
	var popup *wire.Peer
	for _, id := range []string{"first", "second"} {
		conn, err := socket.Dial(home.Dir(folder))
		if err == nil {
			popup, err = client.Greet(t.Context(), conn, wire.Hello{Role: wire.RoleHost}, nil)
		}
		if err == nil {
			_, err = wire.Join.Call(t.Context(), popup, wire.Profile{Protocol: wire.Protocol, ID: id, Run: id, Brand: "Chrome", Build: extension.Build()})
		}
		if err != nil {
			t.Fatal(err)
		}
	}

	for _, method := range []string{
		string(wire.Quit), string(wire.SetLock), string(wire.EndSession), string(wire.GetThumbnail), string(wire.SaveShortcut), string(wire.ForgetBrowser),
	} {
		if _, err := wire.Method[wire.None, json.RawMessage](method).Call(t.Context(), popup, wire.None{}); wire.CodeOf(err) != wire.CodeUnknownMethod {
			t.Errorf("%s should be refused, but gave %v", method, err)
		}
	}
	if _, err := wire.EditBrowser.Call(t.Context(), popup, wire.BrowserEdit{Browser: "first", Name: new("Mine"), Enabled: new(false)}); err != nil {
		t.Fatal(err)
	}
	if got := bridge.hub.State().Browsers; got[0].Name != "Chrome" || got[1].Name != "Mine" || got[1].State != wire.BrowserStandby {
		t.Errorf("only its own name should have changed: %+v", got)
	}
}
