# Results that come late, pages that never rest, and things that go wrong.
- name: fetch-result
  page: |
    <button onclick="fetch('answer?ms=400&text=Quote+is+ready').then(r => r.text()).then(t => out.textContent = t)">Get quote</button><p id="out">
  steps:
    - { click: button "Get quote", says: Quote is ready, check: "sent('answer').length == 1" }

- name: debounce-fetch
  page: |
    <input id="box" aria-label="Station"><p id="out"></p>
    <script>
      let timer;
      box.oninput = () => {
        clearTimeout(timer);
        timer = setTimeout(async () => out.textContent = await (await fetch(`answer?ms=200&text=Trains+from+${box.value}`)).text(), 300);
      };
    </script>
  steps:
    - { click: textbox "Station" }
    - { type: Oslo, says: Trains from Oslo, check: "box.value == 'Oslo'" }
    - { fill: textbox "Station", value: Bodo, says: Trains from Bodo, check: "box.value == 'Bodo'" }

- name: worker-result
  page: |
    <button onclick="worker.postMessage(21)">Compute</button><p id="out"></p>
    <script>var worker = new Worker("sum.js"); worker.onmessage = (event) => out.textContent = `The answer is ${event.data}`</script>
  files: { sum.js: "onmessage = (event) => setTimeout(() => postMessage(event.data * 2), 150)" }
  steps:
    - { click: button "Compute", says: The answer is 42, check: "out.textContent.includes('42')" }

- name: ticking-clock
  page: |
    <p id="clock"></p><button onclick="out.textContent = 'Lap noted'">Lap</button><p id="out"></p>
    <script>
      setInterval(() => clock.textContent = Date.now(), 50);
      (function poll() { fetch("answer?ms=100").then(() => setTimeout(poll, 100)) })();
      fetch("never");
    </script>
  steps:
    - { click: button "Lap", says: Lap noted, never: still busy, maxChars: 1200, check: out.textContent }

- name: endless-resource
  page: <h1>Gallery</h1><img src="never" alt="Slow"><button onclick="fetch('never'); window.asked = true">Refresh</button>
  load: { says: still loading }
  steps:
    - { read: all, says: Gallery }
    - { click: button "Refresh", says: [busy|loading|pending, never], check: asked }

- name: skeleton
  page: <h1>Inbox</h1><main aria-busy="true"><div style="height:40px;background:#eee"></div></main>
  files: { empty.html: <title>Eval page</title><h1>Inbox</h1><main></main> }
  steps:
    - { read: all, says: busy|loading }
    - { read: text, says: busy|loading }
    - { tool: navigate, with: { url: "${url}empty.html" }, never: busy|loading }
    - { read: all, never: busy|loading }
    - { read: text, never: busy|loading }

- name: click-throws
  needsDebugger: true
  page: <button onclick="throw new Error('basket is undefined')">Add</button>
  steps:
    - { click: button "Add", says: basket is undefined }
    - { tool: read_console_messages, with: { onlyErrors: true }, says: basket is undefined }

- name: click-500
  notQuiet: only the debugger keeps a network log
  page: <button onclick="fetch('answer?status=500', {method:'POST'})">Save</button>
  steps:
    - { click: button "Save", says: 'answer.*\b500\b.*\b500\b|\b500\b.*answer', check: "sent('answer').length == 1" }
    - { tool: read_network_requests, with: { urlPattern: answer }, says: [POST, '[^=]\b500\b'] }

- name: load-error
  notQuiet: only the debugger keeps a network log
  page: |
    <script>console.log("booting"); missingFunction()</script><script src="answer?status=404"></script><h1>Half a page</h1>
  steps:
    - { tool: read_console_messages, says: [booting, missingFunction is not defined, '/app/\d+/:1'] }
    - { tool: read_network_requests, says: '[^=]\b404\b' }

- name: alert
  page: <button onclick="alert('Saved to drafts'); window.after = true">Save</button>
  steps:
    - { click: button "Save", says: Saved to drafts, check: after }

- name: confirm
  notQuiet: only the debugger can answer a dialog
  page: <button onclick="answers.push(confirm('Delete 3 files?'))">Delete</button><script>var answers = []</script>
  steps:
    - { click: button "Delete", says: [Delete 3 files, handle_dialog] }
    - { read: all, fails: true, says: Delete 3 files }
    - { tool: handle_dialog, with: { accept: false }, check: "answers.join() == 'false'" }
    - { click: button "Delete", says: Delete 3 files }
    - { tool: handle_dialog, with: { accept: true }, check: "answers.join() == 'false,true'" }
    - { tool: handle_dialog, with: { accept: true }, fails: true }

- name: prompt
  notQuiet: only the debugger can answer a dialog
  page: <button onclick="window.answer = prompt('New folder name?', 'Untitled')">Rename</button>
  steps:
    - { click: button "Rename", says: New folder name }
    - { tool: handle_dialog, with: { accept: true, text: Invoices }, check: "answer == 'Invoices'" }

