package cause

import (
	"pillion/bridge/wire"
)

// What a page did with a step's input.
var (
	Rejected = with2[string, string](kind{wire.CodeValue, "the field did not keep the value", "%[2]s",
		"%s did not keep that value: %s. The page may want another format, or one of its own choices."})
	TurnedDown  = with1[string](kind{wire.CodeValue, "it was turned down", "%[1]s", "It was sent, but %s."})
	FieldClosed = with1[string](kind{wire.CodeValue, "the field closed without taking the value", "",
		"%s closed when the focus left it, and the page does not show the value. Open it again, and put {press:\"Enter\"} right after the fill, in the same call."})
	NoOptionChosen = with2[string, error](kind{wire.CodeValue, "the list has no such option", "",
		"%s was opened, but no option was chosen. %v"})
	TookNothing = with2[string, string](kind{wire.CodeValue, "the field is full, or refuses those characters", "",
		"%s sent, but %s did not change: it is full, or refuses those characters."})
	NoRoom = with1[string](kind{wire.CodeValue, "the field has no room for the text", "",
		"%s has no room for that text. Paste less."})
	TakesNoFiles = with1[string](kind{wire.CodeTarget, "it takes no files", "",
		"%s was clicked, but opened no file picker and takes no dropped files, so nothing was uploaded. Find the file input or the upload button."})
	UnreadableFile = with2[string, error](kind{wire.CodeBadRequest, "a file could not be read", "%q: %v",
		"Cannot read %q (%v). Check the path."})
	ScriptLost = plain(kind{wire.CodeNavigated, "the page went away", "",
		"The page navigated while the script ran, so its result is lost."})
	ScriptPaused = with1[error](kind{wire.CodeDialog, "the script opened a dialog", "",
		"The script has begun and is paused, and its result will be lost. %v"})
	ScriptSlow = with1[float64](kind{wire.CodeTimeout, "the script gave no result in time", "",
		"It gave no result within %.0f s: it awaits something that has not come, or the page does not respond. It may still be running."})
	ScriptThrew = with1[string](kind{wire.CodeValue, "it ended in an error", "",
		"The script threw: %s"})
	NoDialog = with1[int](kind{wire.CodeBadRequest, "the page was asking no question", "",
		"No dialog is open in tab %d, so there is nothing to answer. Alerts are dismissed for you."})
	ObjectorGone = plain(kind{wire.CodeStale, "the page that asked had gone", "",
		"The page that objected to leaving is gone, so there is nothing to answer."})
	WaitTimedOut = with2[string, float64](kind{wire.CodeTimeout, "it did not come about in time", "",
		"%s within %g s. Read the page to see what it shows, or wait again with a longer timeout."})
	HandOverCut = with2[error, int](kind{"", "", "",
		"%v Tab %d stays with the person until they press Done."})
	HandOverPending = with1[int](kind{wire.CodeTimeout, "it stopped waiting for you", "",
		"The person has not pressed Done yet, so tab %d is still theirs. Tell them what you need, then call hand_over again to keep waiting."})
	HandOverDeclined = with1[int](kind{wire.CodeRefused, "you declined", "",
		"The person declined the hand-over of tab %d. Ask them how they want to go on."})
)
