package cause

import (
	"pillion/bridge/wire"
)

// The state of a page or a tab, and what became of a navigation.
var (
	Interrupted = plain(kind{wire.CodeStale, "the page changed by itself at that moment", "",
		"The page navigated, closed or opened a dialog by itself at that moment."})
	Replaced = plain(kind{wire.CodeStale, "the page was replaced", "",
		"The page was replaced."})
	ReplacedBefore = plain(kind{wire.CodeStale, "the page was replaced just before", "",
		"The page was replaced just before this input. Read it again."})
	LeftEarly = plain(kind{wire.CodeNavigated, "the page went away", "",
		"The page navigated before the step was complete."})
	NavigatedByItself = plain(kind{wire.CodeNavigated, "the page navigated by itself at that moment", "",
		"The page navigated by itself at that moment. Try again."})
	NoHistory = with2[int, string](kind{wire.CodeBadRequest, "there is no such page in the tab's history", "",
		"Tab %d has no %s page in its history, so it stayed where it was."})
	HistoryWouldResend = with1[string](kind{wire.CodeRefused, "it could have sent a form again", "",
		"The %s page is the answer to a form, and the browser may be able to show it only by sending that form again. Navigate to an address instead, or repeat this with force: true to look for a kept copy, which sends nothing."})
	ReloadWouldResend = plain(kind{wire.CodeRefused, "it would have sent a form again", "",
		"This page is the answer to a form, and a reload would send that form again, which may repeat an order or a post. To ask for the address without the form, navigate to it. To send the form again, repeat this with force: true."})
	NotNavigating = with1[int](kind{wire.CodeTimeout, "the browser did not begin to load it", "",
		"The browser did not begin to navigate tab %d. Check the URL; if the page is stuck, close the tab and open another."})
	LoadFailed = with3[string, string, string](kind{wire.CodeNoAccess, "it did not load", "%[2]s",
		"Could not load %s: %s. %s"})
	DialogInTheWay = with1[error](kind{wire.CodeDialog, "", "",
		"%v Or repeat this with force, which cancels it."})
	UnsavedWork = plain(kind{wire.CodeRefused, "the page has unsaved work", "",
		"The page objects to being left: it reports unsaved work, so the tab stayed. Save the work first, or repeat this with force: true to discard it."})
	CannotLeave = with1[int](kind{wire.CodeTimeout, "the page does not respond", "",
		"The page in tab %d does not respond, and cannot be left. Close the tab, and open another."})
	SharedTab = with1[int](kind{wire.CodeRefused, "the tab is your own", "",
		"Tab %d is the person's own, so it was left as it is. Open the page in a tab of yours for that."})
	TabStuck = with1[int](kind{wire.CodeTimeout, "the tab does not respond", "",
		"Tab %d does not respond. Close it, and open another."})
	TooSlow = with2[string, float64](kind{wire.CodeTimeout, "it took too long", "",
		"%s did not come within %.0f s. Try again, or ask for a smaller part of the page."})
	PageStuck = with2[int, float64](kind{wire.CodeTimeout, "the page does not respond", "",
		"The page in tab %d does not respond after %.0f s: its script is stuck or very busy. Wait, navigate to stop the script, or close the tab."})
	KeepsNavigating = plain(kind{wire.CodeNavigated, "the page keeps navigating", "",
		"The page keeps navigating. Wait a moment, then try again."})
	ErrorPage = with2[int, string](kind{wire.CodeNoAccess, "the page did not load", "%[2]s",
		"Tab %d shows the browser's error page (%s). Navigate again, or somewhere else."})
	EmptyTab = with1[int](kind{wire.CodeNoAccess, "the tab is empty", "",
		"Tab %d is empty. Navigate to a page first."})
	NoScripts = with2[string, string](kind{wire.CodeNoAccess, "the browser lets no extension into that page", "",
		"The browser lets no extension into %s (%s). Navigate to an ordinary web page, or take a screenshot."})
	NeedsDebugger = with2[string, error](kind{wire.CodeDebugger, "the debugger cannot be used in that tab", "",
		"%s needs the debugger, which cannot be used in this tab: %v. Reading, clicking and filling still work; or ask the person to turn that off for this site."})
	Crashed = with1[int](kind{wire.CodeCrashed, "the tab had crashed", "",
		"Tab %d has crashed. Navigate to load its page again, or close it."})
	Discarded = with1[int](kind{wire.CodeCrashed, "the browser had discarded the tab", "",
		"The browser discarded tab %d to save memory. Navigate to load its page again."})
	DialogOpen = with1[string](kind{wire.CodeDialog, "the page was waiting for an answer", "",
		"The page is waiting for an answer. %s"})
	Frozen = with1[int](kind{wire.CodeTimeout, "the browser had frozen the tab", "",
		"The browser has frozen tab %d to save power, and Pillion cannot wake it without the debugger. Ask the person to look at the tab, or navigate with force: true to load its page again."})
)
