package server

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"pillion/bridge/internal/schedules"
	"pillion/bridge/wire"
)

func (s *Server) newScheduler() *schedules.Scheduler {
	now := s.options.Now
	if now == nil {
		now = time.Now
	}
	return schedules.New(s.hub.Dir, schedules.Bridge{
		Run: s.tools.RunScheduled, WhyNotNow: s.hub.WhyNotNow, Tell: s.hub.Tell, NextChange: s.hub.NextChange, NameOf: s.commandOf, Now: now, Zone: now().Location(),
	})
}

func (s *Server) commandOf(id string) string {
	shortcut, _ := s.shortcuts.Get(id) // A run says what is wrong.
	return cmp.Or(shortcut.Command, id)
}

// handleSchedules adds the control methods for schedules, and for the logins that they may need.
func (s *Server) handleSchedules(routes wire.Routes) {
	wire.ListSchedules.Handle(routes, func(context.Context, wire.None) ([]wire.Schedule, error) {
		all, err := s.schedules.List()
		for i, schedule := range all {
			all[i].Command = s.commandOf(schedule.Shortcut)
		}
		return all, err
	})
	wire.SaveSchedule.Handle(routes, func(_ context.Context, wanted wire.NewSchedule) (wire.Schedule, error) { return s.saveSchedule(wanted) })
	command(routes, wire.EditSchedule, s.editSchedule)
	command(routes, wire.RunSchedule, func(choice wire.ScheduleChoice) error { return s.schedules.RunSoon(choice.Schedule) })
	command(routes, wire.RemoveSchedule, func(choice wire.ScheduleChoice) error {
		count, err := s.schedules.Remove(func(schedule wire.Schedule) bool { return schedule.ID == choice.Schedule })
		if err == nil && count == 0 {
			err = wire.Errorf(wire.CodeBadRequest, "There is no schedule %.80q. List the schedules to see their ids.", choice.Schedule)
		}
		return err
	})
	logins := s.hub.Logins
	wire.ListLogins.Handle(routes, func(context.Context, wire.None) ([]wire.Login, error) { return logins.List() })
	wire.AddLogin.Handle(routes, func(_ context.Context, given wire.NewLogin) (wire.Login, error) {
		login, err := logins.Add(given)
		if err == nil && !given.DryRun {
			s.hub.Note("", "You saved a login for "+login.Origin)
		}
		return login, err
	})
	command(routes, wire.RemoveLogin, logins.Remove)
	command(routes, wire.RetryLogin, logins.Retry)
}

func (s *Server) schedule(id string) wire.Schedule {
	all, _ := s.schedules.List() // Whatever then changes it says what is wrong.
	if at := slices.IndexFunc(all, func(schedule wire.Schedule) bool { return schedule.ID == id }); at >= 0 {
		return all[at]
	}
	return wire.Schedule{}
}

func (s *Server) saveSchedule(wanted wire.NewSchedule) (made wire.Schedule, _ error) {
	shortcut, err := s.shortcuts.Get(wanted.Shortcut)
	if err != nil {
		return made, err
	}
	made = wire.Schedule{ID: wanted.ID, Shortcut: shortcut.ID, Command: shortcut.Command, Cron: wanted.Cron, Values: wanted.Values, Folder: wanted.Folder, Browser: s.hub.UsualBrowser()}
	if made.Grants, err = s.tools.Foresee(shortcut, wanted.Values, wanted.Folder); err != nil {
		return made, wire.Errorf(wire.CodeBadRequest, "%v", err)
	}
	if old := s.schedule(wanted.ID); old.Shortcut == shortcut.ID {
		made.Grants = append(made.Grants, slices.DeleteFunc(old.Grants, func(grant wire.Grant) bool { return slices.Contains(made.Grants, grant) })...)
	}
	if made, err = s.schedules.Save(made, wanted.DryRun); err == nil && !wanted.DryRun {
		s.hub.Note("", "You scheduled "+describeSchedule(made))
	}
	return made, err
}

// describeSchedule completes "Run".
func describeSchedule(schedule wire.Schedule) string {
	var grants []string
	for _, grant := range schedule.Grants {
		grants = append(grants, grant.Text)
	}
	return strings.TrimSuffix("/"+schedule.Command+" "+schedule.When+", with permission to "+strings.Join(grants, "; "), ", with permission to ")
}

func (s *Server) editSchedule(edit wire.ScheduleEdit) error {
	err := s.schedules.Edit(edit)
	if runs := s.schedule(edit.Schedule).Runs; err == nil && edit.Revoke != nil && len(runs) > 0 {
		edit.Revoke.Session = runs[0].Session
		_ = s.hub.Revoke(*edit.Revoke) // It matters only to a run that is under way.
	}
	return err
}

// removeShortcut takes its schedules with it.
func (s *Server) removeShortcut(choice wire.ShortcutChoice) error {
	shortcut, err := s.shortcuts.Get(choice.Shortcut)
	if err == nil {
		_, err = s.schedules.Remove(func(schedule wire.Schedule) bool { return schedule.Shortcut == shortcut.ID })
	}
	if err != nil {
		return err
	}
	return s.shortcuts.Remove(shortcut.ID)
}
