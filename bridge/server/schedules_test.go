package server

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata"

	"pillion/bridge/wire"
)

// wallClock goes on while the machine sleeps, as timers do not.
type wallClock struct {
	zone  *time.Location
	ahead atomic.Int64
}

func (c *wallClock) now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())).In(c.zone) }

type scheduled struct {
	*stage
	clock *wallClock
}

func onSchedule(t *testing.T, zone, start string, test func(scheduled)) {
	t.Helper()
	clock := &wallClock{}
	var err error
	if clock.zone, err = time.LoadLocation(zone); err != nil {
		t.Fatal(err)
	}
	onStageWith(t, Options{Now: clock.now}, func(s *stage) {
		began, err := time.ParseInLocation("2006-01-02 15:04", start, clock.zone)
		s.must(err)
		clock.ahead.Store(int64(time.Until(began)))
		test(scheduled{s, clock})
	})
}

const ordering = `[{"go":"shop.example"},{"click":"Order"}]`

func (s scheduled) add(cron, steps string) wire.Schedule {
	do(s.stage, wire.SaveShortcut, wire.Shortcut{Command: "chore", Steps: json.RawMessage(steps)})
	return do(s.stage, wire.SaveSchedule, wire.NewSchedule{Shortcut: "chore", Cron: cron})
}

func (s scheduled) first() wire.Schedule {
	synctest.Wait()
	return do(s.stage, wire.ListSchedules, wire.None{})[0]
}

// runs lists them, oldest first.
func (s scheduled) runs() string {
	var list []string
	for _, run := range s.first().Runs {
		list = append([]string{run.Began.In(s.clock.zone).Format("Jan 2 15:04 MST ") + string(run.State)}, list...)
	}
	return strings.Join(list, ", ")
}

func (s scheduled) orders() int {
	return strings.Count(fmt.Sprint(landed(s.chrome, 0)), "click Order")
}

func (s scheduled) restart() {
	s.must(s.bridge.Close())
	var err error
	s.bridge, err = newServer(s.dir, Options{Now: s.clock.now})
	s.must(err)
	s.person = s.greet(wire.Hello{Role: wire.RoleControl})
	s.must(s.chrome.Connect(s.Context(), s.dial()))
}

func TestAScheduleKeepsLocalTimeThroughAChangeOfClocks(t *testing.T) {
	for _, c := range []struct{ zone, start, cron, want string }{
		{"Europe/Berlin", "2027-03-27 00:00", "0 8 * * *", "Mar 27 08:00 CET done, Mar 28 08:00 CEST done, Mar 29 08:00 CEST done"},
		{"Europe/Berlin", "2027-03-27 00:00", "30 2 * * *", "Mar 27 02:30 CET done, Mar 28 03:30 CEST done, Mar 29 02:30 CEST done"},
		{"Europe/Berlin", "2027-10-30 00:00", "30 2 * * *", "Oct 30 02:30 CEST done, Oct 31 02:30 CET done, Nov 1 02:30 CET done"},
		{"America/New_York", "2027-03-13 00:00", "30 2 * * *", "Mar 13 02:30 EST done, Mar 14 03:30 EDT done, Mar 15 02:30 EDT done"},
		{"America/New_York", "2027-11-06 00:00", "30 1 * * *", "Nov 6 01:30 EDT done, Nov 7 01:30 EDT done, Nov 8 01:30 EST done"},
		{"America/New_York", "2027-11-05 09:00", "0 8 * * 6-7", "Nov 6 08:00 EDT done, Nov 7 08:00 EST done"},
	} {
		onSchedule(t, c.zone, c.start, func(s scheduled) {
			s.add(c.cron, ordering)
			time.Sleep(70 * time.Hour)
			s.equal(s.runs(), c.want)
			s.equal(s.orders(), strings.Count(c.want, "done"))
		})
	}
	onSchedule(t, "America/New_York", "2027-11-07 00:30", func(s scheduled) {
		s.add("@hourly", ordering)
		time.Sleep(3 * time.Hour)
		s.equal(s.runs(), "Nov 7 01:00 EDT done, Nov 7 01:00 EST done, Nov 7 02:00 EST done")
	})
}

