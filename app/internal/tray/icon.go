//go:build !darwin || cgo

package tray

import (
	"context"
	"embed"
	"log/slog"
	"runtime"
	"sync/atomic"

	"fyne.io/systray"

	"pillion/app/internal/desktop"
	"pillion/bridge/wire"
)

//go:embed icons
var icons embed.FS

// showIcon must run on the main goroutine. It calls ready with a function that redraws the icon and its menu,
// and returns when ctx ends.
func showIcon(ctx context.Context, ready func(draw func(wire.Status, []entry))) error {
	if err := desktop.CheckTray(); err != nil {
		return err
	}
	icon := &icon{}
	if runtime.GOOS == "linux" {
		// Unlike Run, this returns once the icon is on the bus; what is set before then can be lost.
		start, _ := systray.RunWithExternalLoop(nil, nil)
		systray.SetTitle("Pillion")
		systray.SetIcon(iconFile("ready.png"))
		start()
		ready(icon.draw)
		<-ctx.Done()
		return nil
	}
	systray.Run(func() {
		context.AfterFunc(ctx, systray.Quit)
		ready(icon.draw)
	}, nil)
	return nil
}

type icon struct {
	status wire.Status
	slots  []*slot
}

// slot is a menu item that is reused, never removed: an open menu does not flicker, and no click is lost.
type slot struct {
	item     *systray.MenuItem
	shown    entry
	click    atomic.Pointer[func()]
	children []*slot
}

func (i *icon) draw(status wire.Status, entries []entry) {
	// The library panics when the bus has gone, and the bridge must outlive its icon.
	defer func() {
		if fault := recover(); fault != nil {
			slog.Warn("cannot draw the tray icon", "cause", fault)
		}
	}()
	if status.Kind != i.status.Kind {
		format := ".png"
		if runtime.GOOS == "windows" {
			format = ".ico"
		}
		systray.SetTemplateIcon(iconFile(string(status.Kind)+"-template.png"), iconFile(string(status.Kind)+format))
	}
	if status.Title != i.status.Title {
		systray.SetTooltip("Pillion: " + status.Title)
	}
	i.status = status
	i.slots = fill(nil, i.slots, entries)
}

func iconFile(name string) []byte {
	content, err := icons.ReadFile("icons/" + name)
	if err != nil {
		panic(err)
	}
	return content
}

func fill(parent *systray.MenuItem, slots []*slot, entries []entry) []*slot {
	for n := range max(len(slots), len(entries)) {
		next := entry{hidden: true}
		if n < len(entries) {
			next = entries[n]
		}
		if n == len(slots) {
			slots = append(slots, newSlot(parent, next))
		}
		if !next.separator {
			slots[n].show(next)
		}
	}
	return slots
}

func newSlot(parent *systray.MenuItem, kind entry) *slot {
	s := &slot{shown: entry{click: func() {}}}
	switch {
	case kind.separator:
		systray.AddSeparator()
		return s
	case parent == nil:
		s.item = systray.AddMenuItem("", "")
	case kind.checkable:
		s.item = parent.AddSubMenuItemCheckbox("", "", false)
	default:
		s.item = parent.AddSubMenuItem("", "")
	}
	go func() {
		for range s.item.ClickedCh {
			if click := s.click.Load(); click != nil && *click != nil {
				go (*click)()
			}
		}
	}()
	return s
}

func (s *slot) show(next entry) {
	s.click.Store(&next.click)
	was := s.shown
	if next.hidden {
		// On Windows, any other change would bring the item back.
		if !was.hidden {
			s.item.Hide()
		}
		s.shown.hidden = true
		return
	}
	s.shown = next
	toggle(was.hidden, false, s.item.Hide, s.item.Show)
	if next.label != was.label {
		s.item.SetTitle(menuText(runtime.GOOS, next.label))
	}
	toggle(was.enabled(), next.enabled(), s.item.Enable, s.item.Disable)
	toggle(was.checked, next.checked, s.item.Check, s.item.Uncheck)
	s.children = fill(s.item, s.children, next.children)
}

func toggle(was, now bool, on, off func()) {
	if now && !was {
		on()
	} else if was && !now {
		off()
	}
}
