package tools

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
)

// runLog is what one run of a shortcut has done, in all its tabs. A call that runs none has nil.
type runLog struct {
	// beforeSending, if set, comes before each step that may change a site.
	beforeSending func() error

	mu sync.Mutex
	// mayHaveLanded is set once such a step has been sent.
	mayHaveLanded bool
	files         []string
	// paths has the file that each path stands for in this run.
	paths map[string]string
	// stopped says where and why it stopped, in words for the person, and plainly does with no value in it.
	stopped, plainly, output string
	warnings                 []string
}

func (r *runLog) before(d *action.Driver, step action.Step) error {
	// A field may save itself as it changes.
	if row := steps.Of(d.Verb(step)); r != nil && r.beforeSending != nil && !row.Passive && !row.Navigates() {
		return r.beforeSending()
	}
	return nil
}

func (r *runLog) after(step outcome.Outcome) {
	if r == nil || step.Delivery == browser.NotSent || step.Verb == "sign_in" {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	commits := steps.Of(step.Verb).Commits && !step.Trace.Invalid || step.Verb == "script"
	r.mayHaveLanded = r.mayHaveLanded || commits || step.Trace.Posted
}

func (r *runLog) addFile(path string) {
	if r == nil || path == "" {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !slices.Contains(r.files, path) {
		r.files = append(r.files, path)
	}
}

// fileFor gives the file that a path stands for. An earlier run's is kept, and this one's gets a number,
// unless the run asks for that very file, as it does by reading it.
func (r *runLog) fileFor(path string, isMeant bool) string {
	if r == nil {
		return path
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.paths == nil {
		r.paths = map[string]string{}
	}
	if r.paths[path] == "" {
		free, extension := path, filepath.Ext(path)
		for n := 2; !isMeant && isFile(free); n++ {
			free = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(path, extension), n, extension)
		}
		r.paths[path] = free
	}
	return r.paths[path]
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
