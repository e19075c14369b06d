# What a listing or a page's text must say, for markup that real apps use.
- name: columns
  page: |
    <table><tr><th>Day<th>Shift<th>In<th>Out
    <tr><td rowspan="2">Monday<td>Early<td>7<td>
    <tr><td>Late<td><td>22
    <tr><td colspan="3">Tuesday is closed<td>0
    <tr><td><a href="#w">Wednesday</a><td><input type="checkbox" aria-label="Staffed"><td><p>9</p><p>sharp</p><td>17</table>
  steps:
    - read: all
      says:
        - '"Monday \| Early \| 7"'
        - '"\| Late \| \| 22"'
        - '"Tuesday is closed \| \| \| 0"'
        - '"Wednesday \| \[checkbox\] \| 9 sharp \| 17"'
    - { read: text, says: ['\n\tLate\t\t22\n', 'closed\t\t\t0\n', 'Wednesday\t\t9 sharp\t17'] }

- name: cells-that-can-be-chosen
  page: |
    <table role="grid" aria-label="Seats" onclick="window.seat = event.target.textContent">
    <tr><th aria-sort="ascending">Row<th>Middle<th>Aisle
    <tr><td tabindex="-1">A1<td tabindex="-1" aria-selected="true">A2<td tabindex="-1">A3</table>
    <table onclick="window.plain = event.target.textContent"><tr><td>North<td>East<td>South</table>
  steps:
    - { read: interactive, says: ['gridcell "A2" \S+ selected="true"', 'columnheader "Row" \S+ sort="ascending"'] }
    - { find: seat A3, says: gridcell "A3" }
    - { click: gridcell "A3", check: "seat == 'A3'" }
    - { act: [{ click: South }], check: "plain == 'South'" }

- name: code-lines
  page: |
    <div contenteditable role="textbox" aria-label="Query" style="white-space:pre"><div>select</div><div>  name</div><div><br></div><div>from t</div></div>
    <pre>def f():
        <b>return</b> 1</pre>
  steps:
    - { read: text, says: ['select\n  name\n\nfrom t', 'def f\(\):\n    return 1'] }
    - { read: all, says: ['"select\\n  name\\n\\nfrom t"', '"def f\(\):\\n    return 1"'] }

- name: aria-states
  page: |
    <div role="slider" tabindex="0" aria-label="Heat" aria-valuemin="1" aria-valuemax="9" aria-valuenow="4" aria-valuetext="Medium">o</div>
    <div role="textbox" contenteditable aria-label="Note" aria-required="true">See <a href="/terms">the terms</a></div>
    <ul role="listbox" tabindex="0" aria-label="Sides" aria-multiselectable="true" aria-activedescendant="rice"><li role="option" id="rice">Rice</ul>
    <ul role="tree"><li role="treeitem" aria-level="3">Drafts</ul>
  steps:
    - read: interactive
      says:
        - value="Medium" number="4" min="1" max="9"
        - '"Note".* required="true"'
        - link "the terms"
        - active="Rice" multiselectable="true"
        - '"Drafts" \S+ level="3"'

- name: targets-without-roles
  page: |
    <div style="cursor:pointer;display:flex;gap:150px;width:280px"><span>Accept</span><span>Decline</span></div>
    <p><b title="Pin" style="display:inline-block;width:14px;height:14px;background:red"></b></p>
    <div style="cursor:pointer;width:300px"><h3>Tea kettle</h3><p>In stock</p><span onclick="0">Remove</span></div>
    <svg width="200" height="60"><g style="cursor:move"><rect width="120" height="40" fill="tan"/><text y="20">Timer</text>
    <circle cx="120" cy="20" r="6" style="cursor:crosshair"><title>Output</title></circle></g></svg>
    <script>addEventListener("click", ({ target }) => (window.pressed = target.title || target.textContent))</script>
  steps:
    - { read: interactive, says: [clickable "Accept", clickable "Remove", clickable "Output"] }
    - { act: [{ click: Decline }], check: "pressed == 'Decline'" }
    - { click: clickable "Pin", check: "pressed == 'Pin'" }
    - { act: [{ click: Output }], check: "pressed == 'Output'" }

- name: menu-wrappers
  page: |
    <div role="menu" tabindex="0" aria-label="New" aria-expanded="false" style="cursor:pointer;width:40px">+</div>
    <div tabindex="0"><ul role="menu"><li role="menuitem">Copy<li role="menuitem" onclick="window.moved = true">Move <kbd>F6</kbd></ul></div>
  steps:
    - { read: interactive, says: '"New"', never: '"Copy Move' }
    - { act: [{ click: Move }], check: moved }

