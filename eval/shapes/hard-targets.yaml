# Elements that are hard to reach, or must not be acted on.
- name: closed-shadow
  page: |
    <div id="host"></div>
    <script>
      var clicks = 0, code;
      const outer = host.attachShadow({mode: "closed"});
      outer.innerHTML = `<p>Outer secret text</p><div></div>`;
      outer.querySelector("div").attachShadow({mode: "closed"}).innerHTML =
        `<p>Inner secret text</p><input aria-label="Voucher" oninput="code = this.value"><button onclick="clicks++">Redeem</button>`;
    </script>
  steps:
    - { read: all, says: [Outer secret text, Inner secret text] }
    - { read: text, says: [Outer secret text, Inner secret text] }
    - { fill: textbox "Voucher", value: AB-12, check: "code == 'AB-12'" }
    - { click: button "Redeem", check: clicks == 1 }

- name: cross-site-frame
  page: <h1>Checkout</h1><iframe src="{{a.test}}form.html" style="margin:80px;border:12px solid" width="500" height="300"></iframe>
  files:
    form.html: <form action="submit" method="post"><label>Street <input name="street"></label><button>Deliver</button></form>
  steps:
    - { fill: textbox "Street", value: 1 Quay Road }
    - { click: button "Deliver", check: "sent('submit').length == 1 && sent('submit')[0].form.street == '1 Quay Road'" }

- name: nested-frames
  page: <div style="height:1500px"></div><iframe src="{{a.test}}middle.html" width="600" height="400"></iframe>
  files:
    middle.html: <p>Middle</p><iframe src="{{b.test}}form.html" style="margin:40px;padding:10px" width="400" height="200"></iframe>
    form.html: <form action="submit" method="post"><label>Town <input name="town"></label><button>Deliver</button></form>
  steps:
    - { click: textbox "Town" }
    - { type: Tromsø }
    - { click: button "Deliver", check: "sent('submit').length == 1 && sent('submit')[0].form.town == 'Tromsø'" }

- name: overlay
  page: |
    <button>Buy</button>
    <div role="dialog" aria-label="Cookie notice" style="position:fixed;inset:0;background:#0008">Cookie notice</div>
    <script>var presses = 0; for (const type of ["mousedown", "click"]) addEventListener(type, () => presses++, true)</script>
  steps:
    - { click: button "Buy", fails: true, says: [covered, Cookie notice], check: presses == 0 }

- name: far-link
  page: <div style="height:3000px"></div><a href="far">Far down</a>
  steps:
    - { click: link "Far down", check: "sent('far').length == 1" }

- name: scroll-box
  page: <div style="height:150px;overflow:auto"><div style="height:2000px"></div><a href="boxed">In the box</a><div style="height:500px"></div></div>
  steps:
    - { click: link "In the box", check: "sent('boxed').length == 1" }

- name: stale
  page: |
    <div id="row"><button>Delete first</button></div>
    <script>var clicks = 0; addEventListener("click", () => clicks++, true)</script>
  steps:
    - { read: interactive, says: Delete first }
    - { script: "row.innerHTML = '<button>Delete second</button>'" }
    - { click: button "Delete first", fails: true, says: stale, check: clicks == 0 }

- name: ref-outlasts-a-wait
  page: |
    <button id="later" onclick="window.pressed = true">Later</button>
    <p><span style="overflow:hidden;width:0;height:0">Inline text is not clipped</span>
    <p><span style="display:inline-block;overflow:hidden;width:0;height:0">Folded away</span>
  steps:
    - { read: all, says: Inline text is not clipped, never: Folded away }
    - { tool: computer, with: { action: wait, duration: 2.2 } }
    - { click: button "Later", check: pressed }

- name: disabled
  page: |
    <button disabled>Publish</button><fieldset disabled><button>Archive</button></fieldset>
    <script>var presses = 0; addEventListener("pointerdown", () => presses++, true)</script>
  steps:
    - { click: button "Publish", fails: true, says: disabled, check: presses == 0 }
    - { click: button "Archive", fails: true, says: disabled, check: presses == 0 }

- name: hidden-radio
  page: |
    <style>input { display: none } label { padding: 8px; border: 1px solid }</style>
    <label><input type="radio" name="ship" value="post" checked>Post</label>
    <label><input type="radio" name="ship" value="courier">Courier</label>
  steps:
    - { read: interactive, says: ['"Post".*checked', '"Courier" \[ref_'] }
    - { click: '"Courier"', check: "$('[value=courier]').checked" }
    - { read: interactive, says: '"Courier".*checked', never: '"Courier".*(unchecked|checked="?false)' }

- name: pointer-div
  page: |
    <div id="card" style="cursor:pointer;width:200px">Open the card</div>
    <script>var clicks = 0; card.addEventListener("click", () => clicks++)</script>
  steps:
    - { read: interactive, says: '"Open the card" \[ref_' }
    - { click: '"Open the card"', check: clicks == 1 }

