package tools

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pillion/bridge/internal/action"
	"pillion/bridge/internal/policy"
	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/reply/outcome"
	"pillion/bridge/internal/script"
	"pillion/bridge/internal/steps"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

const (
	maxNotes  = 12
	maxGaps   = 5
	maxCaught = 3
	maxImages = 10
	// listedSteps is how many of the steps that were sent a failure names.
	listedSteps = 6
)

// scriptLog gathers what a script's reply must tell, whatever the script returns.
type scriptLog struct {
	// line is that of the latest request, and steps counts those that were done.
	line, steps int
	notes       []note
	// gaps are the first few notes on what a reading or a written file lacks.
	gaps []note
	// sent are the steps that gave input, or may have. Only the last few are kept.
	sent      []sentStep
	sentCount int
	// last is the reply of the latest step, and open is what it left unsettled.
	last   string
	open   []note
	images []wire.Content
	tabs   []*browser.Tab
	// sites has a page of each domain that it has been on, and visited names each site.
	sites   map[string][]string
	visited []string
	// errors has that of each request that failed.
	errors map[int]error
	// failedIn is the tab of each request that failed, and afterFailure what changed there.
	failedIn     map[int]*browser.Tab
	afterFailure map[int][]string
}

type sentStep struct {
	line int
	name string
}

// note is a line of Pillion's. The script has seen to it if its reply has these words anyway.
type note struct {
	outcome.Note
	line, times int
}

// scriptReport is a report in words. It is worded while its tab is held, since that gives out refs.
type scriptReport struct {
	lines            []string
	notes, unsettled []outcome.Note
}

func (t *scriptLog) add(l *lane, request script.Request, err error) {
	if t.sites == nil {
		t.errors = map[int]error{}
		t.sites, t.failedIn, t.afterFailure = map[string][]string{}, map[int]*browser.Tab{}, map[int][]string{}
	}
	if tab := l.used; tab != nil {
		site, isWeb := policy.SiteOf(tab.State().URL)
		t.sites[site.Domain()] = tab.State().Addresses()
		if isWeb && !slices.Contains(t.visited, site.String()) {
			t.visited = append(t.visited, site.String())
		}
		if !slices.Contains(t.tabs, tab) {
			t.tabs = append(t.tabs, tab)
		}
	}
	t.addSteps(l, request)
	isStep := request.Method == "act" || request.Method == "open"
	for _, report := range l.reported {
		t.addNotes(report.notes, request.Line)
		if err != nil {
			t.afterFailure[request.ID] = report.lines
		} else if isStep {
			t.open = nil
			for _, unsettled := range report.unsettled {
				t.open = append(t.open, note{Note: unsettled, line: request.Line})
			}
		}
	}
	for _, block := range l.out.Content() {
		if block.Image != "" && len(t.images) == maxImages {
			t.addNotes([]outcome.Note{{Text: fmt.Sprintf("Only the last %d pictures are shown.", maxImages)}}, request.Line)
			t.images = t.images[1:]
		}
		if block.Image != "" {
			t.images = append(t.images, block)
		}
	}
	switch {
	case err != nil:
		t.failedIn[request.ID], t.errors[request.ID] = l.used, err
	case isStep:
		t.last = l.said()
	case readingFields[request.Method] != "" || request.Method == "files.write":
		t.addGaps(l, request.Line)
	}
	for _, saved := range l.savedLines {
		t.addNotes([]outcome.Note{{Text: saved}}, request.Line)
	}
}

// addGaps takes what a request said besides its reports and its files.
func (t *scriptLog) addGaps(l *lane, line int) {
	for text := range strings.SplitSeq(l.said(), "\n") {
		isReported := slices.ContainsFunc(l.reported, func(report scriptReport) bool { return slices.Contains(report.lines, text) })
		if text != "" && !isReported && !slices.Contains(l.savedLines, text) {
			t.addGap(text, line)
		}
	}
}

func (t *scriptLog) addGap(text string, line int) {
	gap := note{Note: outcome.Note{Text: text}, line: line}
	t.addNotes([]outcome.Note{gap.Note}, line)
	if len(t.gaps) < maxGaps && !slices.ContainsFunc(t.gaps, func(old note) bool { return old.kind() == gap.kind() }) {
		t.gaps = append(t.gaps, gap)
	}
}

func (t *scriptLog) addSteps(l *lane, request script.Request) {
	for _, step := range l.done {
		if step.Err == nil {
			t.steps++
			t.addNotes(steps.Notes(step), request.Line)
		}
		if step.Delivery == browser.NotSent {
			continue
		}
		t.sentCount++
		t.sent = append(t.sent, sentStep{request.Line, steps.Sent(step)})
		t.sent = t.sent[max(0, len(t.sent)-listedSteps):]
	}
}

