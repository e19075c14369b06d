package installer

// product is one row of the browser table. Chrome's locations are always written, since several browsers read them.
type product struct {
	id, name string
	// ignoresLoadExtension is set where the --load-extension flag does nothing.
	ignoresLoadExtension bool
	// ignoresHostInDataDir is set where a host counts only in the usual data folder, whatever --user-data-dir says.
	ignoresHostInDataDir bool
	mac                  macPlaces
	linux                linuxPlaces
	windows              windowsPlaces
}

// macPlaces has data under ~/Library/Application Support.
type macPlaces struct{ data, app, bundleID string }

// linuxPlaces has data under $XDG_CONFIG_HOME.
type linuxPlaces struct {
	data                    string
	commands                []string
	policies, snap, flatpak string
}

// windowsPlaces has data under %LOCALAPPDATA% (%APPDATA% if roaming), and keys under Software.
type windowsPlaces struct {
	data, program, key, policies string
	roaming                      bool
}

var products = []product{
	{
		id: "chrome", name: "Chrome", ignoresLoadExtension: true,
		mac:     macPlaces{"Google/Chrome", "Google Chrome", "com.google.Chrome"},
		linux:   linuxPlaces{"google-chrome", []string{"google-chrome", "google-chrome-stable"}, "/etc/opt/chrome/policies", "", "com.google.Chrome"},
		windows: windowsPlaces{data: "Google/Chrome/User Data", program: "Google/Chrome/Application/chrome.exe", key: `Google\Chrome`, policies: `Google\Chrome`},
	},
	{
		id: "edge", name: "Edge",
		mac:     macPlaces{"Microsoft Edge", "Microsoft Edge", "com.microsoft.Edge"},
		linux:   linuxPlaces{"microsoft-edge", []string{"microsoft-edge", "microsoft-edge-stable"}, "/etc/opt/edge/policies", "", "com.microsoft.Edge"},
		windows: windowsPlaces{data: "Microsoft/Edge/User Data", program: "Microsoft/Edge/Application/msedge.exe", key: `Microsoft\Edge`, policies: `Microsoft\Edge`},
	},
	{
		id: "brave", name: "Brave", ignoresHostInDataDir: true,
		mac:     macPlaces{"BraveSoftware/Brave-Browser", "Brave Browser", "com.brave.Browser"},
		linux:   linuxPlaces{"BraveSoftware/Brave-Browser", []string{"brave-browser", "brave"}, "/etc/brave/policies", "brave/current/.config/BraveSoftware/Brave-Browser", "com.brave.Browser"},
		windows: windowsPlaces{data: "BraveSoftware/Brave-Browser/User Data", program: "BraveSoftware/Brave-Browser/Application/brave.exe", key: `Google\Chrome`, policies: `BraveSoftware\Brave`},
	},
	{
		id: "arc", name: "Arc",
		mac:     macPlaces{"Arc/User Data", "Arc", "company.thebrowser.Browser"},
		windows: windowsPlaces{data: "Packages/TheBrowserCompany.Arc_ttt1ap7aakyb4/LocalCache/Local/Arc/User Data", program: "Microsoft/WindowsApps/Arc.exe", key: `ArcBrowser\Arc`},
	},
	{
		id: "opera", name: "Opera",
		mac:     macPlaces{"com.operasoftware.Opera", "Opera", "com.operasoftware.Opera"},
		linux:   linuxPlaces{"opera", []string{"opera"}, "", "opera/current/.config/opera", "com.opera.Opera"},
		windows: windowsPlaces{data: "Opera Software/Opera Stable", roaming: true, program: "Programs/Opera/opera.exe", key: "Opera Software"},
	},
	{
		id: "vivaldi", name: "Vivaldi",
		mac:     macPlaces{"Vivaldi", "Vivaldi", "com.vivaldi.Vivaldi"},
		linux:   linuxPlaces{"vivaldi", []string{"vivaldi", "vivaldi-stable"}, "", "vivaldi/current/.config/vivaldi", "com.vivaldi.Vivaldi"},
		windows: windowsPlaces{data: "Vivaldi/User Data", program: "Vivaldi/Application/vivaldi.exe", key: `Google\Chrome`, policies: "Vivaldi"},
	},
	{
		id: "chromium", name: "Chromium",
		mac:     macPlaces{"Chromium", "Chromium", "org.chromium.Chromium"},
		linux:   linuxPlaces{"chromium", []string{"chromium", "chromium-browser"}, "/etc/chromium/policies", "chromium/common/chromium", "org.chromium.Chromium"},
		windows: windowsPlaces{data: "Chromium/User Data", program: "Chromium/Application/chrome.exe", key: "Chromium", policies: "Chromium"},
	},
	{
		id: "thorium", name: "Thorium",
		mac:     macPlaces{"Thorium", "Thorium", "org.chromium.Thorium"},
		linux:   linuxPlaces{data: "thorium", commands: []string{"thorium-browser", "thorium"}},
		windows: windowsPlaces{data: "Thorium/User Data", program: "Thorium/Application/thorium.exe", key: "Thorium"},
	},
	{
		id: "chrome-beta", name: "Chrome Beta", ignoresLoadExtension: true,
		mac:     macPlaces{"Google/Chrome Beta", "Google Chrome Beta", "com.google.Chrome.beta"},
		linux:   linuxPlaces{data: "google-chrome-beta", commands: []string{"google-chrome-beta"}, policies: "/etc/opt/chrome/policies"},
		windows: windowsPlaces{data: "Google/Chrome Beta/User Data", program: "Google/Chrome Beta/Application/chrome.exe", key: `Google\Chrome`, policies: `Google\Chrome`},
	},
	{
		id: "chrome-dev", name: "Chrome Dev", ignoresLoadExtension: true,
		mac:     macPlaces{"Google/Chrome Dev", "Google Chrome Dev", "com.google.Chrome.dev"},
		linux:   linuxPlaces{data: "google-chrome-unstable", commands: []string{"google-chrome-unstable"}, policies: "/etc/opt/chrome/policies"},
		windows: windowsPlaces{data: "Google/Chrome Dev/User Data", program: "Google/Chrome Dev/Application/chrome.exe", key: `Google\Chrome`, policies: `Google\Chrome`},
	},
	{
		id: "chrome-canary", name: "Chrome Canary", ignoresLoadExtension: true,
		mac:     macPlaces{"Google/Chrome Canary", "Google Chrome Canary", "com.google.Chrome.canary"},
		linux:   linuxPlaces{data: "google-chrome-canary", commands: []string{"google-chrome-canary"}, policies: "/etc/opt/chrome/policies"},
		windows: windowsPlaces{data: "Google/Chrome SxS/User Data", program: "Google/Chrome SxS/Application/chrome.exe", key: `Google\Chrome`, policies: `Google\Chrome`},
	},
}