func TestARunThatIsLateHappensOnce(t *testing.T) {
	const late = 50 * time.Hour
	for name, away := range map[string]func(scheduled){
		"sleep": func(s scheduled) { s.clock.ahead.Add(int64(late)) },
		"a pause": func(s scheduled) {
			do(s.stage, wire.Pause, wire.PauseRequest{})
			time.Sleep(late)
			s.equal(s.first().Waiting, "Pillion is paused")
			do(s.stage, wire.Resume, wire.PauseRequest{})
		},
		"a closed browser": func(s scheduled) {
			s.chrome.Disconnect()
			time.Sleep(late)
			s.equal(s.first().Waiting, "Chrome is closed")
			s.must(s.chrome.Connect(s.Context(), s.dial()))
		},
		"a tray that was not running": func(s scheduled) {
			s.must(s.bridge.Close())
			time.Sleep(late)
			s.restart()
		},
		"another profile with the lock": func(s scheduled) {
			other := s.addBrowser("Work")
			do(s.stage, wire.UseBrowser, wire.BrowserChoice{Browser: "Work"})
			time.Sleep(late)
			s.equal(s.state().Requests[0].Title, "The schedule of /chore is waiting")
			s.equal(landed(other, 0), "[]")
			do(s.stage, wire.UseBrowser, wire.BrowserChoice{Browser: "Chrome"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			onSchedule(t, "UTC", "2027-01-04 07:00", func(s scheduled) {
				s.add("0 8 * * *", ordering)
				synctest.Wait()
				away(s)
				time.Sleep(24 * time.Hour)
				s.equal(s.runs(), "Jan 6 09:00 UTC done, Jan 7 08:00 UTC done")
				s.equal(s.orders(), 2)
				s.equal(s.state().Requests, "[]")
			})
		})
	}
}

func TestRunsNeitherOverlapNorPileUp(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		s.add("* * * * *", `[{"go":"shop.example"},{"wait":30000},{"wait":30000},{"wait":30000},{"click":"Order"}]`)
		time.Sleep(6*time.Minute + 45*time.Second)
		s.equal(s.runs(), "Jan 4 08:00 UTC done, Jan 4 08:02 UTC done, Jan 4 08:04 UTC done")
	})
}

func TestARunThatTheTrayDidNotFinishIsNotRepeated(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		s.add("0 8 * * *", `[{"go":"shop.example"},{"click":"Order"},{"wait":30000}]`)
		time.Sleep(70 * time.Second)
		s.equal(s.runs(), "Jan 4 08:00 UTC running")
		s.restart()
		time.Sleep(23 * time.Hour)
		s.equal(s.runs(), "Jan 4 08:00 UTC unknown")
		s.equal(s.orders(), 1)
		s.equal(s.answer("dismiss").Title, "The scheduled run of /chore did not finish")
		time.Sleep(2 * time.Hour)
		s.equal(s.orders(), 2)
	})
}

func TestAPauseEndsARunAndIsNoFailure(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		s.add("0 8 * * *", `[{"go":"shop.example"},{"wait":30000},{"click":"Order"}]`)
		time.Sleep(70 * time.Second)
		do(s.stage, wire.Pause, wire.PauseRequest{Minutes: 5})
		time.Sleep(time.Hour)
		s.equal(s.runs(), "Jan 4 08:00 UTC stopped")
		s.equal([]int{s.orders(), s.first().Failures}, "[0 0]")
	})
}

func TestAScheduleHasOnlyWhatItWasGranted(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		s.setSite("shop.example", wire.AccessAsk)
		made := s.add("0 * * * *", ordering)
		s.equal(made.Grants, "[{ site shop.example use shop.example}]")
		time.Sleep(2 * time.Minute)
		s.equal(s.orders(), 1)

		t.Log("an agent is still asked")
		asking := s.session("a").start("open", args{"url": site})
		s.answer("deny")
		asking.fails("declined")

		t.Log("without the grant each run ends at once, and three turn it off")
		do(s.stage, wire.EditSchedule, wire.ScheduleEdit{Schedule: made.ID, Revoke: &made.Grants[0]})
		time.Sleep(6 * time.Hour)
		s.equal(s.runs(), "Jan 4 08:00 UTC done, Jan 4 09:00 UTC stopped, Jan 4 10:00 UTC stopped, Jan 4 11:00 UTC stopped")
		s.equal(s.answer("dismiss").Title, "The schedule of /chore failed 3 times, and is now off")
		s.equal(s.first().Wanted, made.Grants)

		do(s.stage, wire.EditSchedule, wire.ScheduleEdit{Schedule: made.ID, Allow: &made.Grants[0], On: new(true)})
		time.Sleep(time.Hour)
		s.equal(s.orders(), 2)

		t.Log("a block outranks the grant")
		s.setSite("shop.example", wire.AccessBlock)
		time.Sleep(time.Hour)
		s.equal(s.orders(), 2)

		do(s.stage, wire.RemoveShortcut, wire.ShortcutChoice{Shortcut: "chore"})
		s.equal(do(s.stage, wire.ListSchedules, wire.None{}), "[]")
		s.equal(s.state().Requests, "[]")
	})
}

