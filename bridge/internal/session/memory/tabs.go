package memory

import "sync"

// TabsInUse are those that a session's calls have worked in, and have not closed. One that has gone in another way
// stays, since its agent does not know. Its zero value is empty.
type TabsInUse struct {
	mu  sync.Mutex
	ids map[int]bool
}

// Add adds a tab.
func (t *TabsInUse) Add(id int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ids == nil {
		t.ids = map[int]bool{}
	}
	t.ids[id] = true
}

// Remove takes a tab out.
func (t *TabsInUse) Remove(id int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.ids, id)
}

// Clear takes them all out.
func (t *TabsInUse) Clear() {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.ids)
}

// Count says how many there are.
func (t *TabsInUse) Count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.ids)
}
