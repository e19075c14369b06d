package hub

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"pillion/bridge/internal/config"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const maxNameLength = 60

// Join admits a profile whose worker has introduced itself on peer.
func (h *Hub) Join(peer *wire.Peer, host wire.HostHello, profile wire.Profile) (*browser.Browser, error) {
	if profile.ID == "" || len(profile.ID) > 64 || profile.Run == "" {
		return nil, wire.Errorf(wire.CodeBadRequest, "A profile needs an id and a run. Reload the extension.")
	}
	if h.isCopy(host, profile) {
		profile.ID, profile.Tabs = strings.ToLower(rand.Text()[:16]), nil
	}
	h.Refresh()
	dedicated := h.isDedicated(host.DataDir)
	// The person made a Pillion profile to be the one that agents use. While commands need confirming, one must have been.
	takesLock := dedicated && (h.expectsProfile.Swap(false) || h.Settings.Get().Controls.Confirm != wire.ConfirmOn)
	// A full disk must not keep a browser out; a warning says that the settings are not saved.
	_ = h.Settings.Enforce(func(settings *config.Settings) { enrol(settings, host, profile, dedicated, takesLock) })
	h.mu.Lock()
	joined := h.links[profile.ID]
	if joined == nil {
		joined = &link{Browser: browser.New(h.changedSoon)}
		h.links[profile.ID] = joined
	}
	joined.Attach(peer, profile)
	h.checkBuild(joined)
	h.mu.Unlock()
	h.Apply()
	go h.attend(peer, joined)
	return joined.Browser, nil
}

// attend tidies up after sessions that ended while this browser was out of reach, and notes when it goes.
func (h *Hub) attend(peer *wire.Peer, joined *link) {
	h.reclaimTabs(joined.Browser)
	select {
	case <-time.After(redialGrace):
		h.orphanTabs(joined.Browser)
		<-peer.Done()
	case <-peer.Done():
	}
	h.mu.Lock()
	joined.lost = time.Now()
	h.mu.Unlock()
	h.Changed()
}

// isCopy spots a profile folder that was duplicated, id and all.
func (h *Hub) isCopy(host wire.HostHello, profile wire.Profile) bool {
	if known := h.Settings.Get().Profile(profile.ID); known != nil && known.DataDir != "" && host.DataDir != "" && known.DataDir != host.DataDir {
		return true
	}
	twin := h.Browser(profile.ID)
	if twin == nil || twin.Profile().Run == profile.Run {
		return false
	}
	// A restarted browser can arrive just before its old link is seen to close.
	select {
	case <-twin.Lost():
		return false
	case <-time.After(time.Second):
		return true
	}
}

// ExpectProfile lets the next new Pillion profile take the lock.
func (h *Hub) ExpectProfile() { h.expectsProfile.Store(true) }

func enrol(settings *config.Settings, host wire.HostHello, profile wire.Profile, dedicated, takesLock bool) {
	if known := settings.Profile(profile.ID); known != nil {
		known.DataDir = cmp.Or(host.DataDir, known.DataDir)
		return
	}
	brand := brandOf(host.Executable, profile.Brand)
	base := brand
	if dedicated {
		base = "Pillion profile"
	}
	name := base
	for n := 2; findProfile(settings, name) != nil; n++ {
		name = fmt.Sprintf("%s %d", base, n)
	}
	settings.Profiles = append(settings.Profiles, config.Profile{
		ID: profile.ID, Name: name, Brand: brand, DataDir: host.DataDir, Input: wire.InputTrusted,
	})
	if takesLock || settings.Lock.Holder == "" {
		settings.Lock.Holder = profile.ID
	}
}

// brandOf prefers the program's path, because some browsers tell pages that they are Chrome.
func brandOf(executable, reported string) string {
	for _, brand := range []string{"Vivaldi", "Arc", "Thorium", "Brave", "Opera"} {
		words := strings.FieldsFunc(strings.ToLower(executable), func(r rune) bool { return !unicode.IsLetter(r) })
		if slices.Contains(words[max(0, len(words)-3):], strings.ToLower(brand)) {
			return brand
		}
	}
	reported = strings.TrimPrefix(strings.TrimPrefix(reported, "Google "), "Microsoft ")
	if checkName(reported) != nil {
		return "Browser"
	}
	return reported
}

// Browser returns a profile that has connected since the tray started, or nil.
func (h *Hub) Browser(id string) *browser.Browser {
	h.mu.Lock()
	defer h.mu.Unlock()
	if link := h.links[id]; link != nil {
		return link.Browser
	}
	return nil
}

