# A field ends up as typing would leave it, or the step says that it has not.

- name: one-change-event
  page: <label>Crates in <input onchange="total.value -= -value"></label><button>Finish</button><output id="total">20</output>
  steps:
    - { act: [{ fill: Crates in, value: "5" }, { click: Finish }], check: "$('output').value == 25" }
    - { act: [{ fill: Crates in, value: "2" }, { press: Enter }, { click: Finish }], check: "$('output').value == 27" }

- name: put-back-when-the-focus-leaves
  page: |
    <form action="book"><label>Start <input name="start" value="05.06.2031" onblur="if (!/^\d+\.\d+\.\d+$/.test(value)) value = defaultValue"></label>
    <label>Vans <input name="vans" value="2" onblur="if (value > 6) value = 6"></label><button>Reserve</button></form>
  steps:
    - {
        act: [{ fill: Start, value: next Monday }, { click: Reserve }],
        fails: true,
        says: 05.06.2031,
        check: "!sent('book').length",
      }
    - {
        act: [{ fill: Vans, value: "11" }, { click: Reserve }],
        fails: true,
        says: '"6"',
        check: "!sent('book').length",
      }

- name: value-that-must-be-picked
  notTyped: a fill also picks the suggestion
  page: |
    <label for="who">Driver</label><div role="combobox" aria-label="Driver" aria-haspopup="listbox" aria-expanded="false"><input id="who" aria-autocomplete="list"></div>
    <div id="offers" role="listbox" hidden></div><label>Note <input></label><script>
    let picked = '';
    const open = is => { offers.hidden = !is; who.parentNode.ariaExpanded = is };
    who.oninput = () => { offers.innerHTML = ['Kim Vale', 'Lou Marsh'].filter(n => n.startsWith(who.value)).map(n => `<p role="option">${n}</p>`).join(''); open(true) };
    offers.onmousedown = event => { event.preventDefault(); who.value = picked = event.target.innerText; open(false) };
    who.onblur = () => { who.value = picked; open(false) };
    </script>
  steps:
    - {
        act: [{ fill: "css:#who", value: Lou Marsh }, { fill: Note, value: late }],
        check: "$('#who').value == 'Lou Marsh'",
      }
    - {
        act: [{ fill: "css:#who", value: Nobody }, { fill: Note, value: early }],
        fails: true,
        check: "$('label input').value == 'late'",
      }

- name: date-parts-drawn-anew
  page: |
    <div id="due" role="group" aria-label="Due"></div><script>
    var held = {Month: '06', Day: '05', Year: '2032'}, digits = '';
    const draw = () => due.innerHTML = Object.entries(held).map(([name, text]) => `<b contenteditable role="spinbutton" aria-label="${name}" aria-valuenow="${+text}">${text}</b>`).join('-');
    due.addEventListener('focusin', () => digits = '');
    due.onpaste = event => { event.preventDefault(); held.Month = event.clipboardData.getData('text'); draw() };
    due.onkeydown = event => {
      event.preventDefault();
      const part = event.target, width = part.innerText.length;
      if (/^\d$/.test(event.key)) part.ariaValueNow = +(part.innerText = held[part.ariaLabel] = (digits += event.key).slice(-width).padStart(width, '0'));
    };
    draw();
    </script>
  steps:
    - { act: [{ fill: Day, value: "8" }], check: "$('#due').innerText == '06-08-2032'" }
    - { act: [{ fill: Day, value: "23" }], check: "$('#due').innerText == '06-23-2032'" }
    - { act: [{ fill: Due, value: "2033-11-02" }], check: "$('#due').innerText == '11-02-2033'" }

- name: masks
  notTyped: one mask knows no selection, so a person would erase it key by key
  page: |
    <form onsubmit="window.got = keyed; return false">
    <label>Office <input oninput="value = '+44 ' + value.replace(/^\+44 /, '').replace(/\D/g, '')"></label><label>Pager <input id="pager"></label><button>Store</button></form><script>
    var keyed = '';
    pager.onkeydown = event => {
      if (!/^(\d|Backspace)$/.test(event.key)) return;
      event.preventDefault();
      keyed = event.key.length > 1 ? keyed.slice(0, -1) : keyed + event.key;
      pager.value = keyed.replace(/(..)(?=.)/g, '$1-');
    };
    </script>
  steps:
    - { act: [{ fill: Office, value: +44-20-7946-0001 }], fails: true, says: 44 442079460001 }
    - { act: [{ fill: Office, value: "2079460001" }], check: "$('input').value == '+44 2079460001'" }
    - { act: [{ fill: Pager, value: "770090" }, { click: Store }], check: "got == '770090'" }
    - { act: [{ fill: Pager, value: "1234" }, { click: Store }], check: "got == '1234'" }

- name: one-box-for-each-digit
  notTyped: a person would empty each box first
  page: |
    <p id="row" role="group" aria-label="Gate code"></p><button onclick="for (const box of row.children) box.value = ''">Clear</button><script>
    row.innerHTML = [1, 2, 3, 4, 5].map(n => `<input size="1" maxlength="1" aria-label="Figure ${n}">`).join('');
    row.oninput = ({target}) => setTimeout(() => target.nextSibling?.focus(), 30);
    row.onpaste = event => { event.preventDefault(); [...event.clipboardData.getData('text')].forEach((one, at) => row.children[at].value = one) };
    var joined = () => [...row.children].map(box => box.value).join('');
    </script>
  steps:
    - { act: [{ click: Figure 1 }, { type: "70418" }], check: "joined() == '70418'", never: altered }
    - { act: [{ click: Clear }, { click: Figure 1 }, { paste: "52963" }], check: "joined() == '52963'", never: altered }
    - { act: [{ fill: Figure 1, value: "11807" }], check: "joined() == '11807'" }

