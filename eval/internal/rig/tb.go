package rig

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"
)

// TB is the part of testing.TB that the rig needs, so that programs can use it too.
type TB interface {
	Helper()
	Logf(format string, args ...any)
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Script is a TB outside go test.
type Script struct {
	// Log receives every line; nil drops all but failures, which are kept in Failures.
	Log      func(line string)
	mu       sync.Mutex
	cleanups []func()
	failures []string
}

func (s *Script) Helper() {}

func (s *Script) Logf(format string, args ...any) {
	if s.Log != nil {
		s.Log(fmt.Sprintf(format, args...))
	}
}

func (s *Script) Errorf(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}

func (s *Script) Fatalf(format string, args ...any) {
	s.Errorf(format, args...)
	runtime.Goexit()
}

func (s *Script) Cleanup(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cleanups = append(s.cleanups, f)
}

// Failures lists what Errorf and Fatalf were told.
func (s *Script) Failures() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failures
}

// Do runs f until it returns or calls Fatalf.
func (s *Script) Do(f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	<-done
}

// Close runs the cleanups, last first.
func (s *Script) Close() {
	for {
		s.mu.Lock()
		if len(s.cleanups) == 0 {
			s.mu.Unlock()
			return
		}
		last := s.cleanups[len(s.cleanups)-1]
		s.cleanups = s.cleanups[:len(s.cleanups)-1]
		s.mu.Unlock()
		s.Do(last)
	}
}

// Program runs body as a program's main function, cleans up even after Ctrl-C, and exits.
func Program(body func(*Script)) {
	script := &Script{}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	done := make(chan struct{})
	go func() {
		defer close(done)
		body(script)
	}()
	select {
	case <-done:
	case received := <-signals:
		script.Errorf("stopped by signal: %v", received)
	}
	// What went wrong comes first, before whatever the cleanup cuts off.
	failures := script.Failures()
	for _, failure := range failures {
		fmt.Fprintln(os.Stderr, failure)
	}
	if script.Close(); failures == nil {
		for _, failure := range script.Failures() {
			fmt.Fprintln(os.Stderr, failure)
		}
	}
	os.Exit(min(len(script.Failures()), 1))
}

// Timeout is how long the rig waits for a state that should come at once. It is long for loaded machines.
const Timeout = 30 * time.Second

// Poll reports whether holds became true within limit.
func Poll(limit time.Duration, holds func() bool) bool {
	deadline := time.Now().Add(limit)
	for pause := 5 * time.Millisecond; !holds(); pause = min(2*pause, 100*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(pause)
	}
	return true
}

// Until waits for a named state.
func (r *Rig) Until(state string, holds func() bool) {
	r.T().Helper()
	if !Poll(Timeout, holds) {
		r.T().Fatalf("waited %v for this in vain: %s", Timeout, state)
	}
}

// Must ends the test if err is not nil.
func (r *Rig) Must(err error) {
	if err != nil {
		r.T().Helper()
		r.T().Fatalf("%v", err)
	}
}
