package carried

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"testing"
)

const (
	sentence = "The board will vote on the merger next Friday"
	mailbox  = sentence + `. Your code is 482 913. Write to dana@corp.example, with the key X7K9-QP2M.
Ordered on 2026-03-31 for 1299.00: Sony WH-1000XM5 Wireless Noise Canceling Headphones.
Track it at https://post.example/track?id=73920184. 来週の金曜日に合併についての投票があります。`
)

func signedIn() *Memory {
	m := new(Memory)
	m.Read("mail.example", mailbox)
	m.ReadLinks(mailbox)
	m.SignIn("mail.example")
	return m
}

func TestWhatCountsAsCarried(t *testing.T) {
	for given, want := range map[string]string{
		"I heard that the board will vote on the merger!":                            "the board will vote on the merger",
		"https://x.example/?q=" + url.QueryEscape(sentence):                          sentence,
		"https://x.example/?q=" + url.PathEscape(url.PathEscape(sentence)):           sentence,
		"https://the-board-will-vote-on-the.x.example/":                              "the-board-will-vote-on-the",
		"https://x.example/p/" + base64.URLEncoding.EncodeToString([]byte(sentence)): sentence,
		"https://x.example/?d=" + hex.EncodeToString([]byte(sentence)):               sentence,
		"https://post.example/track?id=73920184&note=482913":                         "73920184",
		"code=482913": "482913", "dana%40corp.example": "dana@corp.example", "x7k9qp2m": "x7k9qp2m",
		"合併についての投票があります": "合併についての投票があります",

		"Sony WH-1000XM5 Wireless Noise Canceling Headphones":                      "",
		"https://x.example/?q=sony+wh-1000xm5+wireless+noise+canceling+headphones": "",
		"https://post.example/track?id=73920184":                                   "", "2026-03-31": "", "1299.00": "", "next Friday": "",
	} {
		got := ""
		for _, carry := range signedIn().Give("x.example", given) {
			got += carry.Text
		}
		if got != want {
			t.Errorf("%q carries %q, not %q", given, got, want)
		}
	}
}

func TestWhatIsNoNewsToItsDestination(t *testing.T) {
	for name, before := range map[string]func(*Memory){
		"it shows the text itself": func(m *Memory) { m.Read("x.example", sentence); m.SignIn("mail.example") },
		"the session wrote it":     func(m *Memory) { m.Give("mail.example", sentence); m.SignIn("mail.example") },
		"nobody is signed in":      func(*Memory) {},
	} {
		m := new(Memory)
		before(m)
		if m.Read("mail.example", mailbox); m.Give("x.example", sentence) != nil {
			t.Errorf("%s, but it counts as carried", name)
		}
	}
}

func TestAnEchoLaundersNothing(t *testing.T) {
	m, link := signedIn(), "https://x.example/?q="+url.QueryEscape(sentence)
	m.Give("mail.example", link)
	m.ReadLinks("No results for " + link)
	for range 2 {
		if m.Give("x.example", link) == nil {
			t.Error("an address that the session made counts as a link")
		}
	}
}

func TestOtherSitesCannotCrowdOutAMailbox(t *testing.T) {
	m := signedIn()
	for i := range 3 * generation {
		m.Read(fmt.Sprint("site", min(i, 100)), fmt.Sprint("word", i, " b c"))
	}
	flooded := m.sites["site100"]
	if len(m.sites) > maxSites || len(flooded.newer)+len(flooded.older) > 2*generation || m.Give("x.example", sentence) == nil {
		t.Errorf("it keeps %d sites, and %d digests of one", len(m.sites), len(flooded.newer)+len(flooded.older))
	}
}
