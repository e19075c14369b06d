// Code generated from bridge/internal/tools by go generate. DO NOT EDIT.

package catalog

var listing = []Tool{
	{
		Name: "act", Title: "Act on a page", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard"},
		Description: `Act on a web page in the browser: run steps until one fails, then say what changed. Each waits for what it started. {click:T,button,count,modifiers,duration:ms} {fill:T,value} {type:text} {paste:text} {select:words} {press:"ctrl+a Enter"} {hover:T} {scroll:pixels or T,modifiers} {drag:T,to:T,offset:[x,y]} {upload:T,files:[path]} {dialog:"accept" or "dismiss",text} {go:url,force} {back:true} {forward:true} {reload:true,hard} {wait:ms or "text" or "url:PART",gone,timeout:ms} {read:true or T} {hand_over:reason} {sign_in:true or user}. T is ref_12, css:SELECTOR, text:WORDS, or a visible name; in:T looks only in that dialog or row. fill also sets editors, dropdowns, checkboxes and radios.`,
		Schema:      `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":40,"items":{"type":"object","properties":{"back":{"type":"boolean"},"button":{"type":"string","enum":["left","right"]},"click":{"type":["string","number"]},"count":{"type":"integer"},"dialog":{"type":"string","enum":["accept","dismiss"]},"drag":{"type":["string","number"]},"duration":{"type":"integer"},"files":{"type":"array","items":{"type":"string"}},"fill":{"type":["string","number"]},"force":{"type":"boolean"},"forward":{"type":"boolean"},"go":{"type":"string"},"gone":{"type":"boolean"},"hand_over":{"type":"string"},"hard":{"type":"boolean"},"hover":{"type":["string","number"]},"in":{"type":["string","number"]},"modifiers":{"type":["string","boolean","number"]},"offset":{"type":"array","items":{"type":"number"}},"paste":{"type":"string"},"press":{"type":"string"},"read":{"type":["string","boolean","number"]},"reload":{"type":"boolean"},"scroll":{"type":["string","number"]},"select":{"type":"string"},"sign_in":{"type":["string","boolean","number"]},"text":{"type":"string"},"timeout":{"type":"number"},"to":{"type":["string","number"]},"trusted":{"type":"boolean"},"type":{"type":"string"},"upload":{"type":["string","number"]},"value":{"type":["string","boolean","number"]},"wait":{"type":["string","number"]}}}},"tab":{"type":"integer","description":"Default: the only one."},"tabId":{"type":"integer","description":"The same as tab."},"trusted":{"type":"boolean","description":"Use real input, even in quiet mode."}},"required":["actions"]}`,
		PlainSchema: `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":40,"items":{"type":"object","properties":{"back":{"type":"boolean"},"button":{"type":"string","enum":["left","right"]},"click":{"anyOf":[{"type":"string"},{"type":"number"}]},"count":{"type":"integer"},"dialog":{"type":"string","enum":["accept","dismiss"]},"drag":{"anyOf":[{"type":"string"},{"type":"number"}]},"duration":{"type":"integer"},"files":{"type":"array","items":{"type":"string"}},"fill":{"anyOf":[{"type":"string"},{"type":"number"}]},"force":{"type":"boolean"},"forward":{"type":"boolean"},"go":{"type":"string"},"gone":{"type":"boolean"},"hand_over":{"type":"string"},"hard":{"type":"boolean"},"hover":{"anyOf":[{"type":"string"},{"type":"number"}]},"in":{"anyOf":[{"type":"string"},{"type":"number"}]},"modifiers":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"offset":{"type":"array","items":{"type":"number"}},"paste":{"type":"string"},"press":{"type":"string"},"read":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"reload":{"type":"boolean"},"scroll":{"anyOf":[{"type":"string"},{"type":"number"}]},"select":{"type":"string"},"sign_in":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"text":{"type":"string"},"timeout":{"type":"number"},"to":{"anyOf":[{"type":"string"},{"type":"number"}]},"trusted":{"type":"boolean"},"type":{"type":"string"},"upload":{"anyOf":[{"type":"string"},{"type":"number"}]},"value":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"wait":{"anyOf":[{"type":"string"},{"type":"number"}]}}}},"tab":{"type":"integer","description":"Default: the only one."},"tabId":{"type":"integer","description":"The same as tab."},"trusted":{"type":"boolean","description":"Use real input, even in quiet mode."}},"required":["actions"]}`,
	},
	{
		Name: "browser_batch", Title: "Run several tools", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Run several of these tools in order in one call, stopping at the first failure. Batches do not nest.`,
		Schema:      `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":100,"items":{"type":"object","properties":{"input":{"type":"object","description":"Its arguments."},"name":{"type":"string","description":"A tool's name."}},"required":["name","input"]}}},"required":["actions"]}`,
		PlainSchema: `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":100,"items":{"type":"object","properties":{"input":{"anyOf":[{"type":"string"},{"type":"object"}],"description":"Its arguments. An object, or its JSON."},"name":{"type":"string","description":"A tool's name."}},"required":["name","input"]}}},"required":["actions"]}`,
	},
	{
		Name: "computer", Title: "Use mouse and keyboard", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Use the mouse and keyboard in a tab, or take a screenshot. Prefer ref to coordinate: a ref is scrolled into view and checked first. The reply waits for what the action started and says what changed, so no wait or screenshot is needed after it. Only screenshot, zoom and scroll return an image. screenshot takes ref or full_page, and a .png, .jpg or .pdf path.`,
		Schema:      `{"type":"object","properties":{"action":{"type":"string","description":"type writes text at the focus, or into ref. key presses keys. scroll_to brings ref into view. zoom enlarges region.","enum":["left_click","right_click","double_click","triple_click","type","key","hover","scroll","scroll_to","left_click_drag","wait","screenshot","zoom"]},"action_summary":{"type":"string","description":"A label for this step in a GIF."},"coordinate":{"type":"array","description":"[x, y] in pixels of a screenshot at scale 1. For a drag, where it ends.","minItems":2,"maxItems":2,"items":{"type":"number"}},"duration":{"type":"number","description":"Seconds to wait (1 by default), or to hold a click.","minimum":0,"maximum":30},"full_page":{"type":"boolean"},"modifiers":{"type":"string","description":"Keys held during a click or a scroll, such as \"ctrl+shift\"."},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"ref":{"type":"string","description":"The element to act on, such as ref_12."},"region":{"type":"array","description":"[x0, y0, x1, y1] to zoom into.","minItems":4,"maxItems":4,"items":{"type":"number"}},"repeat":{"type":"integer","description":"How many times to press the keys.","minimum":1,"maximum":100},"save_to_disk":{"type":"boolean","description":"Also save the image, and give its path."},"scale":{"type":"number","description":"Shrinks the image. Coordinates stay those of scale 1.","minimum":0.1,"maximum":1},"scroll_amount":{"type":"number","description":"Wheel ticks of 100 pixels; 3 by default.","minimum":1,"maximum":10},"scroll_direction":{"type":"string","enum":["up","down","left","right"]},"start_coordinate":{"type":"array","description":"Where a drag starts.","minItems":2,"maxItems":2,"items":{"type":"number"}},"tabId":{"type":"integer"},"text":{"type":"string","description":"What to type; or, for key, presses separated by spaces, such as \"ctrl+a Backspace Enter\"."},"trusted":{"type":"boolean","description":"Use real input, even in quiet mode."}},"required":["action","tabId"]}`,
	},
	{
		Name: "emulate", Title: "Emulate a device", ReadOnly: false, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Make one tab act as another device, place or network. Settings add up until reset.`,
		Schema:      `{"type":"object","properties":{"colorScheme":{"type":"string","enum":["dark","light"]},"cpu":{"type":"number","description":"Slow-down factor.","minimum":1,"maximum":20},"device":{"type":"string","enum":["phone","tablet","desktop"]},"geolocation":{"type":"array","description":"[latitude, longitude]","minItems":2,"maxItems":2,"items":{"type":"number"}},"locale":{"type":"string","description":"Such as de-DE."},"media":{"type":"string","enum":["print","screen"]},"network":{"type":"string","enum":["offline","slow","fast","online"]},"reducedMotion":{"type":"boolean"},"reset":{"type":"boolean","description":"Also undoes resize_window."},"tabId":{"type":"integer"},"timezone":{"type":"string","description":"Such as Asia/Tokyo."}},"required":["tabId"]}`,
	},
	{
		Name: "file_upload", Title: "Upload files", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Give local files to a file input, a button that opens a file picker, or a drop zone; 64 MB in all at most. No picker opens.`,
		Schema:      `{"type":"object","properties":{"paths":{"type":"array","description":"Absolute, or relative to the client's working folder.","minItems":1,"maxItems":100,"items":{"type":"string"}},"ref":{"type":"string","description":"The input, button or drop zone."},"tabId":{"type":"integer"}},"required":["paths","ref","tabId"]}`,
	},
	{
		Name: "find", Title: "Find elements", ReadOnly: true, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Find elements anywhere in the page from plain words, such as "country dropdown" or "edit button for order 4711". Gives up to 20 refs, best first.`,
		Schema:      `{"type":"object","properties":{"query":{"type":"string","description":"What the element is called, what it is, and what is near it."},"tabId":{"type":"integer"}},"required":["query","tabId"]}`,
	},
	{
		Name: "form_input", Title: "Set a field", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Set a field and read it back: text, a select or dropdown (by label or value), a checkbox, radio, date, range or rich editor. It replaces the old value.`,
		Schema:      `{"type":"object","properties":{"action_summary":{"type":"string","description":"A label for this step in a GIF."},"ref":{"type":"string","description":"The field, such as ref_12."},"tabId":{"type":"integer"},"value":{"type":["string","boolean","number"],"description":"true or false for a checkbox. For a multiple select, a JSON array of options."}},"required":["ref","value","tabId"]}`,
		PlainSchema: `{"type":"object","properties":{"action_summary":{"type":"string","description":"A label for this step in a GIF."},"ref":{"type":"string","description":"The field, such as ref_12."},"tabId":{"type":"integer"},"value":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}],"description":"true or false for a checkbox. For a multiple select, a JSON array of options."}},"required":["ref","value","tabId"]}`,
	},
	{
		Name: "get_page_text", Title: "Read a page's text", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Get the visible text of the page's main content, or else of the whole page.`,
		Schema:      `{"type":"object","properties":{"format":{"type":"string","description":"csv gives a whole table, grid or list; path may then be an .xlsx.","enum":["text","csv"]},"offset":{"type":"integer","description":"Continue a cut text from this character.","minimum":0,"maximum":1000000000},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"ref":{"type":"string","description":"Only this element."},"tabId":{"type":"integer"}},"required":["tabId"]}`,
	},
	{
		Name: "gif_creator", Title: "Record a GIF", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Record a frame after each action in a tab (100 at most), and export them as an annotated GIF file.`,
		Schema:      `{"type":"object","properties":{"action":{"type":"string","enum":["start_recording","stop_recording","export","clear"]},"download":{"type":"boolean","description":"Save in the person's Downloads folder, not in Pillion's."},"filename":{"type":"string","description":"The file's name, with no folder."},"options":{"type":"object","description":"Each mark is on by default.","properties":{"quality":{"type":"integer","description":"Lower is finer and larger; 10 by default.","minimum":1,"maximum":30},"showActionLabels":{"type":"boolean"},"showClickIndicators":{"type":"boolean"},"showDragPaths":{"type":"boolean"},"showProgressBar":{"type":"boolean"},"showWatermark":{"type":"boolean"}}},"tabId":{"type":"integer"}},"required":["action","tabId"]}`,
	},
	{
		Name: "hand_over", Title: "Hand a tab to you", ReadOnly: false, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Ask the person to do what only they can in a tab, such as a sign-in or a CAPTCHA. It is theirs until they press Done.`,
		Schema:      `{"type":"object","properties":{"reason":{"type":"string","description":"What they should do, in a sentence."},"tabId":{"type":"integer"}},"required":["tabId","reason"]}`,
	},
	{
		Name: "handle_dialog", Title: "Answer a dialog", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Answer an open confirm or prompt, or a page's objection to leaving. Alerts are dismissed for you and reported.`,
		Schema:      `{"type":"object","properties":{"accept":{"type":"boolean","description":"true for OK, false for Cancel."},"tabId":{"type":"integer"},"text":{"type":"string","description":"The answer to a prompt."}},"required":["tabId","accept"]}`,
	},
	{
		Name: "inspect", Title: "Inspect a page", ReadOnly: true, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `styles: ref's box, and its winning and losing rules with file and line. accessibility: axe-core's violations. performance: LCP, CLS, INP and the likely cause of delay. storage: cookies and storage keys.`,
		Schema:      `{"type":"object","properties":{"ref":{"type":"string"},"tabId":{"type":"integer"},"what":{"type":"string","enum":["styles","accessibility","performance","storage"]}},"required":["tabId","what"]}`,
	},
	{
		Name: "javascript_tool", Title: "Run JavaScript", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Run JavaScript as the DevTools console would. The last expression is the result, and top-level await works.`,
		Schema:      `{"type":"object","properties":{"action":{"type":"string","enum":["javascript_exec"]},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"ref":{"type":"string","description":"Is $0."},"tabId":{"type":"integer"},"text":{"type":"string"}},"required":["action","text","tabId"]}`,
	},
	{
		Name: "list_connected_browsers", Title: "List browsers", ReadOnly: true, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `List the browser profiles that Pillion knows, and which one this session uses.`,
		Schema:      `{"type":"object","properties":{}}`,
	},
	{
		Name: "mock_network", Title: "Mock requests", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Answer, delay or abort a tab's requests from now on, across page loads.`,
		Schema:      `{"type":"object","properties":{"abort":{"type":"boolean"},"body":{"type":"string"},"clear":{"type":"boolean","description":"End all mocks, or that of urlPattern."},"delay":{"type":"integer","description":"In ms. Alone, it delays the real answer.","minimum":0,"maximum":60000},"headers":{"type":"object"},"method":{"type":"string"},"status":{"type":"integer","minimum":200,"maximum":599},"tabId":{"type":"integer"},"urlPattern":{"type":"string","description":"A part of the URL."}},"required":["tabId"]}`,
		PlainSchema: `{"type":"object","properties":{"abort":{"type":"boolean"},"body":{"type":"string"},"clear":{"type":"boolean","description":"End all mocks, or that of urlPattern."},"delay":{"type":"integer","description":"In ms. Alone, it delays the real answer.","minimum":0,"maximum":60000},"headers":{"anyOf":[{"type":"string"},{"type":"object"}],"description":"An object, or its JSON."},"method":{"type":"string"},"status":{"type":"integer","minimum":200,"maximum":599},"tabId":{"type":"integer"},"urlPattern":{"type":"string","description":"A part of the URL."}},"required":["tabId"]}`,
	},
	{
		Name: "navigate", Title: "Go to a page", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Open a web page in the browser, or go back or forward; wait for it (10 s at most), and get a first look, with refs.`,
		Schema:      `{"type":"object","properties":{"force":{"type":"boolean","description":"Leave even if the page reports unsaved work."},"tabId":{"type":"integer","description":"Your tab. With none, a new one is opened."},"url":{"type":"string","description":"An address, \"back\" or \"forward\". With no scheme, https is used; http for localhost and IP addresses."}},"required":["url"]}`,
	},
	{
		Name: "read_console_messages", Title: "Read the console", ReadOnly: true, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Read the page's console messages and uncaught exceptions, with stacks as lines of your source files.`,
		Schema:      `{"type":"object","properties":{"clear":{"type":"boolean","description":"Forget them after reading."},"limit":{"type":"integer","description":"The newest so many; 100 by default.","minimum":1,"maximum":1000000000},"onlyErrors":{"type":"boolean"},"pattern":{"type":"string","description":"A regular expression to match, in any letter case."},"previous":{"type":"boolean","description":"Also the tab's last three pages."},"tabId":{"type":"integer"}},"required":["tabId"]}`,
	},
	{
		Name: "read_network_requests", Title: "Read network requests", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `List the page's requests with cache state and why one failed, or show one with its headers, cookies, bodies or socket messages. path saves that one's body, or else a HAR file.`,
		Schema:      `{"type":"object","properties":{"clear":{"type":"boolean","description":"Forget them after reading."},"limit":{"type":"integer","description":"The newest so many; 100 by default.","minimum":1,"maximum":1000000000},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"previous":{"type":"boolean","description":"Also the tab's last three pages."},"requestId":{"type":"string","description":"Show this request in full."},"tabId":{"type":"integer"},"urlPattern":{"type":"string","description":"Keep requests whose URL contains this."}},"required":["tabId"]}`,
	},
	{
		Name: "read_page", Title: "List a page", ReadOnly: true, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `List a page as an indented tree of roles, names and refs, frames and shadow roots included. A ref stays valid while its element is in the page. On a large page, find is cheaper.`,
		Schema:      `{"type":"object","properties":{"after":{"type":"string","description":"Continue a cut listing after this ref."},"depth":{"type":"integer","description":"Levels to show; 15 by default.","minimum":1,"maximum":1000},"filter":{"type":"string","description":"interactive lists controls only; all, the default, adds text and structure.","enum":["interactive","all"]},"max_chars":{"type":"integer","description":"By default 50,000, or what the client takes.","minimum":1,"maximum":5000000},"ref_id":{"type":"string","description":"List only this element and what it holds."},"tabId":{"type":"integer"}},"required":["tabId"]}`,
	},
	{
		Name: "resize_window", Title: "Resize a tab", ReadOnly: false, Destructive: false, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Give one tab a viewport of this size in CSS pixels.`,
		Schema:      `{"type":"object","properties":{"height":{"type":"integer","minimum":100,"maximum":4320},"tabId":{"type":"integer"},"width":{"type":"integer","minimum":100,"maximum":7680}},"required":["width","height","tabId"]}`,
	},
	{
		Name: "run_script", Title: "Run a script", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "compact", "all"},
		Description: "Do a whole browser chore in one call: act, read, decide, loop, and return only what you need. The script is the body of an async function. It runs outside the page, through navigations. Await every call.\n- tab.go(url), .click(T,{in}), .fill(T,value), .type(text), .press(keys), .upload(T,{files}), .drag(T,{to}), .dialog(\"accept\"), .wait(text), .sign_in() and act's other steps: each waits for its effect and gives {url,changes}, or throws. T is a visible name, \"css:SELECTOR\", a ref, or an element or row from below.\n- tab.text(T?); .read(T?,{filter:\"interactive\"}), a listing with refs; .url(); .all(T,{in}) and .find(words), [{ref,role,name,text,value,href}]; .rows(T?), a whole table, list or set of cards as [{column:text}], each with .ref and .href; .eval(fn,arg), in the page; .screenshot().\n- open(url), another tab; call(tool,args); files.read(path), files.rows(path), files.write(path,text or rows) for .csv and .xlsx; values; console.log; URL.\nawait tab.go(url); const late=(await tab.rows()).filter(r=>r.Status==\"Late\");\nfor (const r of late) await tab.click(\"Select\",{in:r});\nawait tab.click(\"Remind\"); return late.map(r=>r.Name)\nNames rarely need a look first: a wrong one fails safely, with near matches. Alerts and downloads are told unasked, so a saved form needs no further check. With no return, the reply is the last step's changes; on a failure, what was sent and a look at the page.",
		Schema:      `{"type":"object","properties":{"script":{"type":"string","description":"JavaScript."},"tabId":{"type":"integer","description":"Is tab. Default: a new one."},"timeout":{"type":"number","description":"Seconds; 1200 by default.","minimum":1,"maximum":7200},"values":{"type":"object","description":"Is values."}},"required":["script"]}`,
		PlainSchema: `{"type":"object","properties":{"script":{"type":"string","description":"JavaScript."},"tabId":{"type":"integer","description":"Is tab. Default: a new one."},"timeout":{"type":"number","description":"Seconds; 1200 by default.","minimum":1,"maximum":7200},"values":{"anyOf":[{"type":"string"},{"type":"object"}],"description":"Is values. An object, or its JSON."}},"required":["script"]}`,
	},
	{
		Name: "select_browser", Title: "Select a browser", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `Use another browser profile for this session. One in standby is refused: only the person can hand the connection over.`,
		Schema:      `{"type":"object","properties":{"deviceId":{"type":"string","description":"The profile's id or name."}},"required":["deviceId"]}`,
	},
	{
		Name: "shortcuts_execute", Title: "Run a shortcut", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Run a shortcut in a tab, or get its prompt to follow.`,
		Schema:      `{"type":"object","properties":{"command":{"type":"string","description":"Its command, in place of the id."},"shortcutId":{"type":"string","description":"Its id."},"tabId":{"type":"integer","description":"Default: a new one."},"values":{"type":"object","description":"Its parameters."}}}`,
		PlainSchema: `{"type":"object","properties":{"command":{"type":"string","description":"Its command, in place of the id."},"shortcutId":{"type":"string","description":"Its id."},"tabId":{"type":"integer","description":"Default: a new one."},"values":{"anyOf":[{"type":"string"},{"type":"object"}],"description":"Its parameters. An object, or its JSON."}}}`,
	},
	{
		Name: "shortcuts_list", Title: "List shortcuts", ReadOnly: true, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `List the person's saved tasks.`,
		Schema:      `{"type":"object","properties":{"tabId":{"type":"integer","description":"Not needed."}}}`,
	},
	{
		Name: "shortcuts_save", Title: "Save a script", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `Offer a run_script script that has worked as a shortcut, which the person can run or schedule with no model. They read it and agree. It must open its own pages, and call tab.sign_in() there: that uses a saved login, or does nothing if signed in. It may use only the sites that it names or has used, and this folder.`,
		Schema:      `{"type":"object","properties":{"command":{"type":"string","description":"One word."},"description":{"type":"string","description":"What it does."},"parameters":{"type":"object","description":"Its values, each with a default or null."},"script":{"type":"string","description":"JavaScript."}},"required":["command","description","script"]}`,
		PlainSchema: `{"type":"object","properties":{"command":{"type":"string","description":"One word."},"description":{"type":"string","description":"What it does."},"parameters":{"anyOf":[{"type":"string"},{"type":"object"}],"description":"Its values, each with a default or null. An object, or its JSON."},"script":{"type":"string","description":"JavaScript."}},"required":["command","description","script"]}`,
	},
	{
		Name: "switch_browser", Title: "Ask for a browser", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `Ask the person to pick the browser for this session, and wait up to 2 minutes for their answer.`,
		Schema:      `{"type":"object","properties":{}}`,
	},
	{
		Name: "tabs_close_mcp", Title: "Close a tab", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Close one of this session's tabs.`,
		Schema:      `{"type":"object","properties":{"force":{"type":"boolean","description":"Close it even if the page reports unsaved work."},"tabId":{"type":"integer"}},"required":["tabId"]}`,
	},
	{
		Name: "tabs_context_mcp", Title: "List tabs", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `List this session's tabs with the tabId that other tools take, and any that ended sessions left. A session cannot see another's.`,
		Schema:      `{"type":"object","properties":{"adopt":{"type":"integer","description":"Take over this left tab."},"createIfEmpty":{"type":"boolean","description":"Open a tab if the session has none."}}}`,
	},
	{
		Name: "tabs_create_mcp", Title: "Open a tab", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `Open an empty tab for this session, in the background.`,
		Schema:      `{"type":"object","properties":{}}`,
	},
	{
		Name: "update_plan", Title: "Show a plan", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"standard", "all"},
		Description: `Show the person your plan. If any of its sites need their approval, one answer covers them all for this session.`,
		Schema:      `{"type":"object","properties":{"approach":{"type":"array","description":"The steps, a short line each.","minItems":0,"maxItems":100,"items":{"type":"string"}},"domains":{"type":"array","description":"The sites that you will visit.","minItems":0,"maxItems":100,"items":{"type":"string"}}},"required":["domains","approach"]}`,
	},
	{
		Name: "upload_image", Title: "Upload a screenshot", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"standard", "all"},
		Description: `Give one of this session's latest screenshots to a file input, a picker button or a drop zone.`,
		Schema:      `{"type":"object","properties":{"coordinate":{"type":"array","description":"[x, y] of it, in place of ref.","minItems":2,"maxItems":2,"items":{"type":"number"}},"filename":{"type":"string","description":"The name that the page sees."},"imageId":{"type":"string","description":"A screenshot's ID, such as ss_1a2b3c."},"ref":{"type":"string","description":"The input, button or drop zone."},"tabId":{"type":"integer"}},"required":["imageId","tabId"]}`,
	},
	{
		Name: "act", Title: "Act on a page", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"compact", "all"},
		Description: `Act on a web page in the browser: run steps until one fails, then say what changed. Each waits for what it started. {click:T,button,count,modifiers,duration:ms} {fill:T,value} {type:text} {paste:text} {select:words} {press:"ctrl+a Enter"} {hover:T} {scroll:pixels or T,modifiers} {drag:T,to:T,offset:[x,y]} {upload:T,files:[path]} {dialog:"accept" or "dismiss",text} {go:url,force} {back:true} {forward:true} {reload:true,hard} {wait:ms or "text" or "url:PART",gone,timeout:ms} {read:true or T} {hand_over:reason} {sign_in:true or user}. T is ref_12, css:SELECTOR, text:WORDS, or a visible name; in:T looks only in that dialog or row. fill also sets editors, dropdowns, checkboxes and radios.`,
		Schema:      `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":40,"items":{"type":"object","properties":{"back":{"type":"boolean"},"button":{"type":"string","enum":["left","right"]},"click":{"type":["string","number"]},"count":{"type":"integer"},"dialog":{"type":"string","enum":["accept","dismiss"]},"drag":{"type":["string","number"]},"duration":{"type":"integer"},"files":{"type":"array","items":{"type":"string"}},"fill":{"type":["string","number"]},"force":{"type":"boolean"},"forward":{"type":"boolean"},"go":{"type":"string"},"gone":{"type":"boolean"},"hand_over":{"type":"string"},"hard":{"type":"boolean"},"hover":{"type":["string","number"]},"in":{"type":["string","number"]},"modifiers":{"type":["string","boolean","number"]},"offset":{"type":"array","items":{"type":"number"}},"paste":{"type":"string"},"press":{"type":"string"},"read":{"type":["string","boolean","number"]},"reload":{"type":"boolean"},"scroll":{"type":["string","number"]},"select":{"type":"string"},"sign_in":{"type":["string","boolean","number"]},"text":{"type":"string"},"timeout":{"type":"number"},"to":{"type":["string","number"]},"trusted":{"type":"boolean"},"type":{"type":"string"},"upload":{"type":["string","number"]},"value":{"type":["string","boolean","number"]},"wait":{"type":["string","number"]}}}},"browser":{"type":"string","description":"Its name."},"tab":{"type":"integer","description":"Default: the only one."},"trusted":{"type":"boolean","description":"Use real input, even in quiet mode."}},"required":["actions"]}`,
		PlainSchema: `{"type":"object","properties":{"actions":{"type":"array","minItems":1,"maxItems":40,"items":{"type":"object","properties":{"back":{"type":"boolean"},"button":{"type":"string","enum":["left","right"]},"click":{"anyOf":[{"type":"string"},{"type":"number"}]},"count":{"type":"integer"},"dialog":{"type":"string","enum":["accept","dismiss"]},"drag":{"anyOf":[{"type":"string"},{"type":"number"}]},"duration":{"type":"integer"},"files":{"type":"array","items":{"type":"string"}},"fill":{"anyOf":[{"type":"string"},{"type":"number"}]},"force":{"type":"boolean"},"forward":{"type":"boolean"},"go":{"type":"string"},"gone":{"type":"boolean"},"hand_over":{"type":"string"},"hard":{"type":"boolean"},"hover":{"anyOf":[{"type":"string"},{"type":"number"}]},"in":{"anyOf":[{"type":"string"},{"type":"number"}]},"modifiers":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"offset":{"type":"array","items":{"type":"number"}},"paste":{"type":"string"},"press":{"type":"string"},"read":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"reload":{"type":"boolean"},"scroll":{"anyOf":[{"type":"string"},{"type":"number"}]},"select":{"type":"string"},"sign_in":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"text":{"type":"string"},"timeout":{"type":"number"},"to":{"anyOf":[{"type":"string"},{"type":"number"}]},"trusted":{"type":"boolean"},"type":{"type":"string"},"upload":{"anyOf":[{"type":"string"},{"type":"number"}]},"value":{"anyOf":[{"type":"string"},{"type":"boolean"},{"type":"number"}]},"wait":{"anyOf":[{"type":"string"},{"type":"number"}]}}}},"browser":{"type":"string","description":"Its name."},"tab":{"type":"integer","description":"Default: the only one."},"trusted":{"type":"boolean","description":"Use real input, even in quiet mode."}},"required":["actions"]}`,
	},
	{
		Name: "browsers", Title: "List or select browsers", ReadOnly: false, Destructive: true, OpenWorld: false, In: []string{"compact", "all"},
		Description: `List browsers by name, with this session's calls and interruptions.`,
		Schema:      `{"type":"object","properties":{"browser":{"type":"string","description":"Its name."},"reload":{"type":"boolean","description":"Reload the extension."}}}`,
	},
	{
		Name: "close", Title: "Close a tab", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"compact", "all"},
		Description: `Close a tab.`,
		Schema:      `{"type":"object","properties":{"browser":{"type":"string","description":"Its name."},"force":{"type":"boolean","description":"Even with unsaved work."},"tab":{"type":"integer","description":"Default: the only one."}}}`,
	},
	{
		Name: "eval", Title: "Run JavaScript", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"compact", "all"},
		Description: `Run JavaScript as the console would, and get the last expression.`,
		Schema:      `{"type":"object","properties":{"browser":{"type":"string","description":"Its name."},"js":{"type":"string"},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"ref":{"type":"string","description":"Is $0."},"tab":{"type":"integer","description":"Default: the only one."}},"required":["js"]}`,
	},
	{
		Name: "open", Title: "Open a page", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"compact", "all"},
		Description: `Open a web page in the browser, in a new tab or in tab, and list its controls by ref.`,
		Schema:      `{"type":"object","properties":{"browser":{"type":"string","description":"Its name."},"force":{"type":"boolean","description":"Leave a page with unsaved work."},"new":{"type":"boolean","description":"Use a new tab."},"show":{"type":"boolean","description":"Raise the window. Only if the person asked to see it."},"tab":{"type":"integer","description":"Default: the only one."},"url":{"type":"string"}},"required":["url"]}`,
	},
	{
		Name: "read", Title: "List a page", ReadOnly: true, Destructive: false, OpenWorld: true, In: []string{"compact", "all"},
		Description: `List the page's controls by ref.`,
		Schema:      `{"type":"object","properties":{"after":{"type":"string","description":"Continue after this ref."},"browser":{"type":"string","description":"Its name."},"find":{"type":"string","description":"Keep elements and lines that hold all these words; | separates alternatives."},"max":{"type":"integer","description":"Most lines; 150 by default.","minimum":1,"maximum":10000},"tab":{"type":"integer","description":"Default: the only one."},"text":{"type":"boolean","description":"Add the page's words."}}}`,
	},
	{
		Name: "screenshot", Title: "Take a screenshot", ReadOnly: false, Destructive: true, OpenWorld: true, In: []string{"compact", "all"},
		Description: `Take a picture of the tab, or save a .png, .jpg or .pdf.`,
		Schema:      `{"type":"object","properties":{"browser":{"type":"string","description":"Its name."},"full_page":{"type":"boolean"},"overwrite":{"type":"boolean"},"path":{"type":"string","description":"A file to save to."},"ref":{"type":"string"},"tab":{"type":"integer","description":"Default: the only one."}}}`,
	},
	{
		Name: "tabs", Title: "List tabs", ReadOnly: false, Destructive: false, OpenWorld: false, In: []string{"compact", "all"},
		Description: `List this session's tabs, those shared with it, and those left by ended sessions.`,
		Schema:      `{"type":"object","properties":{"adopt":{"type":"integer","description":"Take over this left tab."},"browser":{"type":"string","description":"Its name."}}}`,
	},
}
