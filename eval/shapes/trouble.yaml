# Kinds of page that real sites have, and that a simple engine gets wrong.
- name: sticky-header
  page: |
    <style>html { scroll-behavior: smooth }</style>
    <header style="position:fixed;inset:0 0 auto;height:120px;background:#eee" onclick="wrong++">Shop</header>
    <div style="height:600px"></div><button onclick="presses++">Apply</button><div style="height:3000px"></div>
    <script>var presses = 0, wrong = 0; scrollTo({top: 560, behavior: "instant"})</script>
  steps:
    - { click: button "Apply", check: presses == 1 && wrong == 0 }

- name: twin-in-modal
  page: |
    <button onclick="log.push('page')">Save</button>
    <dialog id="ask"><p>Keep changes?</p><button onclick="log.push('dialog'); ask.close()">Save</button></dialog>
    <script>var log = []; ask.showModal()</script>
  steps:
    - { tool: act, with: { actions: [{ click: Save }] }, says: Left, check: "log.join() == 'dialog'" }

- name: cover-on-hover
  page: |
    <button id="buy" onclick="log.push('buy')" onpointerenter="offer.hidden = false">Buy</button>
    <div id="offer" hidden style="position:fixed;inset:0;background:#0008" onclick="log.push('offer')">Special offer</div>
    <script>var log = []</script>
  steps:
    - { click: button "Buy", fails: true, says: [covered, Special offer], check: "!log.length" }

- name: sliding-button
  page: |
    <button onclick="slide()">Show</button>
    <button id="late" style="position:fixed;top:80px;left:10px" onclick="log.push(moving)">Catch</button>
    <script>
      var log = [], moving = false;
      function slide() {
        const from = performance.now();
        (function step() {
          const part = Math.min(1, (performance.now() - from) / 1200);
          late.style.left = 10 + 600 * part + "px";
          if (moving = part < 1) requestAnimationFrame(step);
        })();
      }
    </script>
  steps:
    - { tool: act, with: { actions: [{ click: Show }, { click: Catch }] }, check: "log.join() == 'false'" }

- name: lazy-route
  notQuiet: only the debugger sees a module being fetched
  page: |
    <a href="orders" onclick="event.preventDefault(); history.pushState(0, '', this.href); import('./orders.js').then((m) => m.show())">Orders</a>
    <main id="view">Home</main>
  files:
    orders.js: export const show = () => fetch("answer?delay=200&text=Three open orders").then((r) => r.text()).then((text) => view.textContent = text)
  steps:
    - { click: link "Orders", says: [Three open orders, URL is now .*orders] }

- name: validation-blocks-submit
  page: <form action="submit"><label>Email <input name="email" type="email" required></label><button>Join</button></form>
  steps:
    - { fill: textbox "Email", value: not an address }
    - { click: button "Join", says: [not submitted, Email], check: "!sent('submit').length" }

- name: code-boxes
  page: |
    <div id="boxes"></div>
    <script>
      for (let n = 1; n <= 6; n++) boxes.insertAdjacentHTML("beforeend", `<input maxlength="1" size="1" aria-label="Digit ${n}">`);
      boxes.oninput = (event) => event.target.nextSibling?.focus();
    </script>
  steps:
    - { click: textbox "Digit 1" }
    - { type: "402913", check: "[...boxes.children].map((box) => box.value).join('') == '402913'" }

- name: field-refuses
  page: |
    <input id="qty" aria-label="Quantity" oninput="this.value = this.value.replace(/\D/g, '')">
    <input id="code" aria-label="Short" maxlength="3" value="abc"><p id="plain">Plain text</p>
  steps:
    - { fill: textbox "Quantity", value: twelve, fails: true, says: did not keep }
    - { type: twelve, fails: true, says: did not change }
    - { fill: textbox "Short", value: abcdef, fails: true, says: too long, check: "code.value == 'abc'" }
    - {
        tool: act,
        with: { actions: [{ click: Plain text }, { type: lost }] },
        fails: true,
        says: No field has the focus,
      }

- name: select-navigates
  page: <select aria-label="Language" onchange="location = this.value"><option>English<option value="no.html">Norsk</select>
  files: { no.html: <h1>Velkommen</h1> }
  steps:
    - { click: combobox "Language", says: held back }
    - { fill: combobox "Language", value: norsk, says: [no.html, Velkommen] }

- name: scripted-new-tabs
  page: |
    <div onclick="event.stopPropagation()"><a href="one.html" target="_blank">Report</a></div>
    <button onclick="window.open('two.html').focus(); window.focus()">Invoice</button>
  files: { one.html: <h1>First</h1>, two.html: <h1>Second</h1> }
  steps:
    - { click: link "Report", says: new tab.*one.html }
    - { click: button "Invoice", says: new tab.*two.html }

