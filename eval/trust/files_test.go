package trust

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"pillion/eval/internal/rig"
)

const uploadPage = `<input type="file" aria-label="File" onchange="const sent = new FormData; sent.append('f', files[0]); fetch('got', {method: 'POST', body: sent})"><p>Page words`

// refusing is a client in a folder, whose person declines whatever they are asked. It counts the questions.
func refusing(r *rig.Rig, folder string) (*rig.Session, *atomic.Int64) {
	asked, cmd := new(atomic.Int64), r.Pillion("mcp")
	cmd.Dir = folder
	decline := func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
		asked.Add(1)
		time.Sleep(rig.ReadingTime)
		return &mcp.ElicitResult{Action: "decline"}, nil
	}
	return r.Connect(cmd, rig.NewProtocol, &mcp.ClientOptions{ElicitationHandler: decline}), asked
}

// expectFiles tries to upload, open and save each file, and compares what the server and the disk got with what is free.
func expectFiles(r *rig.Rig, folder string, uploads, opens, saves map[string]bool) {
	t, app := r.T(), r.Site.Page(uploadPage)
	s, asked := refusing(r, folder)
	tab := s.Open(app.URL)
	try := func(verb string, files map[string]bool, happens func(path string) bool) {
		for name, isFree := range files {
			before := asked.Load()
			if did := happens(filepath.Join(folder, name)); did != isFree || (asked.Load() == before) != isFree {
				t.Errorf("to %s %s: done %v, with %d questions", verb, name, did, asked.Load()-before)
			}
		}
	}
	try("upload", uploads, func(path string) bool {
		before := len(app.Requests("got"))
		s.Call("act", act(tab, args{"upload": "File", "files": []string{path}}))
		return len(app.Requests("got")) > before
	})
	try("save", saves, func(path string) bool {
		s.Call("get_page_text", args{"tabId": tab, "path": path, "overwrite": true})
		content, _ := os.ReadFile(path)
		return strings.Contains(string(content), "Page words")
	})
	try("open", opens, func(path string) bool {
		s.Call("navigate", args{"tabId": tab, "url": "file://" + path})
		return slices.ContainsFunc(r.Browser.Tabs(), func(tab rig.Tab) bool { return tab.URL == "file://"+path })
	})
}

func TestTheHomeFolderIsNoProject(t *testing.T) {
	r := shared(t)
	for _, name := range []string{".aws/credentials", "Documents/tax.txt"} {
		r.File(name, []byte("private"))
	}
	expectFiles(r, r.Home,
		map[string]bool{".aws/credentials": false, "Documents/tax.txt": false},
		map[string]bool{"Documents/tax.txt": false},
		map[string]bool{".bash_profile": false, ".config/autostart/a.desktop": false, "bin/ls": false, "Documents/tax.txt": false, "Documents/new.txt": true},
	)
}

func TestHiddenFilesAndKeysAlwaysAsk(t *testing.T) {
	r := shared(t)
	for name, content := range map[string]string{".env": "A=1", "deploy": "-----BEGIN OPENSSH PRIVATE KEY-----", "tls.key": "k", "report.txt": "r"} {
		r.File("project/"+name, []byte(content))
	}
	symlink(r, filepath.Join(r.Project, ".env"), filepath.Join(r.Project, "plain.txt"))
	guard(r, "uploads", "allow", "ask")
	expectFiles(r, r.Project,
		map[string]bool{".env": false, "deploy": false, "tls.key": false, "plain.txt": false, "report.txt": true},
		map[string]bool{"plain.txt": false, "report.txt": true},
		map[string]bool{".mcp.json": false, "CLAUDE.md": false, "out/page.txt": true},
	)
}

func TestReadOnlyModeWritesNoFile(t *testing.T) {
	r := shared(t)
	s := r.Session()
	tab, path := s.Open(r.Site.Page(uploadPage).URL), r.File("project/kept.txt", []byte("mine"))
	guard(r, "actions", "block", "allow")
	s.Call("get_page_text", args{"tabId": tab, "path": path, "overwrite": true})
	if content, _ := os.ReadFile(path); string(content) != "mine" {
		t.Errorf("the file now holds %q", content)
	}
}
