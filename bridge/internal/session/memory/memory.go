// Package memory is what Pillion remembers for a session between its calls. None of it reaches the disk.
package memory

import (
	"maps"
	"slices"
	"sync"
	"time"

	"pillion/bridge/internal/capture/gifs"
	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/secret/carried"
	"pillion/bridge/internal/secret/typed"
	"pillion/bridge/internal/tab/browser"
)

// Memory belongs to one session. Its zero value is ready.
type Memory struct {
	// Secrets are the values that the session's replies must not show.
	Secrets secret.Known
	Grants  Grants
	// Typed are the values that its history must not hold.
	Typed typed.Values
	// Carried stands for what it has read, site by site.
	Carried   carried.Memory
	TabsInUse TabsInUse
	Shortcuts Shortcuts

	mu          sync.Mutex
	roots       []string
	screenshots []screenshot
	recordings  map[*browser.Tab]*Recording
	notices     []string
	context     Context
	saved       map[string]time.Time
	// missed is not nil once an unattended session has needed the person.
	missed []Grant
}

// Roots are the client's folders, as it last gave them.
func (m *Memory) Roots() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.roots
}

// SetRoots replaces them.
func (m *Memory) SetRoots(roots []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.roots = roots
}

// A session can still upload its last KeptScreenshots, as far as they fit in keptBytes.
const (
	KeptScreenshots = 20
	keptBytes       = 3_000_000
)

type screenshot struct {
	id   string
	data []byte
}

// KeepScreenshot adds one, and forgets the oldest that no longer fit.
func (m *Memory) KeepScreenshot(id string, data []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := append(m.screenshots, screenshot{id, data})
	first, size := len(all)-1, len(data)
	for first > 0 && len(all)-first < KeptScreenshots && size+len(all[first-1].data) <= keptBytes {
		first--
		size += len(all[first].data)
	}
	m.screenshots = slices.Delete(all, 0, first)
}

// Screenshot returns one as JPEG, or nil.
func (m *Memory) Screenshot(id string) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	if at := slices.IndexFunc(m.screenshots, func(s screenshot) bool { return s.id == id }); at >= 0 {
		return m.screenshots[at].data
	}
	return nil
}

// Recording is the frames of a GIF. Only the holder of its tab's lease may use it.
type Recording struct {
	On      bool
	Frames  []gifs.Frame
	Skipped int
}

// Recording returns a tab's recording, or nil.
func (m *Memory) Recording(tab *browser.Tab) *Recording {
	m.mu.Lock()
	defer m.mu.Unlock()
	maps.DeleteFunc(m.recordings, func(tab *browser.Tab, _ *Recording) bool { return tab.State().Gone })
	return m.recordings[tab]
}

// SetRecording replaces a tab's recording.
func (m *Memory) SetRecording(tab *browser.Tab, recording *Recording) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.recordings == nil {
		m.recordings = map[*browser.Tab]*Recording{}
	}
	m.recordings[tab] = recording
}

// Context is what a reply says of the session's tabs.
type Context struct {
	Used int
	Tabs string
}

// TellContext notes what a reply says, and returns what the one before it said.
func (m *Memory) TellContext(now Context) (was Context) {
	m.mu.Lock()
	defer m.mu.Unlock()
	was, m.context = m.context, now
	return was
}

const maxNotices = 5

// AddNotice keeps a line for the session's next reply.
func (m *Memory) AddNotice(line string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.notices = append(m.notices[max(0, len(m.notices)+1-maxNotices):], line)
}

// TakeNotices returns those lines, once.
func (m *Memory) TakeNotices() (lines []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	lines, m.notices = m.notices, nil
	return lines
}

// NoteSaved remembers a file that the session wrote, and when that was by the file's own clock.
func (m *Memory) NoteSaved(path string, modified time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.saved == nil {
		m.saved = map[string]time.Time{}
	}
	m.saved[path] = modified
}

// HasSaved reports whether a file is as the session wrote it.
func (m *Memory) HasSaved(path string, modified time.Time) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.saved[path].Equal(modified)
}

// MissPerson notes that the session needed the person, for these grants or for something else, and could not wait.
func (m *Memory) MissPerson(wanted ...Grant) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.missed = append(append([]Grant{}, m.missed...), wanted...)
}

// MissedPerson reports whether it has.
func (m *Memory) MissedPerson() (wanted []Grant, hasMissed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.missed, m.missed != nil
}
