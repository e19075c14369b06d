package selftest

const (
	quietMode   = "To do without real input, choose Quiet input for this profile, in Settings > Browsers."
	reportIt    = "If this lasts, attach the file from `pillion doctor --report FILE` to a bug report."
	ownRules    = "Your own settings stopped this check, not the browser. For the test, resume Pillion, and allow the site 127.0.0.1 and actions: pillion guard actions allow."
	debuggerUse = "Run pillion doctor: a policy or another extension may bar the debugger. "
)

// fixFor names the fix for a check that failed on a system, or the setting that avoids the fault.
func fixFor(link, system string) string {
	switch link {
	case "page":
		return "Run pillion doctor."
	case "window":
		if system == "linux" {
			return "Tell your window manager not to focus windows titled Pillion (pillion doctor has sway's line), and restart the browser. Until then, Pillion makes its window only once."
		}
		return "Choose Show Pillion's window in the tray menu once, and leave it open behind your own, with a tab in it."
	case "click", "keys":
		return debuggerUse + quietMode
	case "click_focus", "chords", "select":
		return quietMode + " " + reportIt
	case "frames", "screenshot":
		if system == "linux" {
			return debuggerUse + "Or leave Pillion's window open behind your own: Show Pillion's window, in the tray menu."
		}
		return debuggerUse + "Or leave a corner of Pillion's window in view, or start the browser with --disable-backgrounding-occluded-windows."
	case "upload":
		return "Check that Pillion's folder can be written, and that no policy or extension of the browser's blocks uploads. " + reportIt
	case "download":
		return `In the browser's settings, under Downloads, turn off "Ask where to save each file", and choose a folder that Pillion may read.`
	case "notification":
		return "Requests still show in the tray menu and the toolbar popup. For notifications, " + allowNotices(system)
	}
	return ""
}

func allowNotices(system string) string {
	switch system {
	case "darwin":
		return "allow your browser's in System Settings > Notifications, and turn Focus off."
	case "windows":
		return "allow your browser's in Settings > System > Notifications, and turn Do not disturb off."
	}
	return "start a notification service, such as dunst or mako, and turn Do not disturb off."
}