// Browsers returns the profiles that have connected since the tray started.
func (h *Hub) Browsers() []*browser.Browser {
	h.mu.Lock()
	defer h.mu.Unlock()
	var all []*browser.Browser
	for _, link := range h.links {
		all = append(all, link.Browser)
	}
	return all
}

func (h *Hub) online(id string) bool { return h.links[id] != nil && h.links[id].Online() }

func (h *Hub) describeBrowser(settings *config.Settings, profile config.Profile) wire.Browser {
	view := wire.Browser{
		ID: profile.ID, Name: profile.Name, Brand: profile.Brand, Input: profile.Input,
		Paused: profile.Paused, DataDir: profile.DataDir, Dedicated: h.isDedicated(profile.DataDir), State: wire.BrowserActive,
	}
	if h.online(profile.ID) {
		view.Build = h.links[profile.ID].Profile().Build
	}
	switch {
	case profile.Disabled:
		view.State = wire.BrowserDisabled
	case !h.online(profile.ID):
		view.State = wire.BrowserOffline
	case settings.Lock.On && settings.Lock.Holder != profile.ID:
		view.State = wire.BrowserStandby
	}
	return view
}

func findProfile(settings *config.Settings, choice string) *config.Profile {
	choice = strings.TrimSpace(choice)
	if profile := settings.Profile(choice); profile != nil {
		return profile
	}
	if at := slices.IndexFunc(settings.Profiles, func(p config.Profile) bool { return strings.EqualFold(p.Name, choice) }); at >= 0 {
		return &settings.Profiles[at]
	}
	return nil
}

func unknownBrowser(settings *config.Settings, choice string) error {
	var names []string
	for _, profile := range settings.Profiles {
		names = append(names, fmt.Sprintf("%q", profile.Name))
	}
	if names == nil {
		return wire.Errorf(wire.CodeNoBrowser, "There is no browser named %.80q: none has connected yet. Load the extension in one first (`pillion extension` prints its folder).", choice)
	}
	return wire.Errorf(wire.CodeNoBrowser, "There is no browser named %.80q. Choose one of %s.", choice, strings.Join(names, ", "))
}

func (h *Hub) updateProfile(choice string, change func(*config.Settings, *config.Profile) error) error {
	return h.Update(func(settings *config.Settings) error {
		profile := findProfile(settings, choice)
		if profile == nil {
			return unknownBrowser(settings, choice)
		}
		return change(settings, profile)
	})
}

// Use hands the lock to a profile. With the lock off, it makes that profile the default for new sessions.
func (h *Hub) Use(choice string) error {
	defer h.awaitStopped()
	var name string
	err := h.updateProfile(choice, func(settings *config.Settings, profile *config.Profile) error {
		if profile.Disabled {
			return wire.Errorf(wire.CodeBadRequest, "%q is disabled. Enable it in Settings first.", profile.Name)
		}
		settings.Lock.Holder, name = profile.ID, profile.Name
		return nil
	})
	if err == nil {
		h.Note("", "You handed the lock over to “"+name+"”")
	}
	return err
}

// SetLock turns the single-connection lock on or off.
func (h *Hub) SetLock(on bool) error {
	return h.Update(func(settings *config.Settings) error { settings.Lock.On = on; return nil })
}

// Edit renames, enables or disables a profile, or sets its input mode.
func (h *Hub) Edit(edit wire.BrowserEdit) error {
	return h.updateProfile(edit.Browser, func(settings *config.Settings, profile *config.Profile) error {
		if edit.Name != nil {
			name := strings.TrimSpace(*edit.Name)
			if err := checkName(name); err != nil {
				return err
			}
			if twin := findProfile(settings, name); twin != nil && twin != profile {
				return wire.Errorf(wire.CodeBadRequest, "Another browser is named %q. Choose a different name.", twin.Name)
			}
			profile.Name = name
		}
		if edit.Enabled != nil {
			profile.Disabled = !*edit.Enabled
		}
		if edit.Input != nil {
			if *edit.Input != wire.InputTrusted && *edit.Input != wire.InputQuiet {
				return wire.Errorf(wire.CodeBadRequest, "The input mode is trusted or quiet, not %.40q.", *edit.Input)
			}
			profile.Input = *edit.Input
		}
		return nil
	})
}

func checkName(name string) error {
	if name == "" || len([]rune(name)) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		return wire.Errorf(wire.CodeBadRequest, "A browser's name is one line of 1 to %d characters.", maxNameLength)
	}
	return nil
}
