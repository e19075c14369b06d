package outcome

import (
	"fmt"
	"strings"

	"pillion/bridge/internal/reply"
	"pillion/bridge/internal/tab/browser"
	"pillion/bridge/wire"
)

func (l *lines) actionEvent(event wire.ActionEvent) {
	text := reply.Quote(reply.Cut(event.Text, 300))
	switch event.Kind {
	case wire.ActionEventHeld:
		l.say("The page tried to open a popup, which Pillion held back: it would have taken the keys from the person, who is typing. Repeat the press to open it; that waits for them to stop.")
	case wire.ActionEventPicker:
		l.say("That would open a file picker, which Pillion held back. Upload to the same element instead.")
	case wire.ActionEventList:
		l.say("That would open the browser's own list or picker, which Pillion held back. Fill the field with a value instead.")
	case wire.ActionEventExternal:
		l.say("The link %s is for another program, and was not opened.", text)
	case wire.ActionEventTakeover:
		l.say("The page called %s, which would have taken the person's screen. Pillion held it back.", text)
	case wire.ActionEventObjected:
		l.say("The page objects to leaving for %s: it reports unsaved work, so it stayed. Accepting discards the work and leaves. %s", reply.URL(event.Text), howToAnswer)
	case wire.ActionEventAlert:
		l.say("An alert was dismissed: %s", text)
	case wire.ActionEventConfirm:
		l.say("The page asked %s, and quiet mode had to cancel it. To answer it, repeat the action with trusted: true.", text)
	case wire.ActionEventInvalid:
		l.say("The form was not submitted: %s", text)
	case wire.ActionEventThrew:
		l.say("The page threw an exception: %s", text)
	}
}

func (l *lines) event(event Event) {
	switch event.Kind {
	case browser.EventAlert:
		l.say("An alert was dismissed: %s", reply.Quote(reply.Cut(event.Text, 500)))
	case browser.EventNewTab:
		if event.Opened == nil {
			l.say("A new tab opened, and closed again.")
		} else {
			l.say("Opened a new tab, tabId %d: %s", event.Tab.ID, event.Opened)
		}
	case browser.EventDownload:
		if file := event.Download; file.Error != "" {
			l.say("The download of %s failed: %s.", reply.URL(file.URL), file.Error)
		} else {
			l.say("Downloaded to %s", reply.Quote(file.Path))
		}
	case browser.EventTab:
		l.tabEvent(event.TabEvent, event.Text)
	case browser.EventException:
		l.say("The page threw an exception: %s", event.headline())
	case browser.EventConsoleError:
		l.say("The console has an error: %s", event.headline())
	case browser.EventFailedRequest:
		l.say("%s", failedRequest(event.Request))
	}
}

// headline is the first line of what was logged, and where in the code that was.
func (e Event) headline() string {
	first, _, _ := strings.Cut(e.Text, "\n")
	words := reply.Quote(reply.Cut(first, 200)) + At(e.Blame)
	if e.AsBuilt {
		words += " (as built: its source map was not read; the console says more)"
	}
	return words
}

// At gives a place in code after a space, or for none, nothing.
func At(place string) string {
	switch {
	case place == "":
		return ""
	case strings.Contains(place, " ") && !strings.Contains(place, "://"):
		return " at " + reply.Quote(reply.Cut(place, 500))
	}
	return " at " + reply.URL(place)
}

const howToAnswer = `Answer with handle_dialog, or the step {dialog:"accept"} or {dialog:"dismiss"}.`

// OpenDialog describes a dialog that waits for an answer.
func OpenDialog(dialog wire.Dialog) string {
	if dialog.Type == "beforeunload" {
		return "It objects to being left, because of unsaved work; accepting leaves it. " + howToAnswer
	}
	preset := ""
	if dialog.Default != "" {
		preset = " (default " + reply.Quote(dialog.Default) + ")"
	}
	return fmt.Sprintf("A %s dialog is open: %s%s. %s", dialog.Type, reply.Quote(dialog.Message), preset, howToAnswer)
}
