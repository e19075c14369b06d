// Package selftest tries, in the connected browser, each promise that depends on the platform.
package selftest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/wire"
)

const (
	// limit leaves time to close the tab within half a minute.
	limit      = 27 * time.Second
	checkLimit = 8 * time.Second
)

var errSlow = errors.New("The browser did not answer in time.")

type check struct {
	link, title string
	try         func(*trial, context.Context) (detail string, err error)
}

// checks run in order. The first opens the page.
var checks = []check{
	{"page", "Test page", (*trial).open},
	{"window", "Focus, window", (*trial).window},
	{"click", "Click", (*trial).click},
	{"click_focus", "Focus, click", (*trial).clickFocus},
	{"frames", "Frames", (*trial).frames},
	{"screenshot", "Screenshot", (*trial).screenshot},
	{"keys", "Keys", (*trial).keys},
	{"chords", "Editing chords", (*trial).chords},
	{"select", "Select", (*trial).choose},
	{"upload", "Upload", (*trial).upload},
	{"download", "Download", (*trial).download},
	{"notification", "Notification", (*trial).notify},
}

// untried is the error of a check that has nothing to try.
type untried string

func (u untried) Error() string { return string(u) }

// Run must be called in the tray, whose desktop and files are the ones in question.
func Run(ctx context.Context, dir home.Dir, headless bool) (wire.Health, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, errSlow)
	defer cancel()
	t, err := begin(ctx, dir, true)
	if err != nil {
		return wire.Health{}, err
	}
	defer t.end()
	health := wire.Health{OK: true, Fixed: []string{}, Logs: dir.Path("logs")}
	var faults []string
	for i, c := range checks {
		switch isNotice := c.link == "notification"; {
		case ctx.Err() != nil:
			c.try, health.OK = skip("Not tried: the earlier checks used up the time."), false
		case isNotice && headless:
			c.try = skip("Not tried: the tray runs with --headless.")
		case !isNotice && i > 0 && t.browser.ID == "":
			c.try = skip("Not tried: the page did not open.")
		}
		finding := t.run(ctx, c)
		if health.Checks = append(health.Checks, finding); finding.Status == wire.VerdictFault {
			health.OK, faults = false, append(faults, c.link)
		}
	}
	slog.Info("selftest", "ok", health.OK, "faults", strings.Join(faults, ","))
	return health, nil
}

func skip(why string) func(*trial, context.Context) (string, error) {
	return func(*trial, context.Context) (string, error) { return "", untried(why) }
}

func (t *trial) run(ctx context.Context, c check) wire.Finding {
	ctx, cancel := context.WithTimeoutCause(ctx, checkLimit, errSlow)
	defer cancel()
	detail, err := c.try(t, ctx)
	finding := wire.Finding{Link: c.link, Title: c.title, Status: wire.VerdictOK, Detail: detail}
	if why, isUntried := errors.AsType[untried](err); isUntried {
		finding.Status, finding.Detail = wire.VerdictSkipped, string(why)
	} else if err != nil {
		finding.Status, finding.Code, finding.Fix = wire.VerdictFault, c.link+"_failed", fixFor(c.link, runtime.GOOS)
		if code := wire.CodeOf(err); code == wire.CodeRefused || code == wire.CodePaused {
			finding.Fix = ownRules
		}
		finding.Detail = fmt.Sprintf("%.400s", strings.Join(strings.Fields(err.Error()), " "))
	}
	return finding
}
