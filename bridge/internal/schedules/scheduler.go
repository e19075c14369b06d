package schedules

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pillion/bridge/home"
	"pillion/bridge/internal/reply"
	"pillion/bridge/wire"
	"pillion/internal/store"
)

const (
	// tick is how often the clock is looked at, since a timer stands still while the machine sleeps.
	tick = 15 * time.Second
	// A wait that takes longer than it should by slept was one of sleep. The network then needs a moment.
	slept       = time.Minute
	maxFailures = 3
	keptRuns    = 10
	keptOutput  = 2000
	// leap is how far ahead a schedule may be before the clock is taken to have been set back.
	leap = 24 * time.Hour
)

var errRemoved = wire.Errorf(wire.CodeCancelled, "The schedule was removed.")

// Bridge is what a Scheduler needs of the rest.
type Bridge struct {
	// Run runs a schedule in a new session with this id, and gives the grants that it lacked.
	Run func(ctx context.Context, schedule wire.Schedule, session string) (wire.RowResult, []wire.Grant)
	// WhyNotNow, Tell and NextChange are the hub's.
	WhyNotNow  func(browser string) (why string, isUsual bool)
	Tell       func(subject, title, detail string)
	NextChange func() <-chan struct{}
	// NameOf gives a shortcut's command.
	NameOf func(shortcut string) string
	Now    func() time.Time
	Zone   *time.Location
}

// Scheduler runs one schedule at a time.
type Scheduler struct {
	Bridge
	file    store.File
	mu      sync.Mutex
	changed chan struct{}
	// stop ends the run that is under way.
	stop atomic.Pointer[context.CancelCauseFunc]
	// told has what the person was last told of each schedule that cannot begin.
	told map[string]string
}

// New makes the scheduler of a home. It runs nothing until Tend is called.
func New(dir home.Dir, bridge Bridge) *Scheduler {
	s := &Scheduler{Bridge: bridge, file: store.File{Path: dir.Path("schedules.json"), Fix: "Fix it or remove it."}, changed: make(chan struct{}, 1), told: map[string]string{}}
	s.stop.Store(new(context.CancelCauseFunc(func(error) {})))
	return s
}

func (s *Scheduler) wake() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

func isRunning(e entry) bool { return len(e.Runs) > 0 && e.Runs[0].State == wire.RowRunning }

// Tend runs what is due, until ctx ends.
func (s *Scheduler) Tend(ctx context.Context) {
	for ctx.Err() == nil {
		changed := s.NextChange()
		wait, isWaiting := s.runWhatIsDue(ctx)
		if !isWaiting {
			changed = nil
		}
		var timer <-chan time.Time
		if wait > 0 {
			timer = time.After(wait)
		}
		// Without its monotonic part, a time counts the machine's sleep too.
		began := s.Now().Round(0)
		select {
		case <-timer:
		case <-changed:
			pause(ctx, time.Second) // A busy session changes the state all the time.
		case <-s.changed:
		case <-ctx.Done():
		}
		if wait > 0 && s.Now().Round(0).Sub(began) > wait+slept {
			pause(ctx, tick)
		}
	}
}

func pause(ctx context.Context, duration time.Duration) {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
}

// runWhatIsDue runs at most one. It says when to look again, or 0 if there is nothing to look for, and whether a run is held up.
func (s *Scheduler) runWhatIsDue(ctx context.Context) (wait time.Duration, isWaiting bool) {
	all, err := s.read()
	if s.tellOnce("", "No schedule can run", err); err != nil {
		return tick, false
	}
	// The one that has waited longest goes first.
	slices.SortStableFunc(all, func(a, b entry) int { return s.next(a).Compare(s.next(b)) })
	for _, e := range all {
		switch next := s.next(e); {
		case isRunning(e):
			// No run is under way while this looks, so it is one that the tray did not live to finish.
			s.finish(e, wire.RowResult{State: wire.RowUnknown, Stopped: "Pillion stopped during this run, so its outcome is not known. It is not repeated."}, nil)
			return tick, false
		case e.Since.Sub(s.Now()) > leap:
			s.note(e, s.editOne(e.ID, func(e *entry) error { e.Since = s.Now(); return nil }))
			return tick, false
		case s.isDue(e):
			why, isUsual := s.WhyNotNow(e.Browser)
			if why == "" {
				s.run(ctx, e)
				return tick, false
			} else if !isUsual {
				s.tellOnce(e.ID, "The schedule of /"+s.NameOf(e.Shortcut)+" is waiting", fmt.Errorf("It cannot begin: %s.", why))
			}
			wait, isWaiting = sooner(wait, tick), true
		case !next.IsZero():
			wait = sooner(wait, max(time.Millisecond, min(tick, next.Sub(s.Now()))))
		}
	}
	return wait, isWaiting
}

