# A reply leads with what came of a step, and waits for it.

- name: question-behind-a-redrawn-menu
  page: |
    <div id="root"></div><script>
    const links = 'Home Stock Orders Buyers Sellers Routes Depots Drivers Prices Taxes Users Logs'.split(' ').map(n => `<a href="/depot/office/view?page=${n}&region=west&year=all">${n}</a>`).join(' ');
    const draw = part => root.innerHTML = `<nav>${links}</nav>${part}`;
    const confirmIt = () => draw('<p>Really cancel 4 deliveries?</p><button>Yes, cancel</button> <button>Go back</button>');
    draw('<p>4 deliveries chosen.</p><button onclick="confirmIt()">Cancel chosen</button>');
    </script>
  steps:
    - {
        act: [{ click: Cancel chosen }],
        says:
          ['Appeared:\s+text "Really cancel 4 deliveries\?"', 'button "Yes, cancel"', 12 controls were only redrawn],
        never: Drivers,
      }

- name: alert-of-a-new-page-comes-first
  page: |
    <body><script>
    const options = ['Show closed routes in the list', 'Show each driver by full name', 'Warn when a van is overloaded', 'Sort the stops by distance', 'Print a map with each route', 'Round all weights upward', 'Repeat the header on each sheet'];
    document.write(`<aside>${location.search && '<a href="#">Start again</a>'}${options.map(n => `<label><input type="checkbox"> ${n}</label><br>`).join('')}</aside>`);
    document.write(location.search ? '<div role="alert">3 of 8 stops were skipped.</div>' : '<form><input type="hidden" name="go" value="1"><button>Import stops</button></form>');
    </script>
  steps:
    - { act: [{ click: Import stops }], says: 3 of 8 stops were skipped, never: overloaded }
    - { find: result message, says: 3 of 8 stops were skipped }

- name: first-look-and-read-step
  page: <nav><a href="#a">Home</a></nav><main><h1>Van 7</h1><p>Due at noon.</p><label>Driver <input></label><section aria-label="Load"><p>Nine crates</p></section></main>
  load: { says: ['heading "Van 7"', 'textbox "Driver" \[ref_\d+\]'] }
  steps:
    - { act: [{ fill: Driver, value: Kim }, { read: true }], says: [Due at noon, Nine crates], never: Available tabs }
    - { act: [{ read: Load }], says: Nine crates, never: Due at noon }
    - {
        tool: browser_batch,
        with:
          {
            actions:
              [
                { name: navigate, input: { url: "${url}", tabId: "${tab}" } },
                { name: find, input: { query: Driver, tabId: "${tab}" } },
              ],
          },
        never: Due at noon,
      }

- name: dialog-between-two-calls
  page: <p id="state" hidden>Map ready</p><dialog id="tour" aria-label="Welcome tour"><p>Routes are shared.</p><button>Skip</button></dialog>
  steps:
    - {
        script: "state.hidden = false; tour.showModal()",
        act: [{ wait: Map ready }],
        says: [Welcome tour, 'button "Skip"'],
      }
    - {
        script: "document.body.insertAdjacentHTML('beforeend', '<p role=alert>Signed out</p>'); tour.close()",
        find: Map,
        says: 'since the last reply:\s+.*Signed out',
      }
    - { find: Map, never: since the last reply }

- name: dialog-from-a-late-timer
  page: <button onclick="setTimeout(() => tour.showModal(), 2500)">Plan</button><dialog id="tour" aria-label="Welcome tour"><button>Skip</button></dialog>
  steps:
    - { act: [{ click: Plan }], says: Welcome tour|may still be busy }

- name: icons-stay-with-their-rows
  page: |
    <button onclick="found.innerHTML = ['Leeds', 'Derby', 'Perth', 'Truro', 'Wells'].map(n => `<tr><td>Depot<td><a href=#${n}>${n} yard</a><td><i class=pin style='cursor:pointer;display:inline-block;width:15px;height:15px;background:red'></i>`).join('')">Search</button><table id="found"></table>
  steps:
    - { act: [{ click: Search }], says: 'Leeds yard.*\n.*pin.*\n.*Derby', never: 'pin.*\n.*pin' }

- name: many-timers-before-a-request
  notQuiet: a hidden page's timers fire once a second, so the reply says that it is still busy
  page: |
    <button id="send">Dispatch</button><p id="out"></p><script>
    send.onclick = async () => {
      send.disabled = true;
      for (let left = 20; left; left--) await new Promise(next => setTimeout(next));
      out.append(await (await fetch('answer?ms=500&text=The van has left already', {method: 'POST'})).text());
    };
    </script>
  steps:
    - { act: [{ click: Dispatch }], says: The van has left already }

- name: work-sliced-over-a-channel
  page: |
    <button id="pick">Pick a day</button><script>
    pick.onclick = () => {
      const box = document.body.appendChild(Object.assign(document.createElement('div'), {role: 'dialog', style: 'height:50px'}));
      const {port1, port2} = new MessageChannel(), due = performance.now() + 400;
      port2.onmessage = () => performance.now() < due ? port1.postMessage(1) : box.innerHTML = '<label>Day <input></label><button>Take</button>';
      port1.postMessage(1);
    };
    </script>
  steps:
    - { act: [{ click: Pick a day }], says: ['textbox "Day"', 'button "Take"'] }

