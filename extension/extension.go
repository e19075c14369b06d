// Package extension embeds the built browser extension.
package extension

import (
	"embed"
	"io/fs"
	"strings"
)

//go:generate go run ./internal/generate

const (
	// ID follows from the key in the manifest.
	ID = "njonbdkeilkecgglekkkbnodakcaejok"
	// HostName is the native-messaging host that the extension connects to.
	HostName = "app.pillion.host"
)

// Origins may reach the tray. A store gives the extension an ID of its own, which belongs here too.
var Origins = []string{"chrome-extension://" + ID + "/"}

//go:embed dist
var dist embed.FS

// Files is the unpacked extension, with manifest.json at its root.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err)
	}
	return files
}

// Build is a digest of the embedded files. A running extension reports the same value in its hello.
func Build() string {
	build, err := dist.ReadFile("dist/build.txt")
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(build))
}
