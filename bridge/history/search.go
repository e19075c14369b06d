package history

import (
	"bytes"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"pillion/bridge/wire"
)

// search is what an entry must hold.
type search struct {
	words []string
	// from and until bound the day that was asked for.
	from, until time.Time
	lowered     []byte
}

func searchFor(query wire.HistoryQuery) (*search, error) {
	s, day := &search{}, query.Day
	for word := range strings.FieldsSeq(strings.ToLower(query.Search)) {
		if _, err := time.Parse(dayLayout, word); err == nil {
			day = word
		} else {
			s.words = append(s.words, strings.FieldsFunc(plainAddress(word), func(r rune) bool { return strings.ContainsRune(` "\“”`, r) })...)
		}
	}
	if day == "" {
		return s, nil
	}
	from, err := time.ParseInLocation(dayLayout, day, time.Local)
	if err != nil {
		return nil, wire.Errorf(wire.CodeBadRequest, "%.40q is not a day. Write one such as 2026-03-31.", day)
	}
	s.from, s.until = from, from.AddDate(0, 0, 1)
	return s, nil
}

// plainAddress cuts a pasted address down to what the history keeps of one.
func plainAddress(word string) string {
	if _, rest, found := strings.Cut(word, "://"); found {
		word = rest
	} else if host, _, hasPath := strings.Cut(word, "/"); !hasPath || !strings.ContainsAny(host, ".:") {
		return strings.TrimPrefix(word, "www.")
	}
	word = word[:strings.IndexAny(word+"?", "?#")]
	if plain, err := url.PathUnescape(word); err == nil {
		word = strings.ToLower(plain)
	}
	return strings.TrimPrefix(strings.TrimSuffix(word, "/"), "www.")
}

// mayFit rules most lines out before they are decoded.
func (s *search) mayFit(line []byte) bool {
	if !s.from.IsZero() {
		_, rest, _ := bytes.Cut(line, []byte(`,"time":"`))
		stamp, _, _ := bytes.Cut(rest, []byte(`"`))
		var at time.Time
		if at.UnmarshalText(stamp) != nil || at.Before(s.from) || !at.Before(s.until) {
			return false
		}
	}
	if s.words == nil {
		return true
	}
	line, _, _ = bytes.Cut(line, []byte(`,"replay":{`))
	s.lowered = appendLower(s.lowered[:0], line)
	return !slices.ContainsFunc(s.words, func(word string) bool { return !bytes.Contains(s.lowered, []byte(word)) })
}

// appendLower is bytes.ToLower with no new slice for each line.
func appendLower(to, text []byte) []byte {
	for i, c := range text {
		if c > unicode.MaxASCII {
			return append(to, bytes.ToLower(text[i:])...)
		} else if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		to = append(to, c)
	}
	return to
}

func (s *search) fits(e wire.HistoryEntry) bool {
	if s.words == nil {
		return true
	}
	text := strings.ToLower(strings.Join([]string{e.Session, e.Name, e.Project, e.Site, e.Page, string(e.Result), e.Text}, " "))
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(text, word) })
}
