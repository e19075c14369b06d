package idle

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
)

// Time fails on a Wayland desktop other than GNOME, where the X server sees only some of the keys.
func Time() (time.Duration, error) {
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		return fromGNOME()
	}
	return fromX11()
}

func fromX11() (time.Duration, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	if err := screensaver.Init(conn); err != nil {
		return 0, err
	}
	info, err := screensaver.QueryInfo(conn, xproto.Drawable(xproto.Setup(conn).DefaultScreen(conn).Root)).Reply()
	if err != nil {
		return 0, err
	}
	return time.Duration(info.MsSinceUserInput) * time.Millisecond, nil
}

func fromGNOME() (time.Duration, error) {
	// Without an address, the library would launch a bus of its own.
	if os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" {
		return 0, errors.New("there is no session bus")
	}
	bus, err := dbus.SessionBus()
	if err != nil {
		return 0, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	var milliseconds uint64
	err = bus.Object("org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core").
		CallWithContext(ctx, "org.gnome.Mutter.IdleMonitor.GetIdletime", dbus.FlagNoAutoStart).Store(&milliseconds)
	return time.Duration(milliseconds) * time.Millisecond, err
}
