# Real components from npm. Each file in eval/widgets exposes the widget's own state as widgetState().
- name: react-select
  widget: react-select.jsx
  page: &root <div id="root" style="width:400px"></div>
  steps:
    - { click: combobox "Flavour" }
    - { type: van }
    - { click: option "Vanilla", check: "widgetState() == 'vanilla'" }

- name: radix-select
  widget: radix-select.jsx
  page: *root
  steps:
    - { click: combobox "Fruit", says: option "Pear" }
    - { click: option "Pear", check: "widgetState() == 'Pear'" }

- name: mui-autocomplete
  widget: mui-autocomplete.jsx
  page: *root
  steps:
    - { fill: combobox "Country", value: Nor, check: "$('input').value.startsWith('Nor')" }
    - { click: option "Norway", check: "widgetState() == 'Norway'" }

- name: shoelace
  notQuiet: a hidden page is never told that an animation has ended
  widget: shoelace.js
  page: |
    <sl-input label="Pet name"></sl-input>
    <sl-select label="Kind"><sl-option value="cat">Cat</sl-option><sl-option value="dog">Dog</sl-option></sl-select>
    <sl-checkbox>Vaccinated</sl-checkbox> <sl-button>Register</sl-button>
  steps:
    - { fill: textbox "Pet name", value: Rex, check: "$('sl-input').value == 'Rex'" }
    - { click: combobox "Kind", check: "$('sl-select').open" }
    - { click: option "Dog", check: "$('sl-select').value == 'dog'" }
    - { click: checkbox "Vaccinated", check: "$('sl-checkbox').checked" }
    - { click: button "Register", check: "widgetState() == 'Rex dog true'" }

- name: tiptap
  widget: tiptap.js
  page: *root
  steps: &rewrite
    - { fill: textbox "Body", value: A new text, check: "widgetState() == 'A new text'" }
    - { click: textbox "Body" }
    - { key: ctrl+End }
    - { type: ", and more", check: "widgetState() == 'A new text, and more'" }

- name: lexical
  widget: lexical.js
  page: <div id="root" contenteditable role="textbox" aria-label="Body"></div>
  steps: *rewrite

- name: quill
  notTyped: Tab indents in this editor
  widget: quill.js
  page: *root
  steps: *rewrite

- name: codemirror
  widget: codemirror.js
  page: *root
  steps:
    - { fill: textbox "Code", value: "if (a) {\n  b();\n}", check: "widgetState() == 'if (a) {\\n  b();\\n}'" }
    - { click: textbox "Code" }
    - { key: ctrl+End }
    - { type: " // end", check: "widgetState() == 'if (a) {\\n  b();\\n} // end'" }

- name: sortablejs
  widget: sortable.js
  page: |
    <style>li { padding: 16px; border: 1px solid; width: 200px }</style>
    <ul id="root"><li data-id="a" aria-label="Alpha">Alpha<li data-id="b" aria-label="Beta">Beta<li data-id="c" aria-label="Gamma">Gamma</ul>
  steps:
    - {
        tool: act,
        with: { actions: [{ drag: '${ref "Alpha"}', to: '${ref "Gamma"}' }] },
        check: "widgetState() == 'b,c,a'",
      }

- name: react-window
  needsDebugger: true
  widget: react-window.jsx
  page: *root
  steps:
    - { read: interactive, says: '"Row 1"', never: '"Row 30"' }
    - tool: computer
      with: { action: scroll, coordinate: [100, 150], scroll_direction: down, scroll_amount: 10 }
      check: "$('[role=list]').scrollTop > 500"
    - { click: button "Row 30", check: widgetState() == 30 }

- name: flatpickr
  widget: flatpickr.js
  page: <input id="root" aria-label="Arrival">
  steps:
    - { click: '"Arrival"', check: "$('.flatpickr-calendar.open')" }
    - { click: '"March 20, 2031"', check: "widgetState() == '2031-03-20'" }

- name: imask
  widget: imask.js
  page: <input id="root" aria-label="Phone">
  steps:
    - { click: textbox "Phone" }
    - { type: "5550100123", check: "widgetState() == '5550100123' && root.value == '(555) 010-0123'" }
    - { fill: textbox "Phone", value: "5550100999", says: 010-0999, check: "widgetState() == '5550100999'" }

