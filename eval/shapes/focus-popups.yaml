# Pages that open others. Each must work as it does for a person.
- name: address-is-no-clue
  page: |
    <button onclick="window.open('accessories')">Accessories</button>
    <button onclick="window.open('author/jane', '_blank').focus()">Author</button>
    <form action="search" target="_blank"><input name="q" value="lamp" aria-label="Query"><button name="in" value="all">Search</button></form>
  steps:
    - { click: button "Accessories", says: "new tab.*accessories" }
    - { click: button "Author", says: "new tab.*author/jane" }
    - { click: button "Search", says: 'new tab.*search\?q=lamp&in=all', check: "sent('search').length == 1" }

- name: messages-both-ways
  page: |
    <button onclick="child = window.open('{{a.test}}child.html')">Open</button>
    <button onclick="child.postMessage('private', 'http://b.test'); child.postMessage({n: 7}, '*')">Send</button><p id="out"></p>
    <script>var child; onmessage = ({data, source, origin}) => source === child && out.append(`${data} from ${new URL(origin).hostname}`)</script>
  files:
    child.html: |
      <p id="out"></p><button onclick="opener.postMessage('Chosen', '*'); window.close()">Choose</button>
      <script>onmessage = ({data, source}) => source === opener && out.append(`Got ${JSON.stringify(data)}`)</script>
  steps:
    - { click: button "Open" }
    - { switch: child.html, read: all }
    - { switch: first, act: [{ click: Send }], check: "!child.closed" }
    - { switch: child.html, check: 'out.textContent == ''Got {"n":7}''' }
    - { click: button "Choose", says: closed }
    - { switch: first, check: "out.textContent == 'Chosen from a.test' && child.closed" }

- name: child-speaks-first
  notQuiet: without the debugger, a page's first scripts run before Pillion's
  page: |
    <button onclick="sessionStorage.token = 't1'; window.open('child.html')">Open</button>
    <script>onmessage = ({source}) => source.postMessage("Hello", location.origin)</script>
  files:
    child.html: <script>onmessage = ({data}) => document.title = data + sessionStorage.token; opener.postMessage("Ready")</script>
  steps:
    - { click: button "Open" }
    - { switch: child.html, check: "document.title == 'Hellot1'" }

- name: child-fills-in-its-opener
  page: <button onclick="window.open('child.html')">Pick</button><input id="day"><script>var picked = (what) => document.title = what.name</script>
  files:
    child.html: |
      <button onclick="opener.document.getElementById('day').value = 'Monday'; opener.picked({name: 'First'}); window.close()">Monday</button>
  steps:
    - { click: button "Pick" }
    - { switch: child.html, click: button "Monday" }
    - { switch: first, check: "day.value == 'Monday' && document.title == 'First'" }

- name: child-reads-its-opener
  notQuiet: &press the browser opens a popup only for a real press
  handsBackFocus: true
  page: |
    <button onclick="window.open('child.html?' + ++count)">Open</button><script>var count = 0, order = {id: 41}</script>
  files:
    child.html: <script>document.title = "Order " + opener.order.id</script>
  steps:
    - { click: button "Open", says: Repeat }
    - { click: button "Open", never: Repeat }
    - { switch: "child.html?2", check: "document.title == 'Order 41'" }

- name: blank-and-sent-on-later
  page: <button onclick="const w = window.open(); fetch('answer?ms=200').then(() => w.location = 'invoice')">Pay</button>
  steps:
    - { click: button "Pay", says: "new tab.*invoice", check: "sent('invoice').length == 1" }

- name: opener-taken-away
  page: |
    <button onclick="const w = window.open(); w.opener = null; w.location = 'child.html'">Open</button>
  files:
    child.html: <h1>Report</h1><script>onload = () => document.title = "Loaded"</script>
  steps:
    - { click: button "Open" }
    - { switch: child.html, read: text, says: Report, check: "document.title == 'Loaded' && !window.opener" }

- name: opened-page-prints
  notQuiet: without the debugger, a page's first scripts run before Pillion's
  page: <button onclick="window.open('label.html')">Label</button>
  files:
    label.html: <h1>Label</h1><script>print()</script>
  steps:
    - { click: button "Label" }
    - { switch: label.html, read: text, says: [Label, to print] }

- name: opener-listens-for-the-load
  notQuiet: *press
  handsBackFocus: true
  page: |
    <button onclick="child = window.open('child.html'); child.onload = () => child.postMessage('Hello')">Open</button>
    <script>var child; onmessage = ({data, source}) => document.title = source === child && data</script>
  files:
    child.html: <script>onmessage = ({data}) => opener.postMessage(data + " back")</script>
  steps:
    - { click: button "Open", says: new tab, check: "document.title == 'Hello back'" }

- name: written-and-printed
  notQuiet: *press
  handsBackFocus: true
  page: <button onclick="const w = window.open(); w.document.write('<h1>Receipt</h1>'); w.document.close(); w.print()">Receipt</button>
  steps:
    - { click: button "Receipt", says: [new tab, to print] }
    - { switch: "about:blank", read: text, says: Receipt }

- name: named-popup-that-prints
  notQuiet: *press
  handsBackFocus: true
  page: |
    <button onclick="window.open('slip.html', 'slip', 'width=400,height=400')">Slip</button>
    <button onclick="window.open('{{a.test}}ticket.html', 'ticket')">Ticket</button>
  files:
    slip.html: <h1>Packing slip</h1><script>document.title = opener.document.title; print()</script>
    ticket.html: <h1>Ticket</h1><script>print()</script>
  steps:
    - { click: button "Ticket" }
    - { switch: ticket.html, read: text, says: [Ticket, to print] }
    - { switch: first, click: button "Slip" }
    - { switch: slip.html, read: text, says: [Packing slip, Eval page] }

- name: named-blank-and-sent-on-later
  notQuiet: *press
  handsBackFocus: true
  page: <button onclick="const w = window.open('', 'pay', 'width=400,height=400'); setTimeout(() => w.location = '{{a.test}}bank', 200)">Pay</button>
  steps:
    - { click: button "Pay", says: "new tab.*bank" }
