package desktop

import (
	"context"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

const notifications = "org.freedesktop.Notifications"

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Notify shows a notification, and withdraws it when ctx ends.
func Notify(ctx context.Context, note Notification) error {
	bus, err := sessionBus()
	if err != nil {
		return err
	}
	server := bus.Object(notifications, "/org/freedesktop/Notifications")
	// Not tied to ctx: a notification that was sent must yield its id, or it could never be withdrawn.
	brief, cancel := context.WithTimeout(context.Background(), 5*busTimeout)
	defer cancel()
	var abilities []string
	if err := server.CallWithContext(brief, notifications+".GetCapabilities", 0).Store(&abilities); err != nil {
		return err
	}
	if slices.Contains(abilities, "body-markup") {
		note.Body = markup.Replace(note.Body)
	}
	match := []dbus.MatchOption{dbus.WithMatchSender(notifications), dbus.WithMatchInterface(notifications)}
	if err := bus.AddMatchSignal(match...); err != nil {
		return err
	}
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	stopListening := func() {
		bus.RemoveSignal(signals)
		_ = bus.RemoveMatchSignal(match...) // It fails only once the bus has gone.
	}

	var id uint32
	const desktopsTimeout = int32(-1)
	if err := server.CallWithContext(brief, notifications+".Notify", 0, "Pillion", uint32(0), "pillion", note.Title, note.Body,
		[]string{"default", "Show"}, map[string]dbus.Variant{}, desktopsTimeout).Store(&id); err != nil {
		stopListening()
		return err
	}
	go func() {
		defer stopListening()
		for {
			select {
			case <-ctx.Done():
				server.Call(notifications+".CloseNotification", dbus.FlagNoReplyExpected, id)
				return
			case signal, open := <-signals:
				switch {
				case !open:
					return
				case len(signal.Body) == 0 || signal.Body[0] != id:
				case signal.Name == notifications+".NotificationClosed":
					return
				case signal.Name == notifications+".ActionInvoked" && note.Clicked != nil:
					note.Clicked()
				}
			}
		}
	}()
	return nil
}