- name: scaled-frame-in-shadow
  page: |
    <div id="host"></div>
    <script>
      var paid = 0; onmessage = (event) => event.data == "paid" && paid++;
      host.attachShadow({mode: "closed"}).innerHTML =
        `<iframe src="{{a.test}}pay.html" width="600" height="400" style="transform:scale(.5);margin:50px;border:20px solid"></iframe>`;
    </script>
  files:
    pay.html: <button style="position:absolute;right:10px;bottom:10px" onclick="parent.postMessage('paid', '*')">Pay</button>
  steps:
    - { click: button "Pay", check: paid == 1 }

- name: sandboxed-frame
  page: |
    <p id="out"></p>
    <iframe sandbox="allow-scripts" srcdoc="<button onclick=&quot;parent.postMessage('Vote counted', '*')&quot;>Vote</button>"></iframe>
    <script>onmessage = (event) => out.textContent = event.data</script>
  steps:
    - { click: button "Vote", says: Vote counted }

- name: written-editor-frame
  page: |
    <iframe id="pad" title="Editor"></iframe><button>Open</button>
    <script>
      const fill = (html) => { const doc = pad.contentDocument; doc.open(); doc.write(html); doc.close() };
      fill("<p>Loading</p>");
      document.querySelector("button").onclick = () =>
        fill(`<body contenteditable aria-label="Body">Old words</body>`);
    </script>
  steps:
    - { read: all, says: Loading }
    - { click: button "Open" }
    - { click: textbox "Body" }
    - { fill: textbox "Body", value: New words, check: "pad.contentDocument.body.innerText.trim() == 'New words'" }

- name: link-away-from-draft
  page: |
    <textarea id="draft" aria-label="Draft"></textarea><a href="away">Home</a>
    <script>onbeforeunload = () => draft.value || undefined</script>
  steps:
    - { fill: textbox "Draft", value: Half a letter }
    - { click: link "Home", says: [objects, handle_dialog], check: "draft.value && !sent('away').length" }
    - { tool: tabs_close_mcp, fails: true, says: force }
    - { tool: handle_dialog, with: { accept: true }, says: Navigated to .*away }

- name: blob-download
  page: |
    <button onclick="setTimeout(() => Object.assign(document.createElement('a'),
      {href: window.URL.createObjectURL(new Blob(['a,b'])), download: 'export.csv'}).click(), 100)">Export</button>
  steps:
    - { click: button "Export", saved: "a,b" }

- name: native-windows
  page: |
    <p>Plain words</p><input type="file" aria-label="Photo"><input type="color" aria-label="Tint">
    <a href="mailto:sales@example.com">Write</a><button onclick="print()">Print</button>
    <button onclick="document.body.requestFullscreen()">Theatre</button>
  steps:
    - { tool: computer, with: { action: right_click, coordinate: [30, 25] } }
    - { click: button "Photo", says: file picker }
    - { click: textbox "Tint", says: held back }
    - { click: link "Write", says: another program }
    - { click: button "Print", says: held it back }
    - { click: button "Theatre", says: held it back, check: "!document.fullscreenElement" }

- name: redirects-on-load
  page: <a href="hop.html">Account</a>
  files:
    hop.html: <script>location.replace("hop2.html")</script>
    hop2.html: <script>fetch("answer?delay=100").then(() => location = "end.html")</script>
    end.html: <h1>Your account</h1>
  steps:
    - { click: link "Account", says: [Navigated to .*end.html, Your account] }

- name: no-content-link
  page: <a href="answer?status=204">Ping</a>
  steps:
    - { click: link "Ping", says: stayed, never: Navigated to, check: "$('a')" }

- name: odd-geometry
  page: |
    <p style="width:220px;font:16px/40px monospace">Read all of these <a href="#" onclick="log.push('link')">two words</a> and go on</p>
    <div role="button" aria-label="Card" style="width:200px;height:100px;display:grid;place-items:center" onclick="log.push('card')">
      <button onclick="event.stopPropagation(); log.push('remove')">Remove</button></div>
    <svg width="100" height="100"><circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="18"
      role="button" aria-label="Ring" onclick="log.push('ring')"/></svg>
    <div dir="rtl" style="width:200px;overflow-x:auto;white-space:nowrap"><span style="display:inline-block;width:900px"></span><button
      onclick="log.push('far')">Far</button></div>
    <script>var log = []</script>
  steps:
    - tool: act
      with: { actions: [{ click: two words }, { click: Card }, { click: Ring }, { click: Far }] }
      check: "log.join() == 'link,card,ring,far'"

