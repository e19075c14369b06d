package findings

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/secret"
	"pillion/bridge/wire"
)

// Storage is what a site keeps in the browser.
type Storage struct {
	wire.Stored
	Cookies []wire.Cookie
}

func items(all []wire.StoredItem, known *secret.Known) (entries []string) {
	for _, item := range all {
		value := known.Stored(item.Key, item.Value)
		entry := "  " + reply.Quote(reply.Cut(known.Body(item.Key), 60)) + ": " + reply.Quote(reply.Cut(value, 80))
		if item.Length > 80 {
			entry += fmt.Sprintf(" (%d characters)", item.Length)
		}
		entries = append(entries, entry)
	}
	return entries
}

// Lines words it, with no cookie's value and no other secret.
func (s Storage) Lines(known *secret.Known) []string {
	var l, rest lines
	l.say("What %s keeps in this browser:", reply.URL(reply.Cut(s.Origin, 100)))
	if s.Denied {
		rest.say("This document may use no other storage.")
	}
	names := func(title string, all []string) {
		if len(all) > 0 {
			rest.say("%s (%d): %s", title, len(all), reply.Quote(reply.Cut(known.Body(strings.Join(all, ", ")), 150)))
		}
	}
	names("IndexedDB databases", s.Databases)
	names("Caches", s.Caches)
	if s.Worker != "" {
		rest.say("A service worker controls the page: %s", address(s.Worker))
	}
	var cookies []string
	for _, cookie := range s.Cookies {
		cookies = append(cookies, "  "+outcome.Cookie(cookie, ""))
	}
	sections := []struct {
		title   string
		entries lines
	}{{"Cookies for this address", cookies}, {"localStorage", items(s.Local, known)}, {"sessionStorage", items(s.Session, known)}}
	for i, section := range sections {
		l.say("%s: %d", section.title, len(section.entries))
		// Each later section keeps its share, or as much of that as it needs.
		limit := room - rest.size()
		for _, later := range sections[i+1:] {
			limit -= min(later.entries.size(), room/4) + 60
		}
		l.fit(section.entries, limit, "item")
	}
	return append(l, rest...)
}
