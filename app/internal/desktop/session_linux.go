package desktop

import (
	"context"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	busVariable = "DBUS_SESSION_BUS_ADDRESS"
	busTimeout  = 2 * time.Second
)

var sessionVariables = []string{
	busVariable, "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP", "XDG_SESSION_TYPE",
}

// Join fills in the desktop's variables, which many MCP clients strip from the programs that they start.
// It asks the programs that started this one, then the login session.
func Join() {
	for pid := os.Getppid(); pid > 1 && (!HasDisplay() || os.Getenv(busVariable) == ""); pid = parentOf(pid) {
		environ, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		if err != nil || !adopt(strings.Split(string(environ), "\x00")) {
			break
		}
	}
	// With another HOME, this is a sandbox or a test, and the login session is not its desktop.
	if account, err := user.Current(); err != nil || account.HomeDir != os.Getenv("HOME") {
		return
	}
	socket := fmt.Sprintf("/run/user/%d/bus", os.Getuid())
	if _, err := os.Stat(socket); err == nil {
		setIfAbsent(busVariable, "unix:path="+socket)
	}
	if !HasDisplay() {
		adopt(loginEnvironment())
	}
}

// adopt takes the missing session variables from an environment, unless it belongs to another home.
func adopt(environ []string) bool {
	values := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		values[name] = value
	}
	if values["HOME"] != os.Getenv("HOME") {
		return false
	}
	for _, name := range sessionVariables {
		setIfAbsent(name, values[name])
	}
	return true
}

func setIfAbsent(name, value string) {
	if os.Getenv(name) == "" && value != "" {
		_ = os.Setenv(name, value) // Only a malformed name fails.
	}
}

func parentOf(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "\nPPid:\t")
	number, _, _ := strings.Cut(rest, "\n")
	parent, _ := strconv.Atoi(number) // Zero ends the walk.
	return parent
}

// loginEnvironment is what the desktop has told systemd, or nothing.
func loginEnvironment() (environ []string) {
	bus, err := sessionBus()
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), busTimeout)
	defer cancel()
	_ = bus.Object("org.freedesktop.systemd1", "/org/freedesktop/systemd1").CallWithContext(ctx,
		"org.freedesktop.DBus.Properties.Get", dbus.FlagNoAutoStart, "org.freedesktop.systemd1.Manager", "Environment").Store(&environ)
	return environ
}

// sessionBus never lets the library guess an address or launch a bus of its own.
func sessionBus() (*dbus.Conn, error) {
	if os.Getenv(busVariable) == "" {
		return nil, fmt.Errorf("%s is not set", busVariable)
	}
	return dbus.SessionBus()
}

// HasDisplay reports whether a window can be opened.
func HasDisplay() bool { return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" }

// CheckTray says why there can be no tray icon. A missing tray host is no obstacle: one may start later.
func CheckTray() error {
	_, err := sessionBus()
	return err
}

// FollowDarkMode must run before GTK starts. GTK 3 does not read the desktop's dark setting, only its theme's name.
func FollowDarkMode() {
	bus, err := sessionBus()
	if err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), busTimeout)
	defer cancel()
	const prefersDark = 1
	var scheme uint32
	err = bus.Object("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop").CallWithContext(ctx,
		"org.freedesktop.portal.Settings.Read", 0, "org.freedesktop.appearance", "color-scheme").Store(&scheme)
	if err == nil && scheme == prefersDark {
		setIfAbsent("GTK_THEME", "Adwaita:dark")
	}
}