- name: beforeunload
  page: |
    <textarea id="draft" aria-label="Draft"></textarea>
    <script>addEventListener("beforeunload", (event) => { if (draft.value) event.preventDefault() })</script>
  steps:
    - { click: textbox "Draft" }
    - { type: Unsaved words, check: "draft.value == 'Unsaved words'" }
    - {
        tool: navigate,
        with: { url: "${url}away" },
        fails: true,
        says: force,
        check: "draft.value == 'Unsaved words' && !sent('away').length",
      }
    - { tool: navigate, with: { url: "${url}away", force: true }, check: "location.pathname.endsWith('away')" }

- name: enter-in-a-form-that-guards-its-edits
  page: |
    <form method="post" action="saved" onkeyup="dirty = true" onsubmit="dirty = false"><input name="code" aria-label="Name"></form>
    <script>var dirty; addEventListener("beforeunload", (event) => { if (dirty) event.preventDefault() })</script>
  steps:
    - {
        tool: act,
        with: { actions: [{ fill: Name, value: Ada }, { press: Enter }] },
        says: Received,
        check: "sent('saved').length == 1",
      }

- name: crash
  needsDebugger: true
  host: crash.test
  page: <button>Go</button>
  steps:
    - { read: interactive }
    - { crash: true }
    - { click: button "Go", fails: true, says: has crashed }
    - { open: elsewhere, read: text, says: Received }

- name: discarded
  host: discard.test
  page: <button>Go</button>
  steps:
    - { read: interactive }
    - { person: "chrome.tabs.discard(${tab})" }
    - { click: button "Go", fails: true, says: discard|stale|closed|no longer }
    - { open: elsewhere, read: text, says: Received }

- name: closed-by-person
  page: <button>Go</button>
  steps:
    - { read: interactive }
    - { person: "chrome.tabs.remove(${tab})" }
    - { click: button "Go", fails: true, says: closed|no longer }
    - { open: elsewhere, read: text, says: Received }

- name: endless-loop
  host: loop.test
  page: <button onclick="for (;;);">Spin</button>
  steps:
    - { click: button "Spin", fails: true, says: respond|answer|hung|stuck }
    - { open: elsewhere, read: text, says: Received }
    - { switch: first, tool: navigate, with: { url: reload }, says: Navigated }
    - { read: all, says: Spin }

- name: form-submitted-after-a-fetch
  page: |
    <button id="close">Close ticket</button><form id="next" action="closed.html"></form>
    <script>
      document.querySelector("button").onclick = async () => {
        await (await fetch("answer?ms=20")).text();
        next.submit();
      };
    </script>
  files: { closed.html: '<h1>Closed</h1><button onclick="history.back()">Back</button>' }
  steps:
    - &closes { act: [{ go: "${url}" }, { click: Close ticket }], says: 'Navigated to \S+closed' }
    - *closes
    - *closes
    - *closes
    - *closes
    - *closes

- name: app-that-starts-after-load
  notQuiet: only the debugger sees a script being fetched
  page: |
    <script>
      const code = (text) => new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: `{{a.test}}answer?ms=150&text=${text}`, onload })));
      onload = async () => {
        await code("window.parts=0");
        await code("parts=parts-1");
        document.body.innerHTML = "<button>Menu</button>";
        for (let i = 0; i < 14; i++) await fetch(`answer?ms=120&part=${i}`);
        document.body.innerHTML += "<div id='splash' style='position: fixed; inset: 0; background: white'></div>";
        setTimeout(() => { splash.outerHTML = "<button>Deploy</button>" }, 1200);
      };
    </script>
  load: { never: busy|loading }
  steps:
    - { read: interactive, says: button "Deploy" }

- name: same-notice-again
  page: <button onclick="out.innerHTML = '<p role=status>Saved</p>'">Save</button><div id="out"></div>
  steps:
    - { click: button "Save", says: text "Saved" }
    - { click: button "Save", says: text "Saved" }

- name: click-starts-a-worker
  notQuiet: only the debugger sees a script being fetched
  page: <button onclick="new Worker('idle.js'); out.textContent = 'Started'">Start</button><p id="out"></p>
  files: { idle.js: "onmessage = () => {}" }
  steps:
    - { click: button "Start", says: Started }
    - { tool: read_network_requests, with: {}, says: idle\.js, never: pending }

- name: notice-where-another-has-just-gone
  page: |
    <button onclick="window.asked = true; fetch('answer?ms=700').then(() => out.innerHTML = '<p>Deployed</p>')">Deploy</button>
    <div id="out"><p id="old">Welcome</p></div>
    <script>setInterval(() => window.asked && window.old?.remove(), 100)</script>
  steps:
    - { click: button "Deploy", says: text "Deployed" }

- name: unsaved-work-in-a-page-that-was-only-loaded
  notQuiet: only a real press lets a page object
  page: <button>Press</button>
  files:
    next.html: <p>Next</p><script>onbeforeunload = (event) => event.preventDefault()</script>
  steps:
    - { click: button "Press" }
    - { tool: navigate, with: { url: "${url}next.html" } }
    - {
        tool: navigate,
        with: { url: "${url}" },
        fails: true,
        says: reports unsaved work,
        check: "location.href.endsWith('next.html')",
      }
    - { tool: navigate, with: { url: "${url}", force: true } }