func (t *scriptLog) addNotes(notes []outcome.Note, line int) {
	for _, fresh := range notes {
		// The notes of a long loop are cut in any case, so only the latest are searched.
		recent := t.notes[max(0, len(t.notes)-100):]
		at := slices.IndexFunc(recent, func(old note) bool { return old.Text == fresh.Text })
		if at < 0 {
			t.notes = append(t.notes, note{Note: fresh, line: line})
			recent, at = t.notes, len(t.notes)-1
		}
		recent[at].times++
	}
}

// say writes the reply. What was done comes first, so that no cut can take it.
func (s *scripting) say(result script.Result) error {
	failure, told := result.Failure, &s.told
	var look []string
	if failure == nil {
		s.out.Verdict(fmt.Sprintf("The script ran %s.%s", reply.Count(told.steps, "step"), s.whereTabsAre()))
	} else {
		s.sayFailure(failure)
		look = s.lookAfter(failure)
	}
	s.sayCaught(result.Caught)
	shown := result.Log.Text(s.out.Room())
	if result.Value != nil {
		shown += *result.Value
	}
	if failure == nil && result.Value == nil && told.last != "" {
		look = strings.Split(told.last, "\n")
	} else if failure == nil {
		told.notes = append(told.notes, told.open...)
	}
	s.sayNotes(shown, strings.Join(look, "\n"))
	s.sayOutput(result, len(strings.Join(look, "\n")))
	s.out.List(look)
	for _, image := range told.images {
		s.out.Image(image.Image, image.MIMEType)
	}
	s.used, s.lastUsed = nil, s.used // Its first line has named the tabs.
	if failure == nil {
		return nil
	}
	err := wire.Errorf(failure.Code, "%s", failure.Message)
	said := explained{steps.Failure{Err: err, Earlier: s.sent}}
	if s.inBatch != nil {
		s.out.Verdict(s.inBatch(steps.Failure{Err: errors.New("see above")}))
	}
	return said
}

func (s *scripting) whereTabsAre() (text string) {
	open := slices.DeleteFunc(slices.Clone(s.told.tabs), func(tab *browser.Tab) bool { return tab.State().Gone })
	for _, tab := range open[:min(len(open), 8)] {
		if address := s.shown(tab).URL; tab != s.first {
			text += fmt.Sprintf(" Tab %d is at %s", tab.ID, reply.Cut(reply.URL(address), 120))
		} else if address != s.began {
			text += " Now at " + reply.Cut(reply.URL(address), 120)
		}
		if words := outcome.Overrides(tab.State().Tab); words != "" {
			text += " " + words
		}
	}
	if len(open) > 8 {
		text += fmt.Sprintf(" … and it has %d more tabs.", len(open)-8)
	}
	return text
}

func (s *scripting) sayFailure(failure *script.Failure) {
	place := ""
	if failure.Line > 0 {
		place = fmt.Sprintf(" at line %d", failure.Line)
	}
	s.out.Verdict(fmt.Sprintf("The script stopped%s: %s", place, s.wordsOf(failure)))
	switch told := s.told; {
	case told.sentCount == 0 && s.managed:
		s.out.Verdict("No input was sent to any page.")
	case told.sentCount == 0:
		s.out.Verdict("Nothing was done.")
	default:
		part, list := "", ""
		for i, step := range told.sent {
			if i > 0 && told.sent[i-1].line == step.line {
				list += "; " + step.name
			} else {
				list += fmt.Sprintf("\n  line %d: %s", step.line, step.name)
			}
		}
		if told.sentCount > len(told.sent) {
			part = fmt.Sprintf(" The last %d:", len(told.sent))
		}
		s.out.Verdict(fmt.Sprintf("It had sent %s by then, which must not be repeated.%s%s", reply.Count(told.sentCount, "step"), part, list))
		if failure.Fatal {
			s.out.Verdict("What the page did afterwards was not seen.")
		}
	}
	if where := strings.TrimSpace(s.whereTabsAre()); where != "" {
		s.out.Verdict(where)
	}
}

// wordsOf quotes what the script itself threw, which may hold a page's words.
func (s *scripting) wordsOf(failure *script.Failure) string {
	if failure.Thrown {
		s.paged = true
		return reply.Quote(reply.Cut(failure.Message, 1500))
	}
	return failure.Message
}