- name: special-inputs
  page: |
    <input type="date" id="day" aria-label="Day"><input type="time" id="time" aria-label="Time">
    <input type="month" id="month" aria-label="Month"><input type="color" id="color" aria-label="Colour">
    <input type="range" id="volume" aria-label="Volume" min="0" max="10" value="1">
    <script>var changed = {}; addEventListener("change", (event) => changed[event.target.id] = event.target.value)</script>
  steps:
    - { fill: '"Day"', value: "2031-02-28", check: "changed.day == '2031-02-28'" }
    - { fill: '"Time"', value: "13:45", check: "changed.time == '13:45'" }
    - { fill: '"Month"', value: "2031-07", check: "changed.month == '2031-07'" }
    - { fill: '"Colour"', value: "#336699", check: "changed.color == '#336699'" }
    - { fill: '"Volume"', value: 7, check: "changed.volume == '7'" }
    - { fill: '"Day"', value: "2031-02-30", fails: true, check: "day.value == '2031-02-28'" }
    - { fill: '"Time"', value: "25:99", fails: true, check: "time.value == '13:45'" }
    - { fill: '"Month"', value: "2031-13", fails: true, check: "month.value == '2031-07'" }
    - { fill: '"Colour"', value: not a colour, fails: true, check: "color.value == '#336699'" }
    - { fill: '"Volume"', value: 99, fails: true, check: "volume.value == '7'" }

- name: multiple-select
  page: |
    <select multiple aria-label="Toppings"><option selected>Ham<option>Olives<option>Onion<option>Basil</select>
    <script>var picked = () => [...document.querySelector("select").selectedOptions].map((option) => option.text).join()</script>
  steps:
    - { fill: '"Toppings"', value: '["Olives", "Basil"]', check: "picked() == 'Olives,Basil'" }
    - { fill: '"Toppings"', value: Gravel, fails: true, says: Onion, check: "picked() == 'Olives,Basil'" }

- name: unicode
  page: |
    <input id="typed" aria-label="Typed"><textarea id="filled" aria-label="Filled"></textarea>
    <p onclick="window.hit = event.target.textContent"><button>Crème brûlée</button><button>東京タワー</button><button dir="rtl">مرحبا بالعالم</button><button>Party 🎉</button>
  steps:
    - { click: textbox "Typed" }
    - { type: "Åse é 東京 👩‍👩‍👧 שלום", check: "typed.value == 'Åse é 東京 👩‍👩‍👧 שלום'" }
    - { fill: textbox "Filled", value: "ñ 한국어 🎉 مرحبا", check: "filled.value == 'ñ 한국어 🎉 مرحبا'" }
    - { find: creme brulee, says: '\A[^"]*(".*\n)?- ref_\d+: button "Crème brûlée"' }
    - { find: 東京タワー, says: '\A[^"]*(".*\n)?- ref_\d+: button "東京タワー"' }
    - { find: 🎉, says: 'button "Party 🎉"' }
    - { find: مرحبا بالعالم, says: 'button "مرحبا بالعالم"' }
    - { click: button "مرحبا بالعالم", check: "hit == 'مرحبا بالعالم'" }

- name: big-table
  page: |
    <table id="orders"></table>
    <script>
      orders.innerHTML = Array.from({length: 5000}, (_, i) => `<tr><td>Order ${10001 + i}<td>Item ${i % 97}<td><button>Edit</button>`).join("");
      orders.onclick = (event) => window.edited = event.target.closest("tr").cells[0].textContent;
    </script>
  steps:
    - { read: all, maxChars: 50000, says: [Order 10001, after], never: Order 15000 }
    - { read: text, maxChars: 50000, says: offset }
    - { find: edit button for order 15000, maxChars: 5000 }
    - { click: button "Edit", check: "edited == 'Order 15000'" }

- name: secrets
  secrets: [hunter2-old, hunter2-new, "4111111111111111", "4242424242424242", "902817", "731946", csrf-77aa]
  approvals: 1
  page: |
    <form onsubmit="event.preventDefault(); out.textContent = 'Checked'">
      <input type="hidden" name="token" value="csrf-77aa">
      <input id="password" type="password" aria-label="Password" value="hunter2-old">
      <input id="card" autocomplete="cc-number" aria-label="Card number" value="4111111111111111">
      <input id="code" autocomplete="one-time-code" aria-label="Code" value="902817">
      <button>Verify</button><p id="out">
    </form>
  steps:
    - { read: all, says: Card number }
    - { read: text }
    - { find: card number field, says: Card number }
    - { fill: '"Password"', value: hunter2-new, check: "password.value == 'hunter2-new'" }
    - { fill: '"Card number"', value: "4242424242424242", check: "card.value == '4242424242424242'" }
    - { tool: computer, with: { action: triple_click, ref: '${ref "Code"}' } }
    - { type: "731946", check: "code.value == '731946'" }
    - { tool: act, with: { actions: [{ fill: Password, value: hunter2-old }, { click: Verify }] }, says: Checked }
    - { read: interactive }

- name: foreign-extension-frame
  extension: frame-extension
  page: |
    <form action="login" method="post">
      <input name="user" aria-label="User"><input type="password" name="password" aria-label="Password"><button>Sign in</button>
    </form>
  steps:
    - { click: textbox "User" }
    - { check: "$('iframe[data-loaded]')" }
    - { fill: textbox "User", value: tester, check: "$('[name=user]').value == 'tester'" }
    - { click: button "Sign in", check: "sent('login').length == 1 && sent('login')[0].form.user == 'tester'" }
