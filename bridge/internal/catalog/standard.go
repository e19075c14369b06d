package catalog

var (
	tabID   = integer("tabId", "A tab of this session, from tabs_context_mcp.").required()
	summary = text("action_summary", "A few words on what this step is for. They label it in a GIF.")
)

var standard = []Tool{
	{
		Name:        "tabs_context_mcp",
		Description: "List this session's tabs, and any that ended sessions left. Each session has its own tabs in Pillion's window and cannot see others.",
		Params: []Param{
			flag("createIfEmpty", "Open a tab if the session has none."),
			integer("adopt", "Take over this left tab."),
		},
		ReadOnly: true,
	},
	{Name: "tabs_create_mcp", Description: "Open an empty tab for this session, in the background."},
	{
		Name:        "tabs_close_mcp",
		Description: "Close one of this session's tabs.",
		Params:      []Param{tabID, flag("force", "Close it even if the page reports unsaved work.")},
	},
	{
		Name:        "navigate",
		Description: "Load a URL, or go back or forward, and wait for the page (10 s at most). A network failure is an error; an HTTP status of 400 or more is reported.",
		Params: []Param{
			text("url", `An address, "back" or "forward". With no scheme, https is used; http for localhost and IP addresses.`).required(),
			integer("tabId", "Defaults to the session's first tab, which is opened if needed."),
			flag("force", "Leave even if the page reports unsaved work."),
		},
	},
	{
		Name: "computer",
		Description: "Use the mouse and keyboard in a tab, or take a screenshot. Prefer ref to coordinate: a ref is scrolled into view and checked first. " +
			"The reply waits for what the action started and says what changed, so no wait or screenshot is needed after it. " +
			"Only screenshot, zoom and scroll return an image.",
		Params: []Param{
			choice("action", "type writes text at the focus, or into ref. key presses keys. scroll_to brings ref into view. zoom enlarges region.",
				"left_click", "right_click", "double_click", "triple_click", "type", "key", "hover", "scroll", "scroll_to",
				"left_click_drag", "wait", "screenshot", "zoom").required(),
			tabID,
			text("ref", "The element to act on, such as ref_12."),
			numbers("coordinate", "[x, y] in pixels of a screenshot at scale 1. For a drag, where it ends.", 2),
			numbers("start_coordinate", "Where a drag starts.", 2),
			text("text", `What to type; or, for key, presses separated by spaces, such as "ctrl+a Backspace Enter".`),
			text("modifiers", `Keys held during a click, such as "ctrl+shift".`),
			number("duration", "Seconds to wait.").within(0, 30),
			choice("scroll_direction", "", "up", "down", "left", "right"),
			number("scroll_amount", "Wheel ticks of 100 pixels; 3 by default.").within(1, 10),
			numbers("region", "[x0, y0, x1, y1] to zoom into.", 4),
			integer("repeat", "How many times to press the keys.").within(1, 100),
			number("scale", "Shrinks the image to save tokens. Coordinates stay those of scale 1.").within(0.1, 1),
			flag("save_to_disk", "Also save the image, and give its path."),
			trusted,
			summary,
		},
	},
	{
		Name:        "read_page",
		Description: "List a page as an indented tree of roles, names and refs, frames and shadow roots included. A ref stays valid while its element is in the page. On a large page, find is cheaper.",
		Params: []Param{
			tabID,
			choice("filter", "interactive lists controls only; all, the default, adds text and structure.", "interactive", "all"),
			integer("depth", "How many levels of listed elements to show; 15 by default.").within(1, 1000),
			text("ref_id", "List only this element and what it holds."),
			integer("max_chars", "The longest reply wanted; 50,000 by default.").within(1, 5_000_000),
			text("after", "Continue a cut listing after this ref."),
		},
		ReadOnly: true,
	},
	{
		Name:        "find",
		Description: `Find elements anywhere in the page from plain words, such as "country dropdown" or "edit button for order 4711". Gives up to 20 refs, best first.`,
		Params:      []Param{text("query", "What the element is called, what it is, and what is near it.").required(), tabID},
		ReadOnly:    true,
	},
	{
		Name:        "form_input",
		Description: "Set a field and read it back: text, a select or dropdown (by label or value), a checkbox, radio, date, range or rich editor. It replaces the old value.",
		Params: []Param{
			text("ref", "The field, such as ref_12.").required(),
			{Name: "value", Type: Scalar, Required: true, Description: "true or false for a checkbox. For a multiple select, a JSON array of options."},
			tabID,
			summary,
		},
	},
	{
		Name:        "get_page_text",
		Description: "Get the visible text of the page's main content, or of the whole page if it marks none.",
		Params:      []Param{tabID, integer("offset", "Continue a cut text from this character.").within(0, 1e9)},
		ReadOnly:    true,
	},
	{
		Name:        "javascript_tool",
		Description: "Run JavaScript in the page as the DevTools console would. The last expression is the result, and top-level await works.",
		Params:      []Param{choice("action", "", "javascript_exec").required(), text("text", "The code.").required(), tabID},
	},
	{
		Name:        "read_console_messages",
		Description: "Read the tab's console messages and uncaught exceptions since the page began to load. The newest 1,000 are kept.",
		Params: []Param{
			tabID,
			text("pattern", "Keep messages that match this regular expression, in any letter case."),
			flag("onlyErrors", "Keep errors and exceptions only."),
			integer("limit", "Show the newest so many; 100 by default.").within(1, 1e9),
			flag("clear", "Forget the messages after reading them."),
		},
		ReadOnly: true,
	},
	{
		Name:        "read_network_requests",
		Description: "List the tab's requests since the page began to load, or show one with its headers and bodies. The newest 1,000 are kept.",
		Params: []Param{
			tabID,
			text("urlPattern", "Keep requests whose URL contains this."),
			integer("limit", "Show the newest so many; 100 by default.").within(1, 1e9),
			flag("clear", "Forget the requests after reading them."),
			text("requestId", "Show this request in full, with credentials masked."),
		},
		ReadOnly: true,
	},
	{
		Name:        "resize_window",
		Description: "Give one tab a viewport of this size in CSS pixels, phone widths included. No other tab changes.",
		Params:      []Param{integer("width", "").within(100, 7680).required(), integer("height", "").within(100, 4320).required(), tabID},
	},
	{
		Name:        "file_upload",
		Description: "Give local files to a file input, a button that opens a file picker, or a drop zone; 64 MB in all at most. No picker opens.",
		Params: []Param{
			list("paths", "Absolute, or relative to the client's working folder.", text("", "")).within(1, 100).required(),
			text("ref", "The input, button or drop zone.").required(),
			tabID,
		},
	},
	{
		Name:        "upload_image",
		Description: "Give one of this session's latest screenshots to a file input, a picker button or a drop zone.",
		Params: []Param{
			text("imageId", "A screenshot's ID, such as ss_1a2b3c.").required(),
			tabID,
			text("ref", "The input, button or drop zone."),
			numbers("coordinate", "[x, y] of it, in place of ref.", 2),
			text("filename", "The name that the page sees."),
		},
	},
	{
		Name:        "gif_creator",
		Description: "Record a frame after each action in a tab (100 at most), and export them as an annotated GIF file.",
		Params: []Param{
			choice("action", "", "start_recording", "stop_recording", "export", "clear").required(),
			tabID,
			flag("download", "Save in the person's Downloads folder, not in Pillion's."),
			text("filename", "The file's name, with no folder."),
			object("options", "Each mark is on by default.",
				flag("showClickIndicators", ""), flag("showDragPaths", ""), flag("showActionLabels", ""),
				flag("showProgressBar", ""), flag("showWatermark", ""),
				integer("quality", "Lower is finer and larger; 10 by default.").within(1, 30)),
		},
	},
	{
		Name:        "shortcuts_list",
		Description: "List the tasks that the person has saved as shortcuts.",
		Params:      []Param{tabID},
		ReadOnly:    true,
	},
	{
		Name:        "shortcuts_execute",
		Description: "Run a saved shortcut's steps in a tab, or get its prompt to follow.",
		Params:      []Param{tabID, text("shortcutId", "Its id."), text("command", "Its command, in place of the id.")},
	},
	{Name: "list_connected_browsers", Description: "List the browser profiles that Pillion knows, and which one this session uses.", ReadOnly: true},
	{
		Name:        "select_browser",
		Description: "Use another browser profile for this session. One in standby is refused: only the person can hand the connection over.",
		Params:      []Param{text("deviceId", "The profile's id or name.").required()},
	},
	{Name: "switch_browser", Description: "Ask the person to pick the browser for this session, and wait up to 2 minutes for their answer."},
	{
		Name:        "update_plan",
		Description: "Show the person your plan. If any of its sites need their approval, one answer covers them all for this session.",
		Params: []Param{
			list("domains", "The sites that you will visit.", text("", "")).within(0, 100).required(),
			list("approach", "The steps, a short line each.", text("", "")).within(0, 100).required(),
		},
	},
	{
		Name:        "browser_batch",
		Description: "Run several of these tools in order in one call, stopping at the first failure. Batches do not nest.",
		Params: []Param{list("actions", "", object("", "",
			text("name", "A tool's name.").required(),
			object("input", "Its arguments.").required())).within(1, 100).required()},
	},
	{
		Name:        "handle_dialog",
		Description: "Answer an open confirm or prompt, or a page's objection to leaving. Alerts are dismissed for you and reported.",
		Params:      []Param{tabID, flag("accept", "true for OK, false for Cancel.").required(), text("text", "The answer to a prompt.")},
	},
	{
		Name:        "hand_over",
		Description: "Ask the person to do what only they can in a tab, such as signing in or a CAPTCHA. The tab is neither read nor touched until they press Done.",
		Params:      []Param{tabID, text("reason", "What they should do, in a sentence.").required()},
	},
}

var standardAct = Tool{
	Name:        act.Name,
	Description: act.Description,
	Params:      []Param{steps, integer("tabId", "Defaults to the tab last used."), integer("tab", "The same as tabId."), trusted},
}
