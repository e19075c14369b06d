// Package carried recognizes text that a session read on one site when it gives that to another.
// It keeps digests, never the text, and only so many.
package carried

import (
	"hash/maphash"
	"maps"
	"slices"
	"sync"
)

const (
	maxSites = 24
	// generation is how many digests of a site are kept before the ones before them are dropped.
	generation = 60_000
)

var seed = maphash.MakeSeed()

type digest = uint32

func digestOf(text string) digest { return digest(maphash.String(seed, text)) }

// digests map each phrase to the marks of its words, and anything else to zero.
type digests struct{ newer, older map[digest]uint8 }

func (d *digests) add(key digest, marks uint8) {
	if d.newer == nil || len(d.newer) >= generation {
		d.newer, d.older = map[digest]uint8{}, d.newer
	}
	d.newer[key] |= marks
}

func (d *digests) get(key digest) (marks uint8, found bool) {
	if marks, found = d.newer[key]; !found {
		marks, found = d.older[key]
	}
	return marks, found
}

func (d *digests) has(key digest) bool {
	_, found := d.get(key)
	return found
}

type site struct {
	digests
	signedIn bool
	usedAt   int
}

// Memory is that of one session. Sites are known by their registered names. Its zero value is ready.
type Memory struct {
	mu    sync.Mutex
	sites map[string]*site
	clock int
	// own is what the session gave a page before it had read it anywhere. links are the addresses that pages showed.
	own, links digests
}

// site makes room by forgetting the one that was used longest ago, and one where nobody is signed in before any other.
func (m *Memory) site(name string) *site {
	if m.sites == nil {
		m.sites = map[string]*site{}
	}
	if m.sites[name] == nil {
		if len(m.sites) >= maxSites {
			worth := func(name string) int {
				return m.sites[name].usedAt + map[bool]int{true: m.clock}[m.sites[name].signedIn]
			}
			delete(m.sites, slices.MinFunc(slices.Collect(maps.Keys(m.sites)), func(a, b string) int { return worth(a) - worth(b) }))
		}
		m.sites[name] = new(site)
	}
	m.clock++
	m.sites[name].usedAt = m.clock
	return m.sites[name]
}

// SignIn notes that the person is signed in to a site. That holds for what was read there before, too.
func (m *Memory) SignIn(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.site(name).signedIn = true
}

// IsSignedIn reports whether that was noted.
func (m *Memory) IsSignedIn(name string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.sites[name] != nil && m.sites[name].signedIn
}

// Read notes a text of a site's.
func (m *Memory) Read(name, text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	from := m.site(name)
	// An address is no prose, but may hold a key.
	words := wordsOf(address.ReplaceAllString(text, " "))
	for at := range max(0, len(words)-phraseLength+1) {
		from.add(phraseAt(words, at))
	}
	for _, token := range tokensOf(text) {
		from.add(token.digest, 0)
	}
}

// ReadLinks notes the addresses in a page's own text. Following one gives its site nothing that the page did not.
func (m *Memory) ReadLinks(text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, link := range address.FindAllString(text, -1) {
		if key := linkDigest(link); !m.own.has(key) {
			m.links.add(key, 0)
		}
	}
}

// ReadFile notes a picture or another file that was made of a site's page.
func (m *Memory) ReadFile(name string, content []byte) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.site(name).add(digest(maphash.Bytes(seed, content)), 0)
}

// Carry is something of one site's that is on its way to another.
type Carry struct{ From, Text string }

// others visits the signed-in sites besides one, in the order of their names.
func (m *Memory) others(name string, find func(*site) string) (found []Carry) {
	for _, other := range slices.Sorted(maps.Keys(m.sites)) {
		if from := m.sites[other]; other != name && from.signedIn {
			if text := find(from); text != "" {
				found = append(found, Carry{other, text})
			}
		}
	}
	return found
}

// Give returns what a text for a site holds of other sites, where the person is signed in.
// What that site has shown itself, or the session knew before it read it, does not count.
func (m *Memory) Give(name, text string) []Carry {
	m.mu.Lock()
	defer m.mu.Unlock()
	if address.FindString(text) == text && m.links.has(linkDigest(text)) {
		return nil
	}
	to, readings := m.site(name), readingsOf(text)
	isNews := func(key digest) bool { return !to.has(key) && !m.own.has(key) }
	found := m.others(name, func(from *site) string {
		for _, reading := range slices.Backward(readings) {
			if passage := reading.passageFrom(&from.digests, isNews); passage != "" {
				return passage
			}
		}
		return ""
	})
	m.noteOwn(text, readings[0])
	return found
}

func (m *Memory) noteOwn(text string, plain reading) {
	note := func(key digest) {
		for _, from := range m.sites {
			if from.has(key) {
				return
			}
		}
		m.own.add(key, 0)
	}
	for at := range max(0, len(plain.words)-phraseLength+1) {
		key, _ := phraseAt(plain.words, at)
		note(key)
	}
	for _, token := range plain.tokens {
		note(token.digest)
	}
	for _, link := range address.FindAllString(text, -1) {
		note(linkDigest(link))
	}
}

// GiveFile is Give for a file that was noted whole.
func (m *Memory) GiveFile(name, fileName string, content []byte) []Carry {
	m.mu.Lock()
	defer m.mu.Unlock()
	key := digest(maphash.Bytes(seed, content))
	return m.others(name, func(from *site) string { return map[bool]string{true: fileName}[from.has(key)] })
}