- name: letters-of-other-keyboards
  page: <meta charset="utf-8"><div id="tiles" tabindex="0" role="application" aria-label="Tiles" style="height:40px" onkeydown="if ([...event.key].length == 1) this.append(event.key)"></div>
  steps:
    - { act: [{ click: Tiles }, { type: SØNDAGßж }], check: "$('#tiles').innerText == 'SØNDAGßж'" }

- name: select-that-acts-and-resets
  page: |
    <label>Add a line <select onchange="lines.insertAdjacentHTML('beforeend', `<label>${value} <input></label>`); selectedIndex = 0"><option>Which?<option>Toll<option>Fuel</select></label><p id="lines"></p>
  steps:
    - { act: [{ fill: Add a line, value: Fuel }, { fill: Fuel, value: "61" }], check: "$('input').value == 61" }

- name: editor-that-swaps-emoji-for-pictures
  page: |
    <meta charset="utf-8"><div id="say" contenteditable role="textbox" aria-label="Say" style="border:solid"></div><script>
    say.oninput = () => {
      if (!/🚚/.test(say.textContent)) return;
      say.innerHTML = say.innerHTML.replace('🚚', '<img alt="🚚" width="14" height="14" src="data:image/gif;base64,R0lGODlhAQABAAAAACw=">');
      getSelection().collapse(say, say.childNodes.length);
    };
    </script>
  steps:
    - {
        act: [{ fill: Say, value: On the 🚚 now }],
        check: "$('#say img') && /On the\\s+now/.test($('#say').innerText)",
      }

- name: nameless-field-is-not-told-by-its-old-value
  page: <table><tr><td onclick="onclick = null; innerHTML = '<input value=7.25>'; firstChild.focus()" onkeydown="if (event.key == 'Enter') innerHTML = firstChild.value">7.25</table>
  steps:
    - {
        act: [{ click: "text:7.25" }, { press: ctrl+a }, { type: "9.10" }, { press: Enter }],
        never: 'into.*7\.25',
        check: "$('td').innerText == '9.10'",
      }

- name: text-that-the-page-takes
  page: |
    <canvas id="sheet" width="300" height="80" style="background:#f0f"></canvas><iframe id="ear" style="position:absolute;left:-9000px;height:1px"></iframe>
    <ul id="sent"></ul><textarea aria-label="Chat" onkeydown="if (event.key == 'Enter') { sent.insertAdjacentHTML('beforeend', `<li>${value}`); value = ''; return false }"></textarea><script>
    var drawn = '';
    const hidden = Object.assign(ear.contentDocument.body.appendChild(document.createElement('div')), {contentEditable: true});
    hidden.oninput = () => { drawn += hidden.innerText; hidden.replaceChildren() };
    sheet.onmousedown = () => { hidden.focus(); return false };
    </script>
  steps:
    - { act: [{ click: "css:canvas" }, { type: Memo }], never: altered, says: screenshot, check: "drawn == 'Memo'" }
    - {
        act: [{ click: Chat }, { type: "Hello,\nvan 2 is late.\nBye" }],
        never: altered,
        says: took 2 lines away,
        check: "$('ul').children.length == 2",
      }

- name: typing-after-other-text
  page: <label>Town <input value="Upper "></label>
  steps:
    - { act: [{ click: Town }, { press: End }, { type: Hale }], says: 'holds "Upper Hale"' }

- name: hold-a-button-and-scroll-with-a-key
  needsDebugger: true
  page: |
    <button onpointerdown="window.held = setTimeout(() => out.append('Wiped'), 600)" onpointerup="clearTimeout(held)">Hold to wipe</button><p id="out"></p>
    <div style="position:fixed;top:100px;width:400px;height:300px" onwheel="out.textContent = event.ctrlKey ? 'Closer' : 'Plain'; return false"></div>
  steps:
    - { tool: computer, with: { action: left_click, ref: '${ref button "Hold to wipe"}', duration: 1 }, says: Wiped }
    - {
        tool: computer,
        with: { action: scroll, scroll_direction: up, coordinate: [150, 200], modifiers: ctrl },
        says: Closer,
      }

- name: drag-draws-a-line
  needsDebugger: true
  page: <canvas width="320" height="100" style="position:fixed;top:0;left:0" onpointermove="if (event.buttons && event.x > 80 && event.x < 220) window.between = -~window.between"></canvas>
  steps:
    - {
        tool: computer,
        with: { action: left_click_drag, start_coordinate: [30, 50], coordinate: [270, 50] },
        check: between > 10,
      }

- name: select-in-a-frame-that-lost-the-focus
  page: <iframe srcdoc="<body contenteditable aria-label=Letter>Dear Kim, Yours"></iframe><button onclick="window.pressed = -~window.pressed">Attach</button>
  steps:
    - {
        act: [{ click: Letter }, { click: Attach }, { select: Yours }, { press: ArrowLeft Enter }],
        check: "pressed == 1 && /\\n/.test(frames[0].document.body.innerText)",
      }
