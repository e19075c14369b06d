# A name leads to what a person would take it for.

- name: fields-named-by-column-and-row
  page: |
    <table><tr><th>Label<th>Height<tr><td><input id="label" value="crate"><td><input id="height" value="40"></table>
    <table><tr><th>Setting<th>Rule<th>Limit<tr><th>speed<td><select><option>under</select><td><input><tr><th>weight<td><select><option>under</select><td><input id="limit"></table>
  steps:
    - { act: [{ fill: Height, value: "55" }], check: "$('#height').value == 55 && $('#label').value == 'crate'" }
    - { act: [{ fill: weight, value: "3" }], fails: true, says: ['combobox "Rule.*ref_', 'textbox "Limit.*ref_'] }
    - { act: [{ fill: Limit, in: weight, value: "900" }], check: "$('#limit').value == 900" }

- name: field-is-not-named-by-its-neighbour
  page: <style>p { display:flex; margin:0 } span { width:170px }</style><p><span>Goods</span><span>Count</span></p><p><span>dry timber</span><span><input style="width:150px"></span></p>
  steps:
    - { read: all, never: textbox "dry timber" }

- name: cell-by-its-column-and-row
  page: <table><thead><tr><th>Goods<th>Price<th>Left<tbody><tr><td>Brown sugar<td>2.15<td>60<tr><td>Brown rice<td>1.70<td>45</table>
  steps:
    - { find: price cell of Brown sugar, says: '^[^\n]*\n+[^\n]*2\.15' }

- name: file-input
  page: <label>Waybill <input type="file"></label><label>Title <input></label><label><input type="checkbox"> Watch this file</label>
  steps:
    - { find: file input, says: '^[^\n]*\n+[^\n]*Waybill' }

- name: icon-that-repeats-its-label
  page: <a href="#" onclick="window.went = true"><img alt="Export" width="12" height="12" src="data:image/gif;base64,R0lGODlhAQABAAAAACw="> Export</a><input placeholder="Export under this name">
  steps:
    - { act: [{ click: Export }], check: window.went }

- name: twins
  page: |
    <a href="#van-2">Flat tyre</a> and <a href="#van-2">Flat tyre</a>
    <form onsubmit="window.times = -~window.times; return false"><button>Keep</button><input aria-label="Why"><button>Keep</button></form>
    <p>Ayr <button onclick="window.wrong = 1">Drop</button><p>Rye <button onclick="window.wrong = 2">Drop</button>
  steps:
    - { act: [{ click: Flat tyre }, { click: Keep }], check: "location.hash == '#van-2' && times == 1" }
    - { act: [{ click: Drop }], fails: true, says: ambiguous, check: "!window.wrong" }

- name: table-in-an-editor
  page: |
    <a href="#end" style="position:absolute;clip:rect(0,0,0,0)">Jump to the end</a>
    <div contenteditable><p>The <a href="#r">rates</a>:</p><table border="1"><tr><th>Zone<th>Rate<tr><td>Inner<td>5<tr><td>Outer<td>8</table></div>
  steps:
    - { read: all, says: "row.*Outer", never: textbox "Jump }
    - { find: Outer cell, says: '"Outer"' }
    - { act: [{ click: "text:Outer" }], check: "getSelection().anchorNode.textContent == 'Outer'" }

- name: button-under-a-pinned-column
  page: |
    <div style="overflow:auto;width:640px;height:360px"><table id="plan" style="white-space:nowrap"></table></div><script>
    for (let row = 0; row < 35; row++) plan.insertRow().innerHTML = `<td style="position:sticky;left:0;min-width:220px;background:#ddd">Van ${row}` +
      Array.from({length: 18}, (_, day) => `<td><button onclick="window.last = innerText">Slot ${row}/${day}</button>`).join('');
    </script>
  steps:
    - { act: [{ click: Slot 28/17 }], check: "last == 'Slot 28/17'" }
    - { act: [{ click: Slot 15/1 }], check: "last == 'Slot 15/1'" }

- name: canvas-app-with-a-switch-for-screen-readers
  page: |
    <div role="button" tabindex="0" aria-label="Turn on reading" style="position:absolute;top:-1px;left:-1px;width:1px;height:1px"
      onclick="this.remove(); stage.insertAdjacentHTML('beforeend', '<div role=button style=position:absolute;top:30px;opacity:0 onclick=window.made=1>New van</div>')"></div>
    <div id="stage" style="position:fixed;inset:0"><canvas style="width:100%;height:100%"></canvas></div>
  steps:
    - { act: [{ click: Turn on reading }] }
    - { read: interactive, says: New van }
    - { act: [{ click: New van }], check: window.made }

- name: button-of-the-form-just-filled
  notTyped: Tab takes the focus out of the field, which is what tells the form
  page: <a href="#in">Sign in</a><form onsubmit="window.sent = true; return false"><label>Name <input></label><button>Sign in</button></form>
  steps:
    - { act: [{ click: Sign in }], fails: true, says: ambiguous }
    - { act: [{ fill: Name, value: Kim }, { click: Sign in }], check: window.sent === true }

- name: row-known-by-a-fields-value
  page: <table><tr><th>Column<th>Length<tr><td><input value="town"><td><input value="9"><tr><td><input value="phone"><td><input id="wanted" value="9"></table>
  steps:
    - { act: [{ fill: Length, in: phone, value: "32" }], check: "$('#wanted').value == 32" }
