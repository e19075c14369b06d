// Package crosscheck has two checks that need nobody to foresee the fault: late news, and typing.
package crosscheck

import (
	_ "embed"
	"slices"
	"strings"
	"time"

	"pillion/eval/internal/rig"
)

const (
	// A page is idle once it has not changed for idleAfter. One that never rests is judged at idleLimit.
	idleAfter = 1200 * time.Millisecond
	idleLimit = 5 * time.Second
	// pending matches a reply that says that more may come, or after which the page cannot be asked.
	pending = `still (be )?(busy|loading|in progress)|as busy|has not answered|dialog is open|outcome unknown|tab (was |has )?closed|crashed`
)

//go:embed news.js
var newsScript string

// item is something that a reply must tell of. Any of its Words does.
type item struct {
	What  string
	Words []string
}

type sight struct {
	Items []item
	// Size changes with nearly every change of the page.
	Size int
}

// Watch is a page as it was before an action.
type Watch struct {
	rig    *rig.Rig
	tab    int
	before sight
	// isBlind is set if a dialog kept the page from being asked.
	isBlind bool
}

// WatchForNews is called before an action.
func WatchForNews(r *rig.Rig, tab int) Watch {
	w := Watch{rig: r, tab: tab}
	before, err := w.look()
	w.before, w.isBlind = before, isHeldUp(err)
	return w
}

func isHeldUp(err error) bool { return err != nil && strings.Contains(err.Error(), "does not answer") }

func (w Watch) look() (seen sight, err error) {
	value, err := w.rig.Browser.TryPeek(w.tab, newsScript)
	if err == nil {
		err = value.Into(&seen)
	}
	return seen, err
}

// Untold waits until the page is idle, and lists the alerts, dialogs, frames and addresses that the reply neither told nor called pending.
func (w Watch) Untold(reply rig.Reply) (untold []string) {
	if w.isBlind || reply.Matches(pending) {
		return nil
	}
	var now sight
	var err error
	changed := time.Now()
	rig.Poll(idleLimit, func() bool {
		last := now
		if now, err = w.look(); now.Size != last.Size {
			changed = time.Now()
		}
		return time.Since(changed) >= idleAfter
	})
	if isHeldUp(err) {
		return []string{"a dialog, or work that holds up the page"}
	}
	said := lettersOf(reply.Text)
	for _, one := range now.Items {
		wasThere := slices.ContainsFunc(w.before.Items, func(old item) bool { return old.What == one.What })
		if !wasThere && !slices.ContainsFunc(one.Words, func(words string) bool { return strings.Contains(said, lettersOf(words)) }) {
			untold = append(untold, one.What)
		}
	}
	return untold
}

// lettersOf leaves out what a reply may quote or space in its own way.
func lettersOf(text string) string {
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(" \n\t\u00a0\\\"", char) {
			return -1
		}
		return char
	}, text)
}
