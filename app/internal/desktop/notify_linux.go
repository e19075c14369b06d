package desktop

import (
	"context"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

const notifications = "org.freedesktop.Notifications"

var markup = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// Notify shows a notification, and withdraws it when ctx ends. It returns then, or when the person dismisses it.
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
	defer bus.RemoveMatchSignal(match...) //nolint:errcheck // It fails only once the bus has gone.
	signals := make(chan *dbus.Signal, 8)
	bus.Signal(signals)
	defer bus.RemoveSignal(signals)

	var id uint32
	const desktopsTimeout = int32(-1)
	if err := server.CallWithContext(brief, notifications+".Notify", 0, "Pillion", uint32(0), "pillion", note.Title, note.Body,
		[]string{"default", "Show"}, map[string]dbus.Variant{}, desktopsTimeout).Store(&id); err != nil {
		return err
	}
	for {
		select {
		case <-ctx.Done():
			return server.Call(notifications+".CloseNotification", dbus.FlagNoReplyExpected, id).Err
		case signal, open := <-signals:
			switch {
			case !open:
				return dbus.ErrClosed
			case len(signal.Body) == 0 || signal.Body[0] != id:
			case signal.Name == notifications+".NotificationClosed":
				return nil
			case signal.Name == notifications+".ActionInvoked" && note.Clicked != nil:
				note.Clicked()
			}
		}
	}
}