- name: worker-that-answers-twice
  page: |
    <button id="file">File it</button><p id="out"></p><script>
    const clerk = new Worker(URL.createObjectURL(new Blob(['onmessage = () => { postMessage(0); setTimeout(postMessage, 900, 1) }'])));
    file.onclick = () => { file.dataset.used = 1; clerk.postMessage(0) };
    clerk.onmessage = ({data}) => data && out.append('Filed as 88');
    </script>
  steps:
    - { act: [{ click: File it }], says: Filed as 88 }

- name: shared-worker
  page: |
    <button id="file">File it</button><p id="out"></p><script>
    const {port} = new SharedWorker('clerk.js');
    file.onclick = () => port.postMessage(0);
    port.onmessage = () => out.append('Filed as 89');
    </script>
  files:
    { clerk.js: "onconnect = ({ports: [port]}) => port.onmessage = () => setTimeout(() => port.postMessage(1), 700)" }
  steps:
    - { act: [{ click: File it }], says: Filed as 89 }

- name: form-sent-to-a-hidden-frame
  page: |
    <form action="answer?ms=500&text=no" method="post" target="quiet" onsubmit="out.textContent = 'Sending'"><button>Book it</button></form><p id="out"></p>
    <iframe name="quiet" hidden onload="if (out.textContent) out.textContent = 'No van is free.'"></iframe>
  steps:
    - { act: [{ click: Book it }], says: No van is free, never: Sending }

- name: step-loads-a-frame
  page: <button onclick="out.textContent = 'Opening'; side.src = 'route.html'">Route 3</button><p id="out"></p><iframe id="side" title="Route" onload="out.textContent = ''"></iframe>
  files: { route.html: <h2>Route 3</h2><p>The bridge is shut.</p><button>Divert</button> }
  steps:
    - {
        act: [{ click: Route 3 }],
        says: [The frame loaded a new page, The bridge is shut, 'button "Divert"'],
        never: Opening,
      }

- name: plain-words-in-an-address
  page: |
    <form><input type="hidden" name="book" value="quarterly_deliveries"><input type="hidden" name="tab" value="north_2031"><button type="button">Recount</button></form>
    <a href="/books?book=quarterly_deliveries&tab=north_2031">The book</a> <a href="#/vans?orderByKey=weight.gross&down=true">By weight</a>
  steps:
    - { act: [{ click: Recount }, { click: By weight }], says: orderByKey=weight.gross, never: masked }
    - { read: all, says: book=quarterly_deliveries&tab=north_2031, never: masked }

- name: error-outlives-a-flood
  page: <button onclick="console.error('Axle broke'); for (let n = 0; n < 1500; n++) console.log('tick', n)">Drive</button>
  needsDebugger: true
  steps:
    - { tool: read_console_messages, with: {} }
    - { act: [{ click: Drive }] }
    - { tool: read_console_messages, with: { onlyErrors: true }, says: [Axle broke, dropped] }

- name: offline-behind-a-service-worker
  host: localhost
  needsDebugger: true
  page: |
    <button onclick="fetch('order').then(() => 'Got through', () => 'No network').then(text => out.textContent = text)">Order</button><p id="out"></p>
    <script>navigator.serviceWorker.oncontrollerchange = () => out.textContent = 'In charge'; navigator.serviceWorker.register('relay.js')</script>
  files:
    relay.js: |
      addEventListener('activate', event => event.waitUntil(clients.claim()));
      addEventListener('fetch', event => event.respondWith(fetch(event.request)));
  steps:
    - { wait: In charge }
    - { tool: emulate, with: { network: offline } }
    - { act: [{ click: Order }], says: No network, check: "sent('order').length == 0" }

- name: pdf-made-by-the-page
  notQuiet: only a real press lets a page open a tab for a file of its own making
  handsBackFocus: true
  needsDebugger: true
  page: |
    <button id="bill">Bill</button><script>
    const text = 'BT /A 20 Tf 30 80 Td (Owed 4417) Tj ET';
    const parts = ['<</Type/Catalog/Pages 2 0 R>>', '<</Type/Pages/Count 1/Kids[3 0 R]>>',
      '<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 150]/Resources<</Font<</A<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>/Contents 4 0 R>>',
      `<</Length ${text.length}>>stream\n${text}\nendstream`];
    const file = new Blob(['%PDF-1.2\n', ...parts.map((part, at) => `${at + 1} 0 obj${part} endobj\n`), 'trailer<</Root 1 0 R>>\n%%EOF'], {type: 'application/pdf'});
    bill.onclick = () => fetch('answer').then(() => Object.assign(document.createElement('a'), {target: '_blank', href: URL.createObjectURL(file)}).click());
    </script>
  steps:
    - { act: [{ click: Bill }], says: new tab, never: closed again }
    - { switch: "blob:", read: text, says: Owed 4417, never: another program }
    - { tool: computer, with: { action: screenshot, path: bill.pdf, overwrite: true }, says: '\b3\d\d bytes' }

- name: message-before-the-page-leaves
  notQuiet: a hidden page can be gone before its answer is sent, so the reply may name the new page alone
  page: <button onclick="out.append('Letter sent'); setTimeout(() => location = 'inbox.html', 300)">Send</button><p role="status" id="out">
  files: { inbox.html: '<h1>Inbox</h1><div hidden><p class="error">Something failed</p></div>' }
  steps:
    - { act: [{ click: Send }], says: [Letter sent, Inbox], never: Something failed }

- name: message-with-a-link-in-it
  page: <a href="saved.html">Save</a>
  files: { saved.html: '<ul><li class="success">The book “<a href="#">Emma</a>” was changed.</li></ul><h1>Books</h1>' }
  steps:
    - { act: [{ click: Save }], says: [The book “Emma” was changed.] }