- name: over-the-main-content
  page: |
    <header style="position:fixed;top:0"><nav>Site menu</nav></header><main style="padding:80px">The article</main>
    <div><div style="position:fixed;inset:30%;background:white">Your session ends in a minute</div></div>
    <canvas width="300" height="200"></canvas>
  steps:
    - { read: text, says: [The article, session ends], never: Site menu }
    - { read: all, says: canvas.*screenshot }

- name: deep-branch
  page: |
    <script>
      addEventListener("load", () => {
        let at = document.body;
        for (let depth = 0; depth < 2000; depth++) at = at.appendChild(document.createElement("span"));
        at.innerHTML = `<button onclick="textContent = 'Reached'">Bottom</button>`;
      });
    </script>
  steps:
    - { read: text, says: Bottom }
    - { find: bottom button, says: button "Bottom" }
    - { read: all }
    - { click: button "Bottom", says: Reached }

- name: fields-named-for-every-member
  needsDebugger: true
  page: |
    <main><p>Before</p><form id="form" aria-label="Order" style="position:relative;overflow:auto" onsubmit="return false"><div id="named" hidden></div>
    <input aria-label="Town"><button type="button" onclick="textContent = 'Ordered'">Order</button></form><p>After</p></main>
    <script>
      for (const name in form) named.append(Object.assign(document.createElement("input"), { name, type: "hidden" }));
    </script>
  steps:
    - { read: all, says: [textbox "Town", After] }
    - { read: text, says: After }
    - { find: order button in the form, says: button "Order" }
    - { act: [{ fill: Town, value: Leeds }, { click: Order, in: Town }], says: Ordered, never: threw }
    - { act: [{ scroll: 100 }, { hover: "css:form" }, { press: Tab }, { click: "css:form" }], never: threw }

- name: number-on-no-match
  page: |
    <table><tr id="order-7"><td><a href="?order=7">Invoice 31</a><td><button aria-label="Void Invoice 31">Void</button>
    <tr id="order-40"><td><a href="?order=40">Invoice 32</a><td><button aria-label="Void Invoice 32">Void</button></table>
  steps:
    - { find: void Invoice 40, says: No match shows "40" }
    - { find: void Invoice 32, never: No match }

- name: last-step-first
  page: |
    <button onclick="tools.innerHTML = '<button>A tool with a long name</button>'.repeat(40)">Edit</button>
    <button onclick="ask.innerHTML = '<p>Send to 300 people?</p>'">Send</button><div id="tools"></div><div id="ask"></div>
  steps:
    - { act: [{ click: Edit }, { click: Send }], says: 'Appeared:\s+text "Send to 300' }

- name: preview-skips-the-frame
  page: &framed |
    <main><script>for (let n = 0; n < 20; n++) document.write(`<a href="#${n}">Section ${n}</a> `)</script>
    <p><script>document.write(location.search ? "Parcel 9 was delivered" : "Track a parcel")</script></p>
    <button onclick="location = 'next.html?9'">Track</button></main>
  files: { next.html: *framed }
  steps:
    - { click: button "Track", says: [Parcel 9 was delivered, button "Track"], never: Section }

- name: changes-that-are-not-text
  page: |
    <button onclick="lamp.classList.add('lit')">Light</button><div id="lamp" style="height:20px"></div>
    <button onclick="document.querySelector('canvas').getContext('2d').fillRect(0, 0, 9, 9)">Plot</button><canvas></canvas>
  steps:
    - { click: button "Light", says: class="\+lit" }
    - { click: button "Plot", says: screenshot, never: Nothing changed }

- name: change-in-a-sibling-frame
  page: <iframe src="remote.html"></iframe><iframe srcdoc="Off"></iframe>
  files: { remote.html: '<button onclick="parent[1].document.body.textContent = ''On''">Power</button>' }
  steps:
    - { click: button "Power", says: other frames, never: Nothing changed }

- name: text-that-was-never-shown
  page: |
    <button id="go">Start</button><p id="state"></p><div id="shown"></div><div id="store" hidden></div>
    <script>
      for (const list of [shown, store]) list.innerHTML = "<i>x</i>".repeat(300) + "<b>stored words</b>";
      go.onclick = () => {
        shown.appendChild(Object.assign(document.createElement("script"), { text: "'source words'" })).remove();
        store.lastChild.remove();
        state.textContent = "Started";
      };
    </script>
  steps:
    - { click: button "Start", says: Started, never: [source words, stored words] }