func (s *scripting) sayCaught(caught []*script.Failure) {
	// One that may have had its effect matters most.
	slices.SortStableFunc(caught, func(a, b *script.Failure) int { return strings.Compare(b.Delivery, a.Delivery) })
	if len(caught) > 0 {
		s.out.Verdict(fmt.Sprintf("It went on after %s:", reply.Count(len(caught), "error")))
	}
	for _, failure := range caught[:min(len(caught), maxCaught)] {
		first, _, _ := strings.Cut(failure.Message, "\n")
		s.out.Verdict(fmt.Sprintf("  line %d: %s", failure.Line, reply.Cut(first, 250)))
	}
}

// sayNotes leaves out what the script's own output, or the look at its page, tells anyway.
func (s *scripting) sayNotes(output, look string) {
	notes := slices.DeleteFunc(s.told.notes, func(n note) bool {
		isTold := n.Words != "" && (strings.Contains(output, n.Words) || strings.Contains(look, n.Words)) || strings.Contains(look, n.Text)
		return isTold && n.times <= 1
	})
	if extra := len(notes) - maxNotes; extra > 0 {
		// A site words a refusal otherwise than all its usual answers, so those that are like no other are kept.
		kinds := map[string]int{}
		for _, n := range notes {
			kinds[n.kind()]++
		}
		seen := map[string]int{}
		notes = slices.DeleteFunc(notes, func(n note) bool { seen[n.kind()]++; return kinds[n.kind()] > 2 && seen[n.kind()] > 2 })
		notes = notes[:min(len(notes), 2*maxNotes)]
		if extra = extra + maxNotes - len(notes); extra > 0 {
			defer s.out.Say("… and %d more such lines.", extra)
		}
	}
	var lines []string
	for i, n := range notes {
		// A script may leave a page before its message comes, so the count is no count of what the site did.
		if n.times > 1 && n.IsMessage {
			n.Text += fmt.Sprintf(" (seen %d times)", n.times)
		} else if n.times > 1 {
			n.Text += fmt.Sprintf(" (%d times)", n.times)
		}
		switch {
		case n.IsMessage && i > 0 && notes[i-1].IsMessage && notes[i-1].line == n.line:
			lines[len(lines)-1] += ", " + n.Text
		case n.IsMessage:
			lines = append(lines, s.lineLabel(n.line)+"The page said "+n.Text)
		default:
			lines = append(lines, s.lineLabel(n.line)+n.Text)
		}
	}
	s.out.List(lines)
}

func (s *scripting) lineLabel(line int) string {
	if s.isOneLine {
		return ""
	}
	return fmt.Sprintf("Line %d: ", line)
}

var particulars = regexp.MustCompile(`\d+|“[^”]*”`)

// kind is the same for notes that differ only in their figures, and in the names that they quote.
func (n note) kind() string { return fmt.Sprint(n.line, particulars.ReplaceAllString(n.Text, "")) }

func (s *scripting) sayOutput(result script.Result, kept int) {
	const fences = 300
	room := max(s.out.Room()-kept-fences, 600)
	value := ""
	if result.Value != nil {
		value = cmp.Or(*result.Value, `""`)
	}
	if !result.Log.IsEmpty() {
		s.paged = true
		log := result.Log.Text(max(room/3, room-len(value)))
		s.out.Say("Logged:")
		s.out.Block(log)
		room -= s.out.Unit.Size(log)
	}
	if result.Value == nil {
		return
	}
	shown := s.out.Unit.Start(value, room)
	s.paged = s.paged || shown != ""
	if s.out.Value(shown); shown != value {
		s.out.Say("Cut at %d of %d characters. Return less, or use files.write; do not repeat the steps.", reply.Characters.Size(shown), reply.Characters.Size(value))
	}
}

// lookAfter shows the page on which the script stopped, so that the next call can go on from there.
func (s *scripting) lookAfter(failure *script.Failure) (lines []string) {
	tab := s.used
	if request := failure.Request; request != nil {
		tab, lines = s.told.failedIn[request.ID], s.told.afterFailure[request.ID]
	}
	if tab == nil || s.ctx.Err() != nil || s.isCutOff(wire.Errorf(failure.Code, "")) || s.told.steps == 0 && failure.Request == nil {
		return lines
	}
	d, err := action.Open(s.ctx, tab, s.session.Input(tab.Browser.Profile().ID), s.guard.Branch(s.scope), policy.Read)
	if err != nil {
		return lines
	}
	defer d.Close()
	return append(lines, d.Look(s.ctx)...)
}
