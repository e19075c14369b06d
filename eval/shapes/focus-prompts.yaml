# What would bring up a window or a prompt of the browser's own.
- name: form-answer-reloaded
  page: &order <form method="post" action="order"><input name="item" value="lamp" aria-label="Item"><button>Order</button></form>
  steps:
    - { click: button "Order", check: "sent('order').length == 1" }
    - { act: [{ reload: true }], fails: true, says: [send.* form again, force], check: "sent('order').length == 1" }
    - {
        act: [{ reload: true, force: true }],
        check: "sent('order').length == 2 && sent('order')[1].form.item == 'lamp'",
      }
    - { tool: navigate, with: { url: reload }, fails: true, says: form again }
    - {
        tool: navigate,
        with: { url: "${url}order" },
        check: "sent('order').length == 3 && !sent('order')[2].form.item",
      }

- name: form-answer-in-history
  needsDebugger: true
  page: *order
  steps:
    - { click: button "Order" }
    - { tool: navigate, with: { url: "${url}next" } }
    - {
        tool: navigate,
        with: { url: back },
        fails: true,
        says: [answer to a form, force],
        check: "/next/.test(location)",
      }
    - { tool: navigate, with: { url: back, force: true }, fails: true, says: "no copy.*reload.*force" }
    - { act: [{ reload: true }], fails: true, says: form again }
    - { act: [{ reload: true, force: true }], check: "sent('order').length == 2" }

- name: form-redirected-or-asked-by-get
  page: |
    <form method="post" action="answer?status=303&header=Location:index.html"><button>Save</button></form>
    <form action="search"><input name="q" value="x" aria-label="Query"><button>Search</button></form>
  steps:
    - { click: button "Save" }
    - { act: [{ reload: true }], check: "sent('answer').length == 1" }
    - { act: [{ click: Search }, { reload: true }], check: "sent('search').length == 2" }

- name: form-answer-made-safe-by-its-page
  page: <form method="post" action="done.html"><button>Order</button></form>
  files:
    done.html: <h1>Thanks</h1><script>history.replaceState(null, "", location.href)</script>
  steps:
    - { click: button "Order" }
    - { act: [{ reload: true }], says: Navigated to }

- name: passkey
  host: localhost
  page: |
    <button onclick="navigator.credentials.get({publicKey: {challenge: new Uint8Array(16)}}).catch((e) => out.append(e.name))">Use a passkey</button>
    <input aria-label="Code"><p id="out"></p>
    <script>navigator.credentials.get({mediation: "conditional", publicKey: {challenge: new Uint8Array(16)}, signal: AbortSignal.timeout(1)}).catch(() => {})</script>
  load: { never: asked for a passkey }
  steps:
    - { click: button "Use a passkey", says: [asked for a passkey.*hand_over, NotAllowedError] }
    - { act: [{ click: Code }, { type: "123" }], never: DOM events were, check: "$('input').value == '123'" }

