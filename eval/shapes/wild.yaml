# Habits of real sites that trip browser agents.
- name: sticky-bars
  page: |
    <style>html { scroll-behavior: smooth } header, footer { position: fixed; left: 0; right: 0; background: #ddd }</style>
    <header style="top:0;height:60vh">A very tall header</header><footer style="bottom:0;height:10vh">Footer</footer>
    <div style="height:2500px"></div><button onclick="window.clicked = true">Subscribe</button><div style="height:2500px"></div>
  steps:
    - { click: button "Subscribe", check: clicked }

- name: wrapped-link
  page: <p style="width:220px;font:16px/3 monospace">aaaaaaaaaaaaaaaaa <a href="#read">read this</a> bbbbbbbbbbbbbbbbb</p>
  steps:
    - { click: link "read this", check: "location.hash == '#read'" }

- name: recycled-row
  page: |
    <button id="row" onclick="window.deleted = this.textContent">Delete invoice 1</button>
  steps:
    - { read: interactive }
    - { script: "row.textContent = 'Delete invoice 2'" }
    - { click: button "Delete invoice 1", mayFail: invoice 2, says: invoice 2, check: window.deleted }

- name: rerender-on-every-key
  page: |
    <div id="app"></div>
    <script>
      var text = "";
      (function render() {
        app.innerHTML = `<input aria-label="Title" value="${text}">`;
        app.firstChild.oninput = (event) => { text = event.target.value; render(); app.firstChild.focus(); app.firstChild.selectionStart = 99 };
      })();
    </script>
  steps:
    - { click: textbox "Title" }
    - { type: Minutes, check: "text == 'Minutes'" }
    - { tool: act, with: { actions: [{ fill: Title, value: Agenda }] }, check: "text == 'Agenda'" }

- name: value-reverted
  page: <input id="box" aria-label="Quantity" value="1" oninput="setTimeout(() => this.value = '1', 100)">
  steps:
    - { fill: textbox "Quantity", value: "5", fails: true, check: "box.value == '1'" }

- name: value-grows-a-digit
  page: |
    <input aria-label="Amount" value="10" oninput="if (!this.value.startsWith('10')) this.value = '10' + this.value">
    <input id="price" aria-label="Price" onchange="this.value = '$' + Number(this.value).toLocaleString('en', {minimumFractionDigits: 2})">
  steps:
    - { fill: textbox "Price", value: "1000", check: "price.value == '$1,000.00'" }
    - { fill: textbox "Price", value: "12.5", check: "price.value == '$12.50'" }
    - { fill: textbox "Amount", value: "25", fails: true }

- name: checkbox-refuses
  page: <label><input id="box" type="checkbox" onclick="return false"> Accept</label>
  steps:
    - { fill: checkbox "Accept", value: true, fails: true, check: "!box.checked" }

- name: saved-on-blur
  page: |
    <input aria-label="Alias" onblur="window.saved = this.value; go.disabled = false"><button id="go" disabled onclick="window.done = saved">Next</button>
  steps:
    - { tool: act, with: { actions: [{ fill: Alias, value: kettle }, { click: Next }] }, check: "done == 'kettle'" }

- name: typing-past-maxlength
  page: <input id="box" aria-label="Postcode" maxlength="4">
  steps:
    - { click: textbox "Postcode" }
    - { type: "501234", says: '5012\b', check: "box.value == '5012'" }

- name: brief-toast
  page: |
    <button onclick="const toast = document.createElement('p'); toast.role = 'alert'; toast.textContent = 'Card declined';
      document.body.append(toast); setTimeout(() => toast.remove(), 500)">Pay</button>
  steps:
    - { click: button "Pay", says: Card declined }

- name: route-change
  page: |
    <main><a href="account" onclick="event.preventDefault(); go()">Account</a></main>
    <script>
      async function go() {
        history.pushState(null, "", "account");
        document.querySelector("main").innerHTML = `<h1>${await (await fetch("answer?ms=250&text=Your+account")).text()}</h1>`;
      }
    </script>
  steps:
    - { click: link "Account", says: [/account, Your account] }
    - { tool: navigate, with: { url: back }, check: "location.pathname.endsWith('/')" }

- name: modal-dialog
  page: |
    <button onclick="ask.showModal()">Remove</button><button onclick="window.behind = true">Export</button>
    <dialog id="ask" aria-label="Are you sure"><form method="dialog"><button value="yes">Yes</button></form></dialog>
  steps:
    - { read: interactive }
    - { click: button "Remove", says: button "Yes" }
    - { click: button "Export", fails: true, says: Are you sure, check: "!window.behind" }
    - { click: button "Yes", check: "ask.returnValue == 'yes'" }

- name: skipped-rendering
  page: |
    <div style="height:4000px"></div>
    <section style="content-visibility:auto;contain-intrinsic-size:500px"><p>Late chapter</p><a href="#notes">Footnotes</a></section>
  steps:
    - { read: text, says: Late chapter }
    - { click: link "Footnotes", check: "location.hash == '#notes'" }

- name: form-to-new-tab
  page: <form action="result" method="post" target="_blank"><input type="hidden" name="id" value="7"><button>Print view</button></form>
  handsBackFocus: true
  steps:
    - { click: button "Print view", check: "sent('result').length == 1 && sent('result')[0].form.id == '7'" }
    - { switch: /result }
    - { read: text, says: Received }

- name: clobbered-names
  page: |
    <form action="submit"><input name="action" aria-label="Action"><input name="children" aria-label="Children">
      <input name="id" type="hidden"><input name="role" type="hidden"><input name="style" type="hidden"><input name="title" type="hidden">
      <input name="type" type="hidden"><input name="name" type="hidden"><input name="value" type="hidden"><input name="labels" type="hidden"><button name="submit">Book</button></form>
    <script>Array.from = JSON.stringify = () => { throw new Error("replaced by the page") }</script>
  steps:
    - { fill: textbox "Children", value: "2" }
    - { click: button "Book", check: "sent('submit')[0].form.children == '2'" }

- name: clobbered-members
  needsDebugger: true
  page: |
    <form action="submit" style="padding: 20px"><p>Edit the node</p><div><label>Contains <input name="contains"></label></div>
      <script>for (const name of "matches closest localName nodeType nodeName parentNode firstChild textContent id".split(" "))
        document.write(`<div>${name}: <input name="${name}"></div>`)</script><button>Save</button></form>
    <div>Note <input></div>
  steps:
    - { read: all, says: ['form \[', Edit the node, 'textbox "parentNode:"', 'textbox "Note"'] }
    - { read: text, says: "Edit the node[^$]*textContent" }
    - { find: save button, says: button "Save" }
    - { find: form, says: form }
    - { tool: act, with: { actions: [{ hover: "css:form" }, { fill: Contains, value: tea }] } }
    - { click: button "Save", check: "sent('submit')[0].form.contains == 'tea'" }

- name: image-map
  page: |
    <div style="height: 1500px"></div><img usemap="#plan" alt="Plan" width="300" height="100" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
    <map name="plan"><area href="#hall" alt="Hall" coords="0,0,90,100"><area href="#well" alt="Well" shape="circle" coords="150,50,20">
      <area href="#attic" alt="Attic" shape="poly" coords="200,0 300,0 300,30"></map>
    <map name="unused"><area href="#cellar" alt="Cellar" coords="0,0,9,9"></map>
  steps:
    - { read: interactive, says: ['link "Hall" \S+ href="#hall"'], never: Cellar }
    - { click: link "Well", check: "location.hash == '#well'" }
    - { click: link "Attic", check: "location.hash == '#attic'" }
    - { tool: act, with: { actions: [{ click: Hall }] }, check: "location.hash == '#hall'" }

- name: svg-ring
  page: |
    <svg width="200" height="200"><circle role="button" aria-label="Ring" cx="100" cy="100" r="80" fill="none" stroke="#00f" stroke-width="24" onclick="window.ring = true"/></svg>
  steps:
    - { click: button "Ring", check: ring }

- name: dialog-during-load
  notQuiet: only the debugger can answer a dialog
  page: <script>var answer = confirm("Restore your draft?")</script><h1>Editor</h1>
  load: { says: Restore your draft }
  steps:
    - { tool: handle_dialog, with: { accept: true }, check: answer }

- name: data-asked-for-in-a-task
  notQuiet: only the debugger sees a page's first requests
  page: |
    <p id="out">Loading</p><script>
      const tasks = new MessageChannel();
      tasks.port1.onmessage = () => fetch("answer?ms=300&text=Three+kettles").then((r) => r.text()).then((t) => out.textContent = t);
      onload = () => tasks.port2.postMessage(0);
    </script>
  steps:
    - { read: text, says: Three kettles }

- name: no-script-allowed
  headers: { Content-Security-Policy: sandbox }
  page: <h1>Only words</h1>
  load: { says: Eval page, never: still loading }
  steps:
    - { read: all, says: Only words }

- name: broken-builtins
  needsDebugger: true
  page: |
    <script>performance.getEntriesByType = document.querySelectorAll = () => { throw new Error("replaced") }</script>
    <h1>Still here</h1>
  load: { says: Eval page, never: replaced, check: "!Object.keys(window).some((name) => /pillion/i.test(name))" }
  steps:
    - { tool: read_console_messages, never: replaced }

- name: link-addresses
  page: |
    <a href="#part">A</a><a href="/top/page.html?n=1">B</a><a href="/top/../other">C</a><a href="near.html#part">D</a>
    <a href="//example.test/far">E</a><a href="#two words">F</a><a href="javascript:void 0">G</a>
  steps:
    - read: all
      says:
        - '"A" \S+ href="#part"'
        - '"B" \S+ href="/top/page.html\?n=1"'
        - '"C" \S+ href="/other"'
        - '"D" \S+ href="/app/\d+/near.html#part"'
        - '"E" \S+ href="http://example.test/far"'
        - '"F" \S+ href="#two%20words"'
        - '"G" \S+\n'
    - { script: "document.head.append(Object.assign(document.createElement('base'), {href: 'http://example.test/'}))" }
    - { read: all, says: ['href="http://example.test/#part"', 'href="http://example.test/top/page.html'] }
