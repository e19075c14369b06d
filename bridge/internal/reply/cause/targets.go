package cause

import (
	"pillion/bridge/wire"
)

// Why a step's target was not found, or could not be used.
var (
	OutsideViewport = plain(kind{wire.CodeTarget, "the point is outside the page", "",
		"That point is outside the viewport. Take a screenshot to see its size, and scroll to reach more."})
	UnknownFrame = plain(kind{wire.CodeRefused, "it is in a frame that is blocked or does not answer", "",
		"That is in a frame that is blocked, not loaded or does not answer. Read the page to see what can be used."})
	NoFocus = plain(kind{wire.CodeTarget, "no field has the focus", "",
		"No field has the focus. Click the field first, or give its ref. For a page's keyboard shortcuts, press keys instead."})
	PressUnheard = with1[string](kind{wire.CodeTarget, "it was not seen to get the click", "",
		"%s was not seen to get it."})
	Elusive = with1[string](kind{wire.CodeTarget, "it is covered or moves away", "",
		"%s is covered or moves away whenever the pointer reaches it, so it was not clicked. Take a screenshot to see why."})
	DragTooLong = plain(kind{wire.CodeTarget, "the two ends do not fit on the screen together", "",
		"The two ends of the drag do not fit in the viewport together. Make the viewport larger, or drag in stages."})
	LocatorAmbiguous = with2[string, int](kind{wire.CodeTarget, "the target is ambiguous", "the page has it %[2]d times",
		"The target is ambiguous: the page has %s %d times."})
	LocatorVague = with1[string](kind{wire.CodeTarget, "the step does not say for certain which record it is for, so do the task once more and save it anew", "",
		"The shortcut does not say for certain which record %s belongs to. Do the task once more, and save it anew."})
	UnseenField = with1[string](kind{wire.CodeValue, "the form has a new field that would be sent with a value", "%[1]s",
		"The form has a field that it did not have when this was recorded, and would send its value: %s."})
	LocatorUnfocused = with1[string](kind{wire.CodeTarget, "the target does not have the focus", "",
		"The focus is not on %s."})
	LocatorMissing = with1[string](kind{wire.CodeTarget, "the target is missing", "",
		"The target is missing: %s was not found."})
	WordsMissing = with1[string](kind{wire.CodeTarget, "the words were not found", "",
		"The words %.200q were not found there. Read the page to see its text."})
	WordsAmbiguous = with2[string, int](kind{wire.CodeTarget, "the words stand in several places", "",
		"The words %.200q are ambiguous: they stand in %d places. Give more of them, or name their paragraph or field with in."})
	RefOrName = with3[string, int, string](kind{wire.CodeTarget, "the target is ambiguous", "%[1]q is a ref, and a name too",
		"%q is ambiguous: it is a ref, and a name too. Use \"ref_%d\", or \"text:%[1]s\" for the name:\n- ref_%d%s"})
	Ambiguous = with2[string, string](kind{wire.CodeTarget, "the target is ambiguous", "several elements are called %.200[1]q",
		"%.200q is ambiguous. Use the ref of one of these:%s"})
	NotFound = with3[string, string, string](kind{wire.CodeTarget, "the target is missing", "nothing is called %.200[1]q",
		"%.200q was not found%s.%s"})
	MayHaveMeant = with2[error, string](kind{"", "", "",
		"%v You may mean:%s"})
	UnknownRef = with2[int, int](kind{wire.CodeTarget, "the target is missing", "",
		"ref_%d was not found in tab %d: refs belong to the tab that they were read in. Read the page, or use find, to get one."})
	Stale = with1[int](kind{wire.CodeStale, "the target had left the page", "",
		"ref_%d is stale: its element has left the page, or the page was replaced. Read the page again, or use find."})
)
