// Command soak runs many sessions at once while Pillion's parts are killed at random, and checks what is left.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"pillion/eval/internal/rig"
)

var (
	sessions = flag.Int("sessions", 32, "sessions at once")
	calls    = flag.Int("calls", 10_000, "calls in all")
	seed     = flag.Uint64("seed", 1, "seeds the choice of calls and kills")
	limit    = flag.Duration("limit", 30*time.Minute, "fail if the run takes longer")
)

// callsPerKill is the mean number of calls between two kills.
const callsPerKill = 300

type soak struct {
	*rig.Rig
	script   *rig.Script
	deadline time.Time
	users    []*user
	done     atomic.Int64
	kills    map[string]int
}

func main() {
	flag.Parse()
	rig.Program(func(script *rig.Script) {
		if *sessions < 1 || *calls < 4**sessions {
			script.Fatalf("Give at least one session, and four calls for each.")
		}
		s := &soak{Rig: rig.Start(script), script: script, deadline: time.Now().Add(*limit), kills: map[string]int{}}
		s.run()
	})
}

func (s *soak) run() {
	began := time.Now()
	// A killed tray forgets its leaks, so growth is measured in trays that live through a whole phase.
	// The first has fewer sessions, so that what leaks with each session shows too.
	before := s.measuredPhase("warm-up", (*sessions+3)/4, *calls/10, nil)
	s.phase("every part is killed", *sessions, *calls/2, []string{"worker", "host", "tray"})
	after := s.measuredPhase("the tray lives", *sessions, *calls-*calls/10-*calls/2, []string{"worker", "host"})

	var failed, denied, presses int
	for _, u := range s.users {
		failed += u.failed
		denied += len(u.denied)
		presses += u.audit()
	}
	fmt.Printf("\n%d calls from %d sessions at a time in %v, seed %d. Kills: %v.\n", s.done.Load(), *sessions, time.Since(began).Round(time.Second), *seed, s.kills)
	fmt.Printf("%d calls ended in an error, of which %d said that their press was not sent. The server got %d presses.\n", failed, denied, presses)
	fmt.Printf("After the warm-up: %v\nAt the end:        %v\n", before, after)
	for starter, stacks := range after.Goroutines {
		if had := len(before.Goroutines[starter]); len(stacks) > had {
			s.script.Errorf("%s has %d goroutines, and had %d:\n%s", starter, len(stacks), had, strings.Join(stacks, "\n\n"))
		}
	}
	if after.Tabs > before.Tabs || after.Attached > 0 || after.TrayMB > before.TrayMB*3/2 {
		s.script.Errorf("Something grew.")
	}
	if failed > *calls/4 {
		s.script.Errorf("Too few calls succeeded for the run to prove anything.")
	}
}

// remains is what is held once every session has ended.
type remains struct {
	TrayMB, Tabs, Attached int
	// Goroutines are stacks, by the function that started them.
	Goroutines map[string][]string
}

func (r remains) String() string {
	goroutines := 0
	for _, stacks := range r.Goroutines {
		goroutines += len(stacks)
	}
	return fmt.Sprintf("%d MB in the tray, %d goroutines, %d tabs, %d attached", r.TrayMB, goroutines, r.Tabs, r.Attached)
}

// timersEnd outlasts the timers that the end of a session sets. One that is firing would count as a goroutine.
const timersEnd = 8 * time.Second

var createdBy = regexp.MustCompile(`(?m)^created by (\S+)`)

func (s *soak) measuredPhase(name string, sessions, calls int, victims []string) remains {
	s.MustCLI("quit")
	tray := s.StartTray()
	s.phase(name, sessions, calls, victims)
	s.Until("the tray has no sessions", func() bool { return len(s.Status().Sessions) == 0 })
	time.Sleep(timersEnd)
	left := remains{TrayMB: rig.ProcStatus(tray.Pid, "VmRSS") / 1024, Attached: s.Browser.Attached(), Goroutines: map[string][]string{}}
	for _, tab := range s.Browser.Tabs() {
		if !strings.Contains(tab.URL, "placeholder.html") {
			left.Tabs++
		}
	}
	// SIGQUIT makes a Go program list its goroutines as it ends.
	process, err := os.FindProcess(tray.Pid)
	s.Must(err)
	s.Must(process.Signal(syscall.SIGQUIT))
	<-tray.Exited
	for stack := range strings.SplitSeq(tray.Output(), "\n\ngoroutine ") {
		if strings.Contains(stack, "\npillion/") {
			starter := "main"
			if match := createdBy.FindStringSubmatch(stack); match != nil {
				starter = match[1]
			}
			left.Goroutines[starter] = append(left.Goroutines[starter], stack)
		}
	}
	if len(left.Goroutines) == 0 {
		s.script.Fatalf("The tray listed no goroutines:\n%s", rig.Clip(tray.Output(), 2000))
	}
	s.Until("a tray is back", func() bool { return s.Status().Running })
	return left
}

func (s *soak) phase(name string, sessions, calls int, victims []string) {
	fmt.Printf("%s: %d sessions, %d calls\n", name, sessions, calls)
	s.AwaitBrowsers("active")
	var users []*user
	for range sessions {
		u := newUser(s, len(s.users))
		users, s.users = append(users, u), append(s.users, u)
	}
	goal := s.done.Load() + int64(calls)
	var remaining atomic.Int64
	remaining.Store(int64(calls))
	var working sync.WaitGroup
	for _, u := range users {
		working.Go(func() {
			for remaining.Add(-1) >= 0 {
				u.call()
				s.done.Add(1)
			}
		})
	}
	random := rand.New(rand.NewPCG(*seed, uint64(goal)))
	for s.done.Load() < goal {
		next := min(goal, s.done.Load()+callsPerKill/2+random.Int64N(callsPerKill))
		if !rig.Poll(time.Until(s.deadline), func() bool { return s.done.Load() >= next }) {
			s.script.Fatalf("Only %d calls were made in %v.", s.done.Load(), *limit)
		}
		if next < goal && victims != nil {
			s.kill(victims[random.IntN(len(victims))])
		}
	}
	working.Wait()
	s.AwaitBrowsers("active")
	for _, u := range users {
		u.finish()
	}
}

func (s *soak) kill(victim string) {
	s.kills[victim]++
	fmt.Printf("  after %d calls: killing the %s\n", s.done.Load(), victim)
	if victim == "worker" {
		s.Browser.KillWorker()
		s.Browser.WakeWorker()
	} else {
		s.Kill(rig.Part(victim))
	}
	s.AwaitBrowsers("active")
}