- name: permissions
  host: localhost
  page: |
    <video></video><p id="out"></p>
    <script>
      var ended = 0;
      const asks = {
        Locate: () => new Promise((yes, no) => navigator.geolocation.getCurrentPosition(yes, no)),
        Notify: () => Notification.requestPermission(),
        Paste: () => navigator.clipboard.readText(),
        Save: () => showSaveFilePicker(),
        Folder: () => showDirectoryPicker(),
        Camera: () => navigator.mediaDevices.getUserMedia({video: true}),
        Screen: () => navigator.mediaDevices.getDisplayMedia(),
        USB: () => navigator.usb.requestDevice({filters: []}),
        Serial: () => navigator.serial.requestPort(),
        HID: () => navigator.hid.requestDevice({filters: []}),
        Pay: () => new PaymentRequest([{supportedMethods: "https://pay.test/"}], {total: {label: "Lamp", amount: {currency: "EUR", value: "1"}}}).show(),
        Float: () => documentPictureInPicture.requestWindow(),
        Federate: () => navigator.credentials.get({identity: {providers: [{configURL: "https://id.test/c.json", clientId: "1"}]}}),
        Remember: () => navigator.credentials.store(new PasswordCredential({id: "a", password: "b"})),
        Fonts: () => queryLocalFonts(),
        Colour: () => new EyeDropper().open(),
      };
      for (const [textContent, ask] of Object.entries(asks))
        out.append(Object.assign(document.createElement("button"), {textContent, onclick: () => ask().catch(() => {}).then(() => ended++)}));
    </script>
  steps:
    - { act: [{ click: Locate }], says: location.*hand_over, check: ended == 1 }
    - { act: [{ click: Notify }], says: notifications.*hand_over, check: ended == 2 }
    - { act: [{ click: Paste }], says: clipboard.*hand_over, check: ended == 3 }
    - { act: [{ click: Save }], says: save a file.*hand_over, check: ended == 4 }
    - { act: [{ click: Folder }], says: folder.*hand_over, check: ended == 5 }
    - { act: [{ click: Camera }], says: camera.*hand_over, check: ended == 6 }
    - { act: [{ click: Screen }], says: screen.*hand_over, check: ended == 7 }
    - { act: [{ click: USB }, { click: Serial }, { click: HID }], says: device.*hand_over, check: ended == 10 }
    - { act: [{ click: Pay }], says: payment.*hand_over, check: ended == 11 }
    - { act: [{ click: Float }], says: picture-in-picture, check: ended == 12 }
    - { act: [{ click: Federate }], says: account.*hand_over, check: ended == 13 }
    - { act: [{ click: Remember }], says: save a password, check: ended == 14 }
    - { act: [{ click: Fonts }, { click: Colour }], says: [fonts, colour], check: ended == 16 }

- name: asked-on-load
  notQuiet: &early without the debugger, a page's first scripts run before Pillion's
  page: <p id="out"></p><script>navigator.geolocation.getCurrentPosition(() => {}, () => out.append("Enter your town")); print()</script>
  load: { says: [location, print] }
  steps:
    - { read: text, says: Enter your town }

- name: basic-sign-in
  page: |
    <button onclick="fetch('answer?status=401&header=WWW-Authenticate:Basic').then((r) => document.title = r.status)">Load</button>
    <input aria-label="Note"><a href="answer?status=401&header=WWW-Authenticate:Basic">Staff</a>
  steps:
    - { click: button "Load", says: user name and password.*hand_over, check: document.title == '401' }
    - { act: [{ click: Note }, { type: a }], check: "$('input').value == 'a'" }
    - { click: link "Staff", says: user name and password.*hand_over }
    - tool: navigate
      with: { url: "${url}answer?status=401&header=WWW-Authenticate:Basic" }
      fails: true
      says: user name and password.*hand_over
      never: Check the address
    - { tool: navigate, with: { url: "${url}" } }
    - { act: [{ click: Note }, { type: b }], never: DOM events were, check: "$('input').value == 'b'" }

- name: print-from-frames
  page: |
    <button onclick="frames[0].print()">Print the frame</button><iframe srcdoc="Invoice"></iframe><iframe src="{{a.test}}other.html"></iframe>
    <button onclick="document.body.appendChild(Object.assign(document.createElement('iframe'), {srcdoc: 'Label', onload() { this.contentWindow.print() }}))">Print a label</button>
  files:
    other.html: <button onclick="print()">Print the ticket</button>
  steps:
    - { act: [{ click: Print the frame }], says: to print }
    - { act: [{ click: Print a label }], says: to print }
    - { act: [{ click: Print the ticket }], says: to print }
    - { eval: "print(); 'went on'", says: [went on, to print] }

- name: program-link-after-load
  notQuiet: *early
  page: <input aria-label="Note"><script>onload = () => { location = "meeting://join/7"; document.body.appendChild(document.createElement("iframe")).src = "chat://8" }</script>
  load: { says: ["meeting://join/7.* another program", "chat://8.* not opened"] }
  steps:
    - { act: [{ click: Note }, { type: a }], never: DOM events were, check: "$('input').value == 'a'" }

