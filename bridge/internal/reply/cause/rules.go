package cause

import (
	"pillion/bridge/wire"
)

// What the person, or a rule of theirs, did not allow.
var (
	NotWeb = with1[string](kind{wire.CodeRefused, "it is not a web page", "",
		"%.30s: addresses are refused: Pillion opens web pages only. Use an http or https URL."})
	TabIntoBlockedFrame = plain(kind{wire.CodeRefused, "the Tab key could have led into a blocked frame", "",
		"Tab could move into a frame that is blocked, so no key was sent. Send Tab as the last key of a step."})
	LedToBlockedSite = with1[error](kind{wire.CodeRefused, "it led to a site that it may not use", "",
		"The tab navigated, but to a blocked page. %v"})
	BlockedFrame = with2[string, string](kind{wire.CodeRefused, "it is in a frame that it may not use", "from %[1]s",
		"That frame is from %s %s, so it was neither read nor touched."})
	Unanswered = with2[string, float64](kind{wire.CodeRefused, "you did not answer its request", "to %[1]s",
		"The person's approval is needed to %s, and no answer came within %.0f s, so it was refused. They can answer when you try again (in their MCP client if it asks, else in Pillion's tray menu or toolbar popup)."})
	StillAsked = with2[string, float64](kind{wire.CodeRefused, "you had not answered its request yet", "to %[1]s",
		"The person's approval is needed to %s, and they have not answered yet. The request stays open for %.0f minutes in Pillion's tray menu and toolbar popup. Tell them, then send this step again to go on waiting."})
	Unattended = with1[string](kind{wire.CodeRefused, "it needed your approval, and did not wait for it", "to %[1]s",
		"The person's approval is needed to %s, and this session does not wait for that."})
	NobodyThere = with1[string](kind{wire.CodeRefused, "it needed you, and did not wait", "%s",
		"The person is needed (%s), and this session does not wait for them."})
	RunStopped = plain(kind{wire.CodeCancelled, "the run was stopped, or its window or command had gone", "",
		"The run was stopped."})
	OutOfScope = with2[string, string](kind{wire.CodeRefused, "the shortcut was not saved with that site", "%[1]s",
		"%s is not one of the sites that this shortcut was saved with (%s), so nothing there is read or touched."})
	RuledOut = with1[string](kind{wire.CodeRefused, "your rules did not allow it", "to %s",
		"The person has set a rule that does not let you %s, so it was refused. Do not try another way: ask them how to go on."})
	Denied = with1[string](kind{wire.CodeRefused, "you did not allow it", "to %[1]s",
		"The person declined to let you %s, so it was refused. Do not try another way: ask them how to go on."})
	ReadOnly = plain(kind{wire.CodeRefused, "Pillion is in read-only mode", "",
		"Pillion is in read-only mode: you can navigate, scroll and read, but not click, type, upload, run JavaScript, save a file or discard a tab's work. Only the person can change that, in Pillion's Settings."})
	GuardBlocks = with1[string](kind{wire.CodeRefused, "your rules did not allow it", "to %[1]s",
		"The person does not let agents %s, so it was refused. Ask them to do this step."})
	FileOutsideProject = with1[string](kind{wire.CodeRefused, "the file is outside the project", "",
		"That file: address is refused: it is outside the client's roots (its working folder, if it gives none). Copy the file into the project, or serve it over http. %s"})
	UploadRefused = with2[error, string](kind{"", "", "",
		"%v %s"})
	UnknownSite = plain(kind{wire.CodeRefused, "the page's site was not known, and some sites are blocked", "",
		"Pillion cannot tell which site this page belongs to, and some sites are blocked, so it was refused. Try again in a moment, or navigate elsewhere."})
	BrowserPage = plain(kind{wire.CodeRefused, "it is not a web page", "",
		"That page is refused: it is the browser's or an extension's, or its address is not valid. Pillion works in web pages only; navigate to one."})
	BlockedSite = with2[string, string](kind{wire.CodeRefused, "the site is blocked", "%[1]s",
		"%s is blocked by %s, so nothing there is read or touched. Do not try another way in. Only the person can change that, in Pillion's Settings."})
)
