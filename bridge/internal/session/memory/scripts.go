package memory

import (
	"slices"
	"strings"
	"sync"

	"pillion/bridge/wire"
)

// Trial is what a script used when it ran, which a shortcut that is made of it will need too.
type Trial struct {
	Source string
	Values map[string]any
	Sites  []string
	Asks   []wire.Grant
}

const keptTrials = 10

// Shortcuts is what a session knows towards them. Its zero value is ready.
type Shortcuts struct {
	mu     sync.Mutex
	trials []Trial
	// told has the ids of those that a reply has named, and address is where they were last looked for.
	told    map[string]bool
	address string
}

// NoteTrial keeps the last few.
func (s *Shortcuts) NoteTrial(trial Trial) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trials = append(s.trials[max(0, len(s.trials)+1-keptTrials):], trial)
}

// TrialsOf returns those of a script, oldest first.
func (s *Shortcuts) TrialsOf(source string) []Trial {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.trials), func(trial Trial) bool { return strings.TrimSpace(trial.Source) != strings.TrimSpace(source) })
}

// ComesTo reports whether an address is another than the last.
func (s *Shortcuts) ComesTo(address string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.address
	s.address = address
	return was != address
}

// Tell reports whether the session has yet to hear of a shortcut.
func (s *Shortcuts) Tell(id string) (isNew bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.told == nil {
		s.told = map[string]bool{}
	}
	isNew, s.told[id] = !s.told[id], true
	return isNew
}
