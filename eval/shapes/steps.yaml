# The forms of act's steps and targets.
- name: digits
  page: |
    <button onclick="window.did = 'first'">First</button><button onclick="window.did = 'second'">Second</button>
    <button onclick="window.did = 'day'">2</button><button onclick="window.did = 'prefix'">css:x</button>
  steps:
    - { open: index.html }
    - { read: interactive, says: '"Second" \[ref_2\]' }
    - { act: [{ click: "2" }], fails: true, says: [ambiguous, "text:2"], check: "!window.did" }
    - { act: [{ click: 2 }], check: "did == 'second'" }
    - { act: [{ click: "text:2" }], check: "did == 'day'" }
    - { act: [{ click: "1" }], check: "did == 'first'" }
    - { act: [{ click: "text:css:x" }], check: "did == 'prefix'" }

- name: scroll-in
  needsDebugger: true
  page: |
    <div id="side" role="region" aria-label="Side panel" style="position:fixed;right:0;width:150px;height:200px;overflow:auto"><p style="height:900px">Notes</p></div>
    <p style="height:3000px">Article</p>
  steps:
    - { act: [{ scroll: 300, in: Side panel }], says: by 300 px, check: "side.scrollTop == 300 && scrollY == 0" }
    - {
        act: [{ scroll: 300, in: Top bar }],
        fails: true,
        says: not found,
        check: "side.scrollTop == 300 && scrollY == 0",
      }

- name: in
  page: |
    <table onclick="window.did = event.target.closest('tr').id">
    <tr id="ash"><td>Ash<td><input aria-label="Height"><td><button>Fell</button><tr id="elm"><td>Elm<td><input id="tall" aria-label="Height"><td></table>
    <div class="card"><b>Rose</b><p><button onclick="did = 'rose'">Prune</button></p></div><div class="card"><b>Ivy</b><p>Wild</p></div>
    <section><div><div><b>Oak</b><p>Old</p></div><div><button onclick="did = 'oak'">Lop</button> <button>Skip</button></div></div><div><div><b>Fir</b><p>New</p></div><div><button onclick="did = 'fir'">Lop</button> <button>Skip</button></div></div></section>
    <button>Tools</button><button>Close</button><div role="dialog" aria-label="Tools"><button onclick="did = 'dialog'">Close</button></div>
  steps:
    - { act: [{ click: Fell, in: Elm }], fails: true, says: not found in, check: "!window.did" }
    - { act: [{ click: Prune, in: Ivy }], fails: true, check: "!window.did" }
    - { act: [{ fill: Height, in: Elm, value: 9 }], check: "tall.value == 9" }
    - { act: [{ click: Fell, in: Ash }], check: "did == 'ash'" }
    - { act: [{ click: Prune, in: Rose }], check: "did == 'rose'" }
    - { act: [{ click: Lop, in: Fir }], check: "did == 'fir'" }
    - { act: [{ click: "css:button", in: Tools }], check: "did == 'dialog'" }

- name: other-clicks
  page: |
    <button ondblclick="window.twice = event.shiftKey && event.altKey" oncontextmenu="window.menu = true; return false">File</button>
  steps:
    - { act: [{ click: File, count: 2, modifiers: [shift, alt] }], check: twice }
    - { act: [{ click: File, button: right }], check: menu }
    - { act: [{ click: File, modifiers: hyper }], fails: true, says: not a modifier }

- name: select-and-paste
  page: |
    <div id="body" contenteditable role="textbox" aria-label="Body" onkeydown="window.keys = true"><p>A red <b>kettle</b> here</p><p>A red cup</p></div>
    <input id="code" aria-label="Code" value="AB-12" maxlength="6"><input type="password" aria-label="Password" value="hunter2-x">
  secrets: [hunter2-x]
  steps:
    - { act: [{ select: red, in: Body }], fails: true, says: 2 places }
    - { act: [{ select: red kettle, in: Body }], says: select "red kettle", check: "getSelection() == 'red kettle'" }
    - {
        act: [{ paste: pot }],
        check: "body.firstChild.textContent.replace(/\\s/g, ' ') == 'A pot here' && !window.keys",
      }
    - { act: [{ select: "12", in: Code }, { paste: "345" }], check: "code.value == 'AB-345'" }
    - { act: [{ paste: "6" }], fails: true, says: [no room, Nothing was done] }
    - { act: [{ select: hunter, in: Password }], fails: true }

- name: drop-at-an-offset
  page: |
    <p id="pin" onpointerdown="window.held = true" style="width:60px;user-select:none">Pin</p>
    <div role="region" aria-label="Map" style="width:400px;height:300px" onpointerup="window.at = [event.offsetX, event.offsetY].map(Math.round).join()"></div>
  steps:
    - { act: [{ drag: Pin, to: Map, offset: [900, 10] }], fails: true, check: "!window.held" }
    - { act: [{ drag: Pin, to: Map, offset: [30, 250] }], check: "at == '30,250'" }

- name: waits
  page: |
    <p class="toast" hidden>Saved</p><p id="spinner">Working</p>
    <button onclick="setTimeout(() => spinner.remove(), 1200); setTimeout(() => (location = 'done.html'), 2400)">Run</button>
  files: { done.html: <h1>Finished</h1> }
  steps:
    - { act: [{ wait: "css:.toast", timeout: 200 }], fails: true }
    - { act: [{ wait: Working, gone: true, timeout: 200 }], fails: true, says: did not go }
    - { act: [{ click: Run }, { wait: Working, gone: true }], check: "!window.spinner" }
    - { act: [{ wait: "url:done.html" }], says: the address holds, check: "$('h1')" }

- name: hard-reload
  page: <script src="cached.js"></script>
  files: { cached.js: "" }
  headers: { Cache-Control: max-age=600 }
  steps:
    - {
        act: [{ reload: true }],
        check: "performance.getEntriesByName(new URL('cached.js', location))[0].transferSize == 0",
      }
    - {
        act: [{ reload: true, hard: true }],
        check: "performance.getEntriesByName(new URL('cached.js', location))[0].transferSize > 0",
      }