func sooner(wait, other time.Duration) time.Duration {
	if wait == 0 {
		return other
	}
	return min(wait, other)
}

func (s *Scheduler) tellOnce(id, title string, err error) {
	if err == nil && s.told[id] != "" {
		delete(s.told, id)
		s.Tell(id, "", "")
	} else if err != nil && s.told[id] != err.Error() {
		s.told[id] = err.Error()
		s.Tell(id, title, err.Error())
	}
}

// note tells of a write that failed.
func (s *Scheduler) note(e entry, err error) {
	if wire.CodeOf(err) != wire.CodeBadRequest { // Or else it has been removed.
		s.tellOnce(e.ID, "The schedule of /"+s.NameOf(e.Shortcut)+" cannot be kept", err)
	}
	if err != nil {
		// The write has woken the loop, which must not spin on a full disk.
		select {
		case <-s.changed:
		default:
		}
	}
}

// run puts the run on disk before it begins, so that it is never taken to be owed again.
func (s *Scheduler) run(ctx context.Context, e entry) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s.stop.Store(&stop)
	begun := wire.ScheduledRun{Began: s.Now().Truncate(time.Second), Session: wire.ScheduleSession + strings.ToLower(rand.Text()[:8]), State: wire.RowRunning}
	err := s.editOne(e.ID, func(stored *entry) error {
		stored.Since, stored.IsAsked, stored.Runs = s.Now(), false, slices.Insert(stored.Runs[:min(len(stored.Runs), keptRuns-1)], 0, begun)
		e = *stored
		return nil
	})
	if s.note(e, err); err == nil {
		result, wanted := s.Run(ctx, e.Schedule, begun.Session)
		// The next tray finds it running, and tells the person.
		if ctx.Err() == nil || result.State == wire.RowDone {
			s.finish(e, result, wanted)
		}
	}
}

func (s *Scheduler) finish(e entry, result wire.RowResult, wanted []wire.Grant) {
	// A pause or a closed browser is the person's doing, and no fault of the schedule's.
	why, _ := s.WhyNotNow(e.Browser)
	isExcused := why != "" && result.IsNew
	err := s.editOne(e.ID, func(stored *entry) error {
		if isRunning(*stored) {
			run := &stored.Runs[0]
			run.State, run.Stopped, run.Output, run.Files = result.State, result.Stopped, reply.Cut(result.Output, keptOutput), result.Files
			run.Warnings = result.Warnings
		}
		// What fell due during the run is not owed.
		if stored.Wanted = wanted; result.IsNew {
			stored.Since = s.Now()
		}
		if result.State == wire.RowDone {
			stored.Failures = 0
		} else if !isExcused {
			stored.Failures++
		}
		stored.On = stored.On && stored.Failures < maxFailures
		e = *stored
		return nil
	})
	switch name := s.NameOf(e.Shortcut); {
	case err != nil:
		s.note(e, err)
	case result.State == wire.RowDone && result.Warnings == nil:
		s.Tell(e.ID, "", "")
	case result.State == wire.RowDone:
		if !repeatsWarnings(e.Runs) {
			s.Tell(e.ID, "The scheduled run of /"+name+" is done, with warnings", reply.OneLine(strings.Join(result.Warnings, " "), 400))
		}
	case e.Failures >= maxFailures:
		s.Tell(e.ID, fmt.Sprintf("The schedule of /%s failed %d times, and is now off", name, e.Failures), reply.OneLine(result.Stopped, 400))
	default:
		s.Tell(e.ID, "The scheduled run of /"+name+" did not finish", reply.OneLine(result.Stopped, 400))
	}
}

// repeatsWarnings reports whether the person has been told of the newest run's. A script may catch the same error each time.
func repeatsWarnings(runs []wire.ScheduledRun) bool {
	return len(runs) > 1 && runs[1].State == wire.RowDone && slices.Equal(runs[0].Warnings, runs[1].Warnings)
}