- name: program-link-that-cannot-be-stopped
  notQuiet: its DOM events are not blocked
  page: |
    <input aria-label="Note"><iframe src="meeting://join/7"></iframe>
  load: { says: another program }
  steps:
    - { act: [{ click: Note }, { type: a }], says: DOM events.*prompt, check: "$('input').value == 'a'" }

- name: redirect-to-a-program
  page: <input aria-label="Note"><a href="answer?status=302&header=Location:meeting://join/8">Join</a>
  steps:
    - { click: link "Join", says: "meeting://join/8.* in another program" }
    - { act: [{ click: Note }, { type: a }], check: "$('input').value == 'a'" }

- name: endless-alerts
  notQuiet: *early
  page: <h1>Warning</h1><script>for (;;) alert("Call us")</script>
  load: { says: [Call us, stopped] }
  steps:
    - { tool: navigate, with: { url: "${url}away" }, check: "document.title == 'Received'" }

- name: alerts-on-a-timer
  notQuiet: *early
  page: <h1>Warning</h1><script>setInterval(() => alert("Call us"))</script>
  steps:
    - { tool: navigate, with: { url: "${url}away" }, check: "document.title == 'Received'" }

- name: endless-alerts-from-a-click
  page: <button onclick="for (;;) alert('Call us')">Go</button>
  steps:
    - { click: button "Go", says: Call us }
    - { tool: navigate, with: { url: "${url}away" }, check: "document.title == 'Received'" }

- name: endless-questions
  notQuiet: it cancels each question
  page: <button onclick="while (!confirm('Install?'));">Go</button>
  steps:
    - { click: button "Go", says: Install }
    - { tool: navigate, with: { url: "${url}away", force: true }, check: "document.title == 'Received'" }

- name: certificate-error
  needsDebugger: true
  page: <input aria-label="Note">
  steps:
    - { tool: navigate, with: { url: "${untrusted}" }, fails: true, says: certificate }
    - { tool: navigate, with: { url: reload }, fails: true, says: certificate }
    - { tool: navigate, with: { url: back }, check: "!!$('input')" }
    - { tool: navigate, with: { url: "${untrusted}" }, fails: true }
    - { tool: navigate, with: { url: "${url}" } }
    - { act: [{ click: Note }, { type: a }], never: DOM events were, check: "$('input').value == 'a'" }

- name: second-download
  page: |
    <button onclick="for (const n of [1, 2]) Object.assign(document.createElement('a'), {href: window.URL.createObjectURL(new Blob(['part ' + n])), download: `part${n}.txt`}).click()">Export</button>
  steps:
    - { click: button "Export", saved: part 1, says: another download.*hand_over }

- name: copy-and-paste
  page: |
    <button onclick="navigator.clipboard.writeText('key-1').then(() => out.append('Copied'))">Copy the key</button>
    <button onclick="source.select(); document.execCommand('copy')">Copy the link</button>
    <button onclick="navigator.clipboard.readText().then((text) => document.title = text)">Read</button>
    <input id="source" value="link-2" aria-label="Link"><textarea id="note" aria-label="Note"></textarea><p id="out"></p>
  steps:
    - { act: [{ click: Note }, { press: ctrl+v }], says: nothing has been copied, check: "note.value == ''" }
    - { click: button "Copy the key", says: [Copied, 'copied "key-1"'] }
    - { act: [{ click: Note }, { press: ctrl+v }], check: "note.value == 'key-1'" }
    - { click: button "Copy the link", says: 'copied "link-2"' }
    - { click: button "Read", check: "document.title == 'link-2'" }
    - { act: [{ click: Note }, { press: ctrl+a ctrl+x }], check: "note.value == ''" }
    - { open: index.html, act: [{ click: Note }, { press: ctrl+v ctrl+v }], check: "note.value == 'key-1key-1'" }