- name: controls-with-poor-names
  page: |
    <style>[role=menu], .port { cursor: pointer } i { display: inline-block; width: 16px; height: 16px }</style>
    <a href="#">Deploy</a> <button><i class="svg octicon-kebab-horizontal"></i></button> <button data-tooltip-content="Add a due date"><i></i></button>
    <svg width="60" height="20"><g class="flow-port-output"><rect class="port" width="10" height="10"/></g></svg>
    <div><div aria-hidden="true">1 2 3</div><div contenteditable>x = 1</div></div>
    <form><div role="combobox" tabindex="0" aria-expanded="false" onclick="window.opened = true">Labels</div></form>
    <div role="menu" aria-expanded="true" onclick="out.textContent = 'Sorted'">Sort<div role="menu"><div role="menuitem">Oldest</div></div></div><p id="out"></p>
    <div draggable="true">3 <span aria-label="New cards go here">Backlog</span></div>
    <div style="white-space: break-spaces">    return 15</div>
  steps:
    - read: all
      says:
        - 'link "Deploy" \[ref_\d+\]\n'
        - button "kebab horizontal icon"
        - button "Add a due date"
        - 'clickable \[ref_\d+\] class="flow-port-output"'
        - 'textbox \[ref_\d+\] value="x = 1"'
        - clickable "Sort" \[
        - Backlog
        - '"    return 15"'
    - { act: [{ click: Labels }], check: opened }
    - { act: [{ click: Sort }], says: click clickable "Sort" }

- name: form-behind-a-toolbar
  page: |
    <button onclick="out.innerHTML = Array.from({ length: 60 }, (_, i) => `<button aria-label='Format as style ${i}'></button>`).join('') + '<textarea placeholder=Remark></textarea><button>Send</button>'">Comment</button><div id="out"></div>
  steps:
    - { click: button "Comment", says: [textbox "Remark", button "Send"] }

- name: list-crowded-with-links
  page: |
    <a href="{{a.test}}help">Help</a><table id="list"></table>
    <script>
      for (let i = 0; i < 60; i++) list.insertRow().innerHTML = `<td><a href="post?id=${i}">Post ${i}</a><td><a href="edit?id=${i}" aria-label="Edit “Post ${i}”">Edit</a> <a href="drop?id=${i}" aria-label="Delete draft ${i}">Delete</a>`;
    </script>
  steps:
    - read: interactive
      says:
        [
          'link "Help" \[ref_\d+\] href="http://a.test',
          'link "Post 59" \[ref_\d+\]\nlink "Edit" \[ref_\d+\]\nlink "Delete draft 59"',
          without their addresses,
        ]
      maxChars: 5500
    - { read: all, says: 'link "Edit “Post 59”" \[ref_\d+\] href="\S*edit\?id=59"', never: without their addresses }

- name: pdf
  page: <h1>Invoices</h1><iframe src="bill.pdf" width="500" height="300"></iframe>
  files:
    bill.pdf: |
      %PDF-1.4
      1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
      2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
      3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
      4 0 obj <</Length 47>> stream
      BT /F 14 Tf 20 150 Td (Amount due 12.50) Tj ET
      endstream endobj
      trailer <</Root 1 0 R>>
    broken.pdf: "%PDF-1.4 and nothing more"
  steps:
    - { read: text, says: [Invoices, Amount due 12\.50] }
    - { tool: navigate, with: { url: "${url}bill.pdf" }, says: It is a PDF }
    - { read: text, says: Amount due 12\.50 }
    - { read: all, says: Amount due 12\.50 }
    - { tool: navigate, with: { url: "${url}broken.pdf" } }
    - { read: text, says: PDF.*could not be read, never: shows no text }

- name: diff
  page: |
    <style>[data-line]::before { content: attr(data-line) } [data-tip]::after { content: attr(data-tip); opacity: 0 } code { white-space: pre-wrap }</style>
    <table><tr><td data-line="7"><a></a></td><td><span data-line="+"></span></td><td><code><span>    </span><b>return</b> 15</code><i data-tip="Unshown tip"></i></table>
  steps:
    - { read: all, says: 'row "7 \| \+ \|     return 15"', never: Unshown }
    - { read: text, says: '7\t\+\t    return 15', never: Unshown }
