package action

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"pillion/bridge/internal/action/keys"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply/cause"
	"pillion/bridge/internal/tab"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/internal/tab/refs"
	"pillion/bridge/wire"
)

const (
	maxTyped = 100_000
	// maxKeyByKey is the longest text typed a key at a time; a longer one goes in a line at a time.
	maxKeyByKey = 300
	// maxLineByLine is the most lines typed one by one. Each costs a field more than the last, so the rest go in at once.
	maxLineByLine = 50
	maxInserted   = 4096

	// Input that has left cannot be called back, so it leaves in bursts that the page should take about burstTime over.
	burstTime            = 25 * time.Millisecond
	firstBurst, maxBurst = 4, 16
)

// stroke is one key, or text that has no key of its own and goes in as an input method's does.
type stroke struct {
	wire.Key
	// chord has each modifier pressed before the key, and released after it.
	chord bool
	// weight is how many characters or presses it stands for.
	weight int
}

// inputMethod is the key that a page hears for such text.
const inputMethod = "Process"

func (s stroke) isText() bool { return s.Key.Key == inputMethod }

// Press sends keys to a target, or to whatever has the focus.
type Press struct {
	Target Target
	Keys   []wire.Key
	// Repeat is 1 if it is not given.
	Repeat int
}

func (p Press) declare(*Driver) declaration {
	return declaration{verb: "press", reveals: true, effect: policy.Write, target: p.Target, action: "press keys"}
}

func (p Press) take(ctx context.Context, r *run, target spot) error {
	var strokes []stroke
	for _, key := range slices.Repeat(p.Keys, max(p.Repeat, 1)) {
		strokes = append(strokes, stroke{r.platform().Meant(key), true, 1})
	}
	r.target, r.out.Keys.Total = refs.Element{}, len(strokes)
	if len(p.Keys) == 1 {
		r.out.Keys.Name = keys.Name(strokes[0].Key)
	}
	at, err := r.checkFocus(ctx, target)
	if err != nil {
		return err
	}
	r.unnamed = at.Element
	if err := r.checkKeys(ctx, at, strokes); err != nil {
		return err
	}
	before := r.mark()
	_, err = r.afterInput(ctx, at.Doc, before, true, r.strike(ctx, at, before, strokes))
	return err
}

// Type writes text into a target, or at the focus, and fails if a field took none of it.
type Type struct {
	Target Target
	Text   string
}

func (t Type) declare(*Driver) declaration {
	return declaration{verb: "type", writes: true, effect: policy.Write, target: t.Target, action: "type"}
}

func (t Type) take(ctx context.Context, r *run, target spot) error {
	if t.Text == "" || utf8.RuneCountInString(t.Text) > maxTyped {
		return wire.Errorf(wire.CodeBadRequest, "Give from 1 to %d characters to type. To empty a field, fill it with an empty value.", maxTyped)
	}
	at, err := r.checkField(ctx, target)
	if err != nil {
		return err
	}
	text := strings.ReplaceAll(t.Text, "\r\n", "\n")
	strokes := strokesOf(text)
	r.target, r.out.Keys.Total = at.Element, utf8.RuneCountInString(text)
	if err := r.checkKeys(ctx, at, strokes); err != nil {
		return err
	}
	before := r.mark()
	settled, err := r.afterInput(ctx, at.Doc, before, true, r.write(ctx, at, before, text, strokes))
	if err != nil || r.out.Partial {
		return err
	}
	return r.readBack(ctx, at, settled, text)
}

func (r *run) checkField(ctx context.Context, target spot) (actionable, error) {
	at, err := r.checkFocus(ctx, target)
	switch {
	case err != nil:
	case at.Obstacle != nil && at.Obstacle.Kind == wire.ObstacleReadOnly:
		err = r.obstacleError(at.Element, at.Doc, at.Obstacle, nil)
	case at.Obstacle != nil || !at.Editable && slices.Contains([]string{"button", "link", "checkbox", "radio"}, at.Role):
		err = cause.NoFocus
	}
	// A nameless field is told by its value, which is about to be out of date.
	if len(at.Attrs) > 0 && at.Attrs[0] == "value" {
		at.Attrs = at.Attrs[2:]
	}
	return at, err
}