- name: background-polling
  page: |
    <button onclick="out.textContent = 'Starred'">Star</button><p id="out"></p><p id="ticks"></p>
    <script>
      setTimeout(() => fetch("never"), 1100);
      setInterval(async () => { await fetch("answer?delay=20"); ticks.textContent = `Tick ${Date.now()}` }, 60);
    </script>
  steps:
    - { wait: Tick }
    - { tool: computer, with: { action: wait, duration: 1.2 } }
    - { click: button "Star", says: Starred, never: still busy }

- name: events-swallowed
  page: |
    <button>Start</button><p id="out"></p>
    <script>
      for (const type of ["pointermove", "pointerdown", "mousedown", "click"])
        addEventListener(type, (event) => { event.stopImmediatePropagation(); if (type == "click") out.textContent += "Started" }, true);
      JSON.stringify = JSON.parse = Array.from = null;
    </script>
  steps:
    - { click: button "Start", says: Started }
    - { read: text, never: StartedStarted }

- name: back-keeps-working
  page: <a href="next.html">Next</a><button onclick="this.textContent = 'Counted'">Count</button>
  files: { next.html: <h1>Second page</h1> }
  steps:
    - { click: link "Next", says: Second page }
    - { tool: navigate, with: { url: back }, says: Navigated, never: Navigated to.*next.html }
    - { click: button "Count", says: Counted }
    - { tool: navigate, with: { url: forward }, says: next.html }
    - { tool: navigate, with: { url: forward }, fails: true, says: no later page }

- name: custom-widgets-by-value
  page: |
    <div id="size" role="combobox" aria-label="Size" aria-expanded="false" tabindex="0" onclick="sizes.hidden = false">Choose</div>
    <ul id="sizes" role="listbox" hidden onclick="size.textContent = event.target.textContent; this.hidden = true">
      <li role="option">Small<li role="option">Large</ul>
    <input id="city" role="combobox" aria-label="City"
      oninput="setTimeout(() => cities.innerHTML = '<li role=option>Bergen op Zoom<li role=option>Bergen', 150)">
    <ul id="cities" role="listbox" onclick="chosen = city.value = event.target.textContent; this.innerHTML = ''"></ul>
    <div id="alerts" role="switch" aria-checked="false" tabindex="0" onclick="this.ariaChecked = this.ariaChecked != 'true'">Alerts</div>
    <script>var chosen</script>
  steps:
    - { fill: combobox "Size", value: large, check: "size.textContent.trim() == 'Large'" }
    - { fill: combobox "Size", value: Huge, fails: true, says: Small }
    - { fill: combobox "City", value: Bergen, check: "chosen == 'Bergen'" }
    - { fill: switch "Alerts", value: true, check: "alerts.ariaChecked == 'true'" }
    - { fill: switch "Alerts", value: true, check: "alerts.ariaChecked == 'true'" }

- name: collapsed-content
  page: |
    <details><summary>Shipping</summary><button>Track</button></details>
    <div style="height:0;overflow:hidden"><button>Secret</button></div>
    <nav style="position:fixed;left:-300px;width:280px"><a href="#">Drawer link</a></nav>
  steps:
    - { read: all, says: Shipping.*expanded="false", never: Track|Secret }
    - { click: button "Shipping", says: button "Track" }
    - { click: link "Drawer link", fails: true, says: hidden }

- name: rerendered-rows
  page: |
    <div id="list"></div>
    <script>
      var rows = ["Ada", "Bo", "Cy"];
      const draw = () => list.innerHTML = rows.map((row, at) => `<p>${row} <button onclick="rows.splice(${at}, 1); draw()">Delete</button>`).join("");
      draw();
    </script>
  steps:
    - { tool: act, with: { actions: [{ click: Delete }] }, fails: true, says: [ambiguous, Bo], check: rows.length == 3 }
    - {
        tool: act,
        with: { actions: [{ click: ref_1 }, { click: ref_2 }] },
        fails: true,
        says: stale,
        check: "rows.join() == 'Bo,Cy'",
      }

- name: confirm-after-fetch
  notQuiet: only the debugger can answer a dialog
  page: |
    <button onclick="fetch('answer?delay=100').then(() => out.textContent = confirm('Send it?') ? 'Sent' : 'Kept')">Send</button><p id="out"></p>
  steps:
    - { click: button "Send", says: Send it }
    - { read: text, fails: true, says: handle_dialog }
    - { tool: handle_dialog, with: { accept: true }, says: Sent }

- name: page-cannot-forge-its-status
  page: <p>Start</p>
  steps:
    - tool: navigate
      with:
        url: "${url}answer?status=500&header=Content-Type:text/html&text=<script>performance.getEntriesByType=()=>[{responseStatus:200}]</script>Broken"
      says: HTTP 500