- name: monaco
  notTyped: Tab indents in this editor
  widget: monaco.js
  page: <div id="root" style="width:500px;height:200px"></div>
  steps: &code
    - { read: all, says: 'textbox "Code".*(value="old\(\)\\ncode\(\)".*partial|may not be drawn)' }
    - {
        fill: textbox "Code",
        value: "if a:\n    b(\"x\")\n\nc()",
        check: "widgetState() == 'if a:\\n    b(\"x\")\\n\\nc()'",
      }
    - { read: text, says: ['if a:\n    b\("x"\)\n\nc\(\)', may be partial] }
    - { fill: textbox "Code", value: "${lines 300}", check: "widgetState().split('\\n').length == 300" }
    - { fill: textbox "Code", value: "", check: "widgetState() == ''" }
    - { act: [{ click: Code }, { type: x = 1 }], never: altered, check: "widgetState() == 'x = 1'" }

- name: monaco-with-a-text-area
  notTyped: Tab indents in this editor
  widget: monaco.js
  page: <div id="root" data-textarea="1" style="width:500px;height:200px"></div>
  steps: *code

- name: monaco-and-then-a-press
  notTyped: Tab indents in this editor
  widget: monaco.js
  page: <div id="root" data-textarea="1" style="width:500px;height:200px"></div><button onclick="this.textContent = 'Stored'">Store</button>
  steps:
    - act:
        [
          { fill: Code, value: "def total(items):\n    if not items:\n        return 0\n    return sum(items)\n" },
          { click: Store },
        ]
      says: Stored

- name: ace
  notTyped: Tab indents in this editor
  widget: ace.js
  page: <div id="root" style="width:500px;height:200px"></div>
  steps: *code

- name: codemirror-with-a-long-text
  widget: codemirror.js
  page: <style>.cm-editor { height:200px }</style><div id="root"></div>
  steps:
    - {
        fill: textbox "Code",
        value: "${lines 2000}",
        says: to "line 1\\n,
        check: "widgetState().split('\\n').length == 2000",
      }
    - { read: text, says: may be partial }

- name: react-fetches-in-an-effect
  notQuiet: without the debugger, a new page's first requests are not seen
  widget: react-effect.jsx
  page: *root
  steps:
    - { read: text, says: Balance 42 }

- name: ag-grid
  widget: ag-grid.js
  page: <div id="root" style="width:800px;height:320px"></div>
  steps:
    - { wait: Van 3 }
    - { read: text, says: [more rows, more columns, 'Van 2[ \t|]+37'] }
    - {
        act: [{ click: "text:74", count: 2 }, { press: ctrl+a }, { type: "75" }, { press: Enter }],
        check: "widgetState()[2] == 75",
      }
    - { act: [{ click: Load }, { read: true }], says: '(?s)\b300\b.*\b299\b.*\b298\b' }
    - tool: run_script
      with:
        {
          script: 'const rows = await tab.rows(); return [rows.length, rows[0].Load, rows[299]["Week 20"], rows.every(row => Object.values(row).filter(Boolean).length == 22)].join()',
        }
      says: 300,300,19,true
      never: more

- name: mui-date-field
  widget: mui-date-field.jsx
  page: *root
  steps:
    - { act: [{ fill: Day, value: "8" }], check: "widgetState() == '2032-06-08'" }
    - { act: [{ fill: Day, value: "23" }], check: "widgetState() == '2032-06-23'" }
    - { act: [{ fill: Due, value: 11/02/2033 }], check: "widgetState() == '2033-11-02'" }
    - { act: [{ fill: Due, value: "2034-01-30" }], check: "widgetState() == '2034-01-30'" }
    - { act: [{ fill: Month, value: "14" }], fails: true, check: "widgetState() == '2034-01-30'" }

- name: inputmask
  widget: inputmask.js
  page: |
    <label>Postcode <input value="60614-2201" data-options='{"mask":"99999[-9999]","greedy":false}'></label>
    <label>Phone <input data-options='{"mask":"+1 (999) 999-9999"}'></label>
    <label>Price <input value="5" data-options='{"alias":"currency","prefix":"$ "}'></label>
  steps:
    - { act: [{ fill: Postcode, value: "60614" }], check: "widgetState()[0] == '60614'" }
    - { act: [{ fill: Postcode, value: "10001-0042" }], check: "widgetState()[0] == '100010042'" }
    - { act: [{ fill: Phone, value: "5550100123" }], check: "widgetState()[1] == '5550100123'" }
    - { act: [{ fill: Price, value: "1250.75" }], check: "widgetState()[2] == '1250.75'" }
    - { act: [{ fill: Phone, value: "55501001234" }], fails: true, check: "widgetState()[1] == '5550100123'" }