// readBack fails if the field took none of a text, and notes it if the field made something else of it.
func (r *run) readBack(ctx context.Context, at actionable, settled wire.Settled, text string) error {
	if settled.Leaving || r.Tab.State().Dialog != nil {
		return nil
	}
	// An editor may keep its text elsewhere and only redraw, so a visible change counts too.
	took, _, err := tab.CallPage(ctx, r.View, at.Doc, wire.PageTyped, wire.None{})
	if err == nil && !took && !settled.Redrawn {
		sent := "The keys were"
		if r.out.Verb == "paste" {
			sent = "The text was"
		}
		return r.verdict(cause.TookNothing(sent, r.Label(at.Element)))
	}
	if err == nil {
		r.out.Echo, _, err = tab.CallPage(ctx, r.View, at.Doc, wire.PageEcho, wire.Words{Text: text})
	}
	if tab.IsFatal(ctx, err) {
		return r.unlessResult(err)
	}
	return nil
}

func (r *run) checkFocus(ctx context.Context, target spot) (actionable, error) {
	if target.Doc != nil {
		if _, err := r.checkActionable(ctx, target, wire.IntentFocus); err != nil {
			return actionable{}, err
		}
	}
	return r.checkActionable(ctx, spot{}, wire.IntentFocus)
}

func strokesOf(text string) (strokes []stroke) {
	bulk := utf8.RuneCountInString(text) > maxKeyByKey
	for _, char := range text {
		key := keys.Typed(char)
		if last := len(strokes) - 1; bulk && char != '\n' || key.Code == "" && !hasKey(char) {
			// Such text goes in whole, so that emoji stay joined.
			if last >= 0 && strokes[last].isText() && len(strokes[last].Text) < maxInserted {
				strokes[last].Text += string(char)
				strokes[last].weight++
				continue
			}
			key = wire.Key{Key: inputMethod, KeyCode: 229, Text: string(char)}
		}
		strokes = append(strokes, stroke{Key: key, weight: 1})
	}
	return strokes
}

// hasKey reports whether some country's keyboard has a key for a character.
func hasKey(char rune) bool {
	return char <= 0xFFFF && unicode.In(char, unicode.L, unicode.N, unicode.P, unicode.Sc) && !unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

// write types a text. Of many lines it types the first, which shows whether Enter makes a new line or sends a message.
func (r *run) write(ctx context.Context, at actionable, before mark, text string, strokes []stroke) error {
	blank := len(text) - len(strings.TrimLeft(text, "\n"))
	first, rest, _ := strings.Cut(text[blank:], "\n")
	if strings.Count(rest, "\n") < maxLineByLine {
		return r.strike(ctx, at, before, strokes)
	}
	split := blank + slices.IndexFunc(strokes[blank:], isEnter) + 1
	if err := r.strike(ctx, at, before, strokes[:split]); err != nil {
		return err
	}
	how := tab.Options{Timeout: scriptLimit, Grace: browser.StopGrace}
	inserted, err := sendPageInput(ctx, r, at.Doc, how, wire.PageInsert, wire.InsertRequest{Typed: first, Text: rest}, func(did bool) bool { return did })
	if err == nil && !inserted {
		return r.strike(ctx, at, before, strokes[split:])
	}
	r.countKeys(utf8.RuneCountInString(rest), err)
	return err
}

func isEnter(s stroke) bool { return s.Key.Key == "Enter" }

// strike sends strokes, and stops when the call does or the page leaves: the rest was not meant for another.
func (r *run) strike(ctx context.Context, at actionable, before mark, strokes []stroke) error {
	r.keep()
	for size := firstBurst; len(strokes) > 0; {
		if r.Tab.State().Load.Commits != before.Load.Commits {
			r.latest = browser.NotSent
			return cause.Replaced
		}
		if at.OneCharacter {
			size = 1
		}
		burst := strokes[:min(size, len(strokes))]
		if enter := slices.IndexFunc(burst, isEnter); enter >= 0 {
			burst = burst[:enter+1]
		}
		began, weight := time.Now(), 0
		for _, stroke := range burst {
			weight += stroke.weight
		}
		err := r.input(func(with device) error { return with.keys(ctx, at, burst) })
		if r.countKeys(weight, err); err != nil {
			return err
		}
		if at.OneCharacter && len(strokes) > 1 {
			if _, _, err := tab.CallPage(ctx, r.View, at.Doc, wire.PageAwaitRoom, wire.None{}); err != nil {
				return err
			}
		}
		perStroke := max(time.Since(began)/time.Duration(len(burst)), 1)
		strokes, size = strokes[len(burst):], int(min(max(burstTime/perStroke, 1), maxBurst))
	}
	return nil
}

// countKeys adds the latest input to the step's counts.
func (r *run) countKeys(count int, err error) {
	keys := &r.out.Keys
	if r.latest == browser.Sent || r.latest == browser.Unknown && r.mayBeResult(err) {
		keys.Sent += count
	} else if r.latest == browser.Unknown {
		keys.Unsure = count
	}
	r.out.Partial = keys.Sent < keys.Total
}
