//go:build long

package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"pillion/eval/internal/rig"
)

func TestLongTwoProfiles(t *testing.T) {
	r := rig.Start(t)
	holder := r.Status().Browsers[0]
	first, second := r.Browser, r.Launch(rig.BrowserOptions{Name: "second"})
	other := holder
	for _, browser := range r.AwaitBrowsers("active", "standby").Browsers {
		if browser.State == "standby" {
			other = browser
		}
	}
	if other.ID == holder.ID || other.Name == holder.Name {
		t.Fatalf("the first profile should keep the lock, and the second get a name of its own: %+v, %+v", holder, other)
	}
	opensIn := func(s *rig.Session, want *rig.Browser) {
		r.T().Helper()
		url := r.Site.Page(counterPage).URL
		tab := s.Open(url)
		s.OK("act", press(tab), "Pressed 1")
		if want.TabAt(url) != tab {
			r.T().Fatalf("the page did not open in the profile %s", want.Dir)
		}
	}
	create := args{}

	t.Run("the second is in standby", func(t *testing.T) {
		r.Use(t)
		s := r.Session()
		opensIn(s, first)
		s.Fails("select_browser", args{"deviceId": other.ID}, "standby", "Use this profile")
		r.Session("--browser", other.Name).Fails("tabs_create_mcp", create, "standby", holder.Name)
		opensIn(s, first)
	})

	t.Run("with the lock off both serve", func(t *testing.T) {
		r.Use(t)
		r.MustCLI("lock", "off")
		r.AwaitBrowsers("active", "active")
		chooser, bystander := r.Session(), r.Session()
		opensIn(bystander, first)
		chooser.OK("select_browser", args{"deviceId": other.Name})
		opensIn(chooser, second)
		opensIn(bystander, first)

		var listed []struct {
			DeviceID, Name, OSPlatform, State string
			IsLocal, InUse                    bool
		}
		reply := chooser.OK("list_connected_browsers", args{})
		r.Must(json.NewDecoder(strings.NewReader(reply.Text)).Decode(&listed))
		for _, browser := range listed {
			if len(listed) != 2 || browser.InUse != (browser.DeviceID == other.ID) || !browser.IsLocal || browser.OSPlatform == "" || browser.State != "active" {
				t.Errorf("wrong list:\n%s", reply)
			}
		}

		opensIn(r.Session("--browser", other.Name), second)
		stub := r.Pillion("mcp")
		stub.Env = append(stub.Env, "PILLION_BROWSER="+other.Name)
		opensIn(r.Connect(stub, rig.NewProtocol, nil), second)
		url := r.Site.Page(counterPage).URL
		r.Session("--tools", "compact").OK("open", args{"url": url, "browser": other.Name})
		if second.TabAt(url) == 0 {
			t.Error("the compact set's browser argument was ignored")
		}
		chooser.Fails("select_browser", args{"deviceId": "No such browser"}, holder.Name)
	})

	t.Run("only the person hands over", func(t *testing.T) {
		r.Use(t)
		r.MustCLI("lock", "on")
		s := r.Session()
		opensIn(s, first)
		first.Quit()
		r.AwaitBrowsers("offline", "standby")
		r.Kill(rig.Tray)
		r.AwaitBrowsers("offline", "standby")
		fresh := r.Session().Go("tabs_create_mcp", create)
		s.Fails("tabs_create_mcp", create, "offline", "Use this profile")
		r.Expect(fresh(), true, "offline", "Use this profile")

		r.MustCLI("use", other.Name)
		r.AwaitBrowsers("offline", "active")
		s.Fails("tabs_create_mcp", create, "handed")
		opensIn(s, second)
	})
}
