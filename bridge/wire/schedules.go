package wire

import "time"

// Schedule runs a shortcut by the clock.
type Schedule struct {
	ID string `json:"id"`
	// Shortcut is an id, and Command its name today.
	Shortcut string `json:"shortcut"`
	Command  string `json:"command"`
	// Cron has five fields, in local time. When says it in words.
	Cron   string            `json:"cron"`
	When   string            `json:"when"`
	Values map[string]string `json:"values,omitempty"`
	// Folder is where relative paths begin, and Browser is the id of the only profile that it runs in.
	Folder  string `json:"folder,omitempty"`
	Browser string `json:"browser,omitempty"`
	On      bool   `json:"on"`
	// Failures counts those in a row.
	Failures int `json:"failures,omitempty"`
	// Next is in the past while a run is late. Waiting then says why.
	Next    time.Time `json:"next,omitzero"`
	Waiting string    `json:"waiting,omitempty"`
	// Grants are what it may do without asking. Wanted are what its last run was stopped for.
	Grants []Grant `json:"grants,omitempty"`
	Wanted []Grant `json:"wanted,omitempty"`
	// Runs are the last few, newest first.
	Runs []ScheduledRun `json:"runs"`
}

// RowRunning is the state of a scheduled run that is under way.
const RowRunning RowState = "running"

// ScheduledRun is one run of a Schedule.
type ScheduledRun struct {
	Began   time.Time `json:"began"`
	Session string    `json:"session"`
	State   RowState  `json:"state"`
	// The rest are as in a RowResult.
	Stopped  string   `json:"stopped,omitempty"`
	Output   string   `json:"output,omitempty"`
	Files    []string `json:"files,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// NewSchedule makes a schedule, or with an ID changes one. It is granted what its runs are known to need.
type NewSchedule struct {
	ID       string            `json:"id,omitempty"`
	Shortcut string            `json:"shortcut"`
	Cron     string            `json:"cron"`
	Values   map[string]string `json:"values,omitempty"`
	Folder   string            `json:"folder,omitempty"`
	// DryRun stores nothing.
	DryRun bool `json:"dryRun,omitempty"`
}

// ScheduleChoice names a schedule by its id.
type ScheduleChoice struct {
	Schedule string `json:"schedule"`
}

// ScheduleEdit changes the fields that are present. Allow must be one that the schedule has wanted.
type ScheduleEdit struct {
	Schedule string `json:"schedule"`
	On       *bool  `json:"on,omitempty"`
	Allow    *Grant `json:"allow,omitempty"`
	Revoke   *Grant `json:"revoke,omitempty"`
}

// Methods of the control role.
var (
	ListSchedules  = Method[None, []Schedule]("schedule.list")
	SaveSchedule   = Method[NewSchedule, Schedule]("schedule.save")
	EditSchedule   = Method[ScheduleEdit, None]("schedule.edit")
	RemoveSchedule = Method[ScheduleChoice, None]("schedule.remove")
	// RunSchedule has one run as soon as it can, even if it is off.
	RunSchedule = Method[ScheduleChoice, None]("schedule.run")
)
