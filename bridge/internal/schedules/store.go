// Package schedules keeps the person's schedules, and runs each when it is due.
package schedules

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"pillion/bridge/wire"
)

const maxSchedules = 100

type content struct {
	Version   int     `json:"version"`
	Schedules []entry `json:"schedules"`
}

// entry is a schedule as it is stored.
type entry struct {
	wire.Schedule
	// Since is the time up to which nothing is owed: when it was made or turned on, or last ran.
	Since time.Time `json:"since"`
	// IsAsked means that the person wants a run now.
	IsAsked bool `json:"isAsked,omitempty"`
}

func (s *Scheduler) read() ([]entry, error) {
	var stored content
	err := s.file.Read(&stored)
	return stored.Schedules, err
}

// edit reads the file afresh, so a damaged one is never overwritten.
func (s *Scheduler) edit(change func([]entry) ([]entry, error)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	all, err := s.read()
	if err == nil {
		all, err = change(all)
	}
	if err != nil {
		return err
	}
	defer s.wake()
	return s.file.Write(content{s.file.Version(), append([]entry{}, all...)})
}

func (s *Scheduler) editOne(id string, change func(*entry) error) error {
	return s.edit(func(all []entry) ([]entry, error) {
		at := slices.IndexFunc(all, func(e entry) bool { return e.ID == id })
		if at < 0 {
			return nil, invalid("There is no schedule %.80q. List the schedules to see their ids.", id)
		}
		return all, change(&all[at])
	})
}

// next is zero for one that is off.
func (s *Scheduler) next(e entry) time.Time {
	table, err := parse(e.Cron)
	if err != nil || !e.On {
		return time.Time{}
	}
	return table.after(e.Since, s.Zone)
}

func (s *Scheduler) isDue(e entry) bool {
	next := s.next(e)
	return e.IsAsked || !next.IsZero() && !next.After(s.Now())
}

func (s *Scheduler) view(e entry) wire.Schedule {
	view := e.Schedule
	view.When, view.Next, view.Runs = inWords(e.Cron), s.next(e), append([]wire.ScheduledRun{}, e.Runs...)
	if _, err := parse(e.Cron); err != nil {
		view.Waiting = strings.TrimSuffix(err.Error(), ".")
	} else if s.isDue(e) {
		view.Waiting, _ = s.WhyNotNow(e.Browser)
	}
	return view
}

// List returns every schedule.
func (s *Scheduler) List() ([]wire.Schedule, error) {
	all, err := s.read()
	views := []wire.Schedule{}
	for _, e := range all {
		views = append(views, s.view(e))
	}
	return views, err
}

// Save adds a schedule that has no id. One that has keeps its runs, and is turned on.
func (s *Scheduler) Save(wanted wire.Schedule, dryRun bool) (wire.Schedule, error) {
	if _, err := parse(wanted.Cron); err != nil {
		return wanted, err
	}
	wanted.Cron, wanted.On = strings.Join(strings.Fields(wanted.Cron), " "), true
	made := entry{Schedule: wanted, Since: s.Now()}
	var err error
	switch {
	case dryRun:
	case wanted.ID != "":
		err = s.editOne(wanted.ID, func(e *entry) error {
			made.Runs = e.Runs
			*e = made
			return nil
		})
	default:
		made.ID = "sch_" + strings.ToLower(rand.Text()[:8])
		err = s.edit(func(all []entry) ([]entry, error) {
			if len(all) >= maxSchedules {
				return nil, invalid("There are %d schedules, which is the limit. Remove one first.", maxSchedules)
			}
			return append(all, made), nil
		})
	}
	return s.view(made), err
}

func isSame(wanted wire.Grant) func(wire.Grant) bool {
	return func(grant wire.Grant) bool { return grant.Kind == wanted.Kind && grant.Subject == wanted.Subject }
}

// Edit turns a schedule on or off, or changes its grants.
func (s *Scheduler) Edit(edit wire.ScheduleEdit) error {
	return s.editOne(edit.Schedule, func(e *entry) error {
		if edit.On != nil && *edit.On != e.On {
			e.On, e.Since, e.Failures, e.IsAsked = *edit.On, s.Now(), 0, false
		}
		if edit.Revoke != nil {
			e.Grants = slices.DeleteFunc(e.Grants, isSame(*edit.Revoke))
		}
		if edit.Allow != nil {
			at := slices.IndexFunc(e.Wanted, isSame(*edit.Allow))
			if at < 0 {
				return invalid("That schedule has not asked for that.")
			}
			e.Grants = append(e.Grants, e.Wanted[at])
			e.Wanted = slices.Delete(e.Wanted, at, at+1)
		}
		return nil
	})
}

// RunSoon has a schedule run once, as soon as it can.
func (s *Scheduler) RunSoon(id string) error {
	return s.editOne(id, func(e *entry) error {
		e.IsAsked = !isRunning(*e)
		return nil
	})
}

// Remove deletes the schedules that fit, and says how many did. A run of theirs that is under way is stopped.
func (s *Scheduler) Remove(fits func(wire.Schedule) bool) (count int, err error) {
	all, err := s.read()
	if all = slices.DeleteFunc(all, func(e entry) bool { return !fits(e.Schedule) }); len(all) == 0 {
		return 0, err
	}
	err = s.edit(func(all []entry) ([]entry, error) {
		return slices.DeleteFunc(all, func(e entry) bool { return fits(e.Schedule) }), nil
	})
	for _, e := range all {
		if s.Tell(e.ID, "", ""); err == nil && isRunning(e) {
			(*s.stop.Load())(errRemoved)
		}
	}
	return len(all), err
}
