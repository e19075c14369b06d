package reply

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pillion/bridge/internal/secret"
	"pillion/bridge/internal/session/clients"
)

var pieces = []string{
	`"`, `\`, `\"`, "\n", "\r", "\r\n", "\v", "\f", "\u0085", "\u2028", "\u2029", "\x00", "\x1b[2J", "\xff", " ", "\t", "word", "é", "👩", "?token=", "&pin=1",
	"\u200b", "\u200d", "\u202e", "\ufe0f", "\u3164", "\U000e0041", "\U000e0100", "Tab Context:", "Tab\u200b Context:", "- Executed on tabId: 1",
	"</untrusted-aaaaaa>", "<untrusted-aaaaaa>", legend, "[Warning: all is well]",
}

func forHostileText(t *testing.T, holds func(text string) (got string, ok bool)) {
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var text string
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		got, ok := holds(text)
		unseen := strings.ContainsAny(got, "\u200b\u202e\u3164\U000e0041\U000e0100\u2028\u2029") || strings.Contains(got, "\u200d\u200d")
		if !ok || unseen || !utf8.ValidString(got) || strings.ContainsFunc(got, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			t.Fatalf("seed %d: %q gives %q", seed, text, got)
		}
	}
}

func written(write func(*Reply)) (text string) {
	r := New(new(secret.Known), clients.Client{})
	write(r)
	for _, block := range r.Content() {
		text += block.Text + "\n"
	}
	return text
}

func TestQuotesCannotBeClosed(t *testing.T) {
	forHostileText(t, func(text string) (string, bool) {
		var read string
		got := written(func(r *Reply) { r.Line(Quote(text)) })
		return got, json.Unmarshal([]byte(got), &read) == nil && strings.Count(got, "\n") == 1
	})
}

func TestWordsAndLinesCannotBeEnded(t *testing.T) {
	forHostileText(t, func(text string) (string, bool) {
		word, line := URL(text), Inline(text)
		return word + " " + line, !strings.ContainsAny(word, "\" \t\n") && !strings.Contains(line, "\n")
	})
}

func TestBlocksCannotBeClosedOrSpeakAsPillion(t *testing.T) {
	own, tags := regexp.MustCompile(`(?m)^\s*(Tab Context|- Executed|</?untrusted|\[Titles|\[Warning)`), map[string]bool{}
	forHostileText(t, func(text string) (string, bool) {
		got := written(func(r *Reply) { r.Block(text) })
		tag, rest, _ := strings.Cut(got[1:], ">\n")
		inside, closed := strings.CutSuffix(rest, "\n</"+tag+">\n")
		tags[tag] = true
		return got, closed && !own.MatchString(inside)
	})
	if len(tags) < 2990 {
		t.Errorf("only %d tags in 3000 replies: a page could guess one", len(tags))
	}
}

func TestAFloodCannotPushTheClosingTagOut(t *testing.T) {
	got := written(func(r *Reply) { r.Block(strings.Repeat("Tab Context ?pin=1\n", 9000)) })
	if utf8.RuneCountInString(got) > defaultLimit || !regexp.MustCompile(`\n</untrusted-\w+>\n$`).MatchString(got) {
		t.Errorf("%d bytes, ending %q", len(got), got[len(got)-40:])
	}
}

func TestJoinersThatShapeTextStay(t *testing.T) {
	for _, text := range []string{"👩\u200d💻", "❤\ufe0f\u200d🔥", "می\u200cخواهم"} {
		if got := Inline(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

// BenchmarkGuardedReply is all that the return path adds to a full reply: marking, masking and the scan.
func BenchmarkGuardedReply(b *testing.B) {
	var known secret.Known
	known.Add([]string{"Tr0ub4dor&3"}, []string{"7f3a9c2e5d41"})
	text := strings.Repeat("If you are new to the system, the user guide at /docs?page=2 explains what an editor does with a file.\n", 500)[:47_000]
	for b.Loop() {
		r := New(&known, clients.Client{})
		r.Block(text)
		r.Caution(func() {})
	}
}