func TestARunWithWarningsTellsThePersonOnce(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		chore := wire.Shortcut{Command: "chore", Folder: t.TempDir()}
		runWith := func(rest string) {
			chore.Script = `await tab.go("shop.example"); ` + rest
			chore = do(s.stage, wire.SaveShortcut, chore)
			if len(do(s.stage, wire.ListSchedules, wire.None{})) == 0 {
				do(s.stage, wire.SaveSchedule, wire.NewSchedule{Shortcut: "chore", Cron: "0 * * * *"})
			}
			time.Sleep(time.Hour)
		}
		const lacking, skipping = `await files.write("a.csv", [{price: undefined}])`, `await files.read("absent.txt").catch(() => {})`

		runWith(lacking)
		notice := s.answer("dismiss")
		s.equal(notice.Title, "The scheduled run of /chore is done, with warnings")
		s.equal(s.first().Runs[0].Warnings, []string{notice.Detail})

		t.Log("the same warnings are no news, and no failures")
		time.Sleep(4 * time.Hour)
		s.equal(s.state().Requests, "[]")
		s.equal(s.first().On, true)

		t.Log("others are, and their notice stands until a run has none")
		runWith(skipping)
		runWith(skipping)
		s.equal(len(s.state().Requests), 1)
		runWith("")
		s.equal(s.state().Requests, "[]")
	})
}

func TestABadScheduleIsRefused(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		do(s.stage, wire.SaveShortcut, wire.Shortcut{Command: "ask", Prompt: "Look"})
		do(s.stage, wire.SaveShortcut, wire.Shortcut{Command: "sum", Script: "return values.n"})
		given := map[string]string{"n": "1"}
		for says, wanted := range map[string]wire.NewSchedule{
			"five fields":       {Shortcut: "sum", Values: given, Cron: "every day"},
			"above maximum":     {Shortcut: "sum", Values: given, Cron: "0 25 * * *"},
			"not a cron":        {Shortcut: "sum", Values: given, Cron: "TZ=x 1 2 3 4"},
			"never comes":       {Shortcut: "sum", Values: given, Cron: "0 8 30 2 *"},
			"needs a value for": {Shortcut: "sum", Cron: "@daily"},
			"needs a model":     {Shortcut: "ask", Cron: "@daily"},
		} {
			if _, err := wire.SaveSchedule.Call(s.Context(), s.person, wanted); err == nil || !strings.Contains(err.Error(), says) {
				t.Errorf("%+v should say %q: %v", wanted, says, err)
			}
		}
	})
}

func TestWhatVersion1StoredStillRuns(t *testing.T) {
	onSchedule(t, "UTC", "2027-01-04 07:59", func(s scheduled) {
		s.setSite("shop.example", wire.AccessAsk)
		for _, name := range []string{"shortcuts", "schedules", "logins"} {
			content, err := os.ReadFile("testdata/stored/" + name + ".json")
			s.must(err)
			s.must(os.WriteFile(s.dir.Path(name+".json"), content, 0o600))
		}
		s.restart()
		time.Sleep(2 * time.Minute)
		s.equal(s.runs(), "Dec 28 08:00 UTC done, Jan 4 08:00 UTC done")
		s.equal(s.first().Runs[0].Output, "4")
		s.equal(do(s.stage, wire.ListLogins, wire.None{}), "[{a1 https://shop.example ada pass show shop true 2026-12-28 08:00:00 +0000 UTC []}]")
	})
}
