# Fills that follow each other, with something that happens in the middle of them.
- name: plain
  page: |
    <form oninput="log.push(event.target.name)"><input name="a" aria-label="A"><select name="b" aria-label="B"><option>One<option>Two</select>
    <input name="c" aria-label="C" oninput="value = value.toUpperCase()"><input name="d" aria-label="D" type="checkbox">
    <input name="e" aria-label="E" oninput="out.textContent = 'All five given'"></form><p id="out"></p><script>var log = []</script>
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: first }
        - { fill: '${ref combobox "B"}', value: Two }
        - { fill: '${ref textbox "C"}', value: no-123 }
        - { fill: '${ref checkbox "D"}', value: true }
        - { fill: '${ref textbox "E"}', value: last }
      says:
        [
          '(?s)ok fill textbox "A".*ok fill combobox "B".*= "NO-123".*ok fill checkbox "D".*ok fill textbox "E".*All five given',
        ]
      check: "[...new Set(log)].join('') == 'abcde' && [...new FormData($('form')).values()].join() == 'first,Two,NO-123,on,last'"

- name: refused
  page: |
    <input id="a" aria-label="A"><input id="b" aria-label="B" oninput="value = value.replace(/\D/g, '')" value="7">
    <input id="c" aria-label="C"><input id="d" aria-label="D" maxlength="2">
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref textbox "B"}', value: "-5" }
        - { fill: '${ref textbox "C"}', value: three }
      fails: true
      says: [ok fill textbox "A", 'failed fill \(step 2 of 3\).*did not keep']
      check: "[a.value, b.value, c.value].join() == 'one,7,'"
    - act:
        - { fill: '${ref textbox "A"}', value: again }
        - { fill: '${ref textbox "D"}', value: xylophone }
        - { fill: '${ref textbox "C"}', value: three }
      fails: true
      says: [ok fill textbox "A", 'failed fill \(step 2 of 3\)', This step was not sent]
      check: "[a.value, d.value, c.value].join() == 'again,,'"

- name: answer-changes-the-next
  page: |
    <input id="a" aria-label="A"><input id="c" aria-label="C" disabled>
    <input aria-label="B" oninput="fetch('answer?ms=300').then(() => { c.disabled = false; d.value = 'default' })"><input id="d" aria-label="D">
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref textbox "B"}', value: two }
        - { fill: '${ref textbox "D"}', value: mine }
        - { fill: '${ref textbox "C"}', value: three }
      check: "[a.value, c.value, d.value].join() == 'one,three,mine'"

- name: leaves-the-page
  page: |
    <form action="next.html"><input name="a" aria-label="A"><select name="b" aria-label="B" onchange="form.submit()"><option>One<option>Two</select>
    <input aria-label="C" oninput="navigator.sendBeacon('late')"></form>
  files: { next.html: <h1>Sorted</h1> }
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref combobox "B"}', value: Two }
        - { fill: '${ref textbox "C"}', value: three }
      fails: true
      # The page may be gone before it can name the field.
      says: [ok fill textbox "A", 'ok fill (combobox "B"|ref_2)', 'failed fill \(step 3 of 3\).*stale', Sorted]
      check: "location.search == '?a=one&b=Two' && !sent('late').length"

- name: opens-a-dialog
  notQuiet: without the debugger, a dialog is cancelled at once
  page: |
    <input id="a" aria-label="A"><input id="b" aria-label="B" oninput="window.sure = confirm('Really?')"><input id="c" aria-label="C">
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref textbox "B"}', value: two }
        - { fill: '${ref textbox "C"}', value: three }
      fails: true
      says: [ok fill textbox "A", 'ok fill .*ref_2\s+A dialog opened', 'failed fill \(step 3 of 3\)', Really]
    - {
        act: [{ dialog: accept }, { fill: C, value: three }],
        fails: true,
        says: 'holds "t"',
        check: "sure && [a.value, b.value, c.value].join() == 'one,t,'",
      }

- name: late-module-clears-the-next
  notQuiet: without the debugger, a module is not seen to load
  page: |
    <input id="a" aria-label="A" oninput="import('./answer?ms=300&header=Content-Type:text/javascript&text=b.value%3D%22%22%3Bwindow.ran%3D1'); busy(50)">
    <input id="b" aria-label="B"><input id="c" aria-label="C"><script>function busy(ms) { for (const end = Date.now() + ms; Date.now() < end; ); }</script>
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref textbox "B"}', value: two }
        - { fill: '${ref textbox "C"}', value: three }
      check: "window.ran && [a.value, b.value, c.value].join() == 'one,two,three'"

- name: late-frame-clears-the-next
  page: |
    <input id="a" aria-label="A" oninput="frames[0].location = 'answer?ms=300'; busy(50)"><input id="b" aria-label="B">
    <iframe src="empty.html" onload="b.value = ''; window.loads = (window.loads ?? 0) + 1"></iframe>
    <script>function busy(ms) { for (const end = Date.now() + ms; Date.now() < end; ); }</script>
  steps:
    - act: [{ fill: '${ref textbox "A"}', value: one }, { fill: '${ref textbox "B"}', value: two }]
      check: "loads == 2 && b.value == 'two'"

- name: slow-fields
  notTyped: the page takes 3 s for each key
  page: |
    <form oninput="for (const end = Date.now() + 3000; Date.now() < end; );"><input id="a" aria-label="A"><input id="b" aria-label="B"><input id="c" aria-label="C"></form>
  steps:
    - act:
        - { fill: '${ref textbox "A"}', value: one }
        - { fill: '${ref textbox "B"}', value: two }
        - { fill: '${ref textbox "C"}', value: three }
      check: "[a.value, b.value, c.value].join() == 'one,two,three'"

- name: react
  widget: react-form.jsx
  page: <div id="root"></div>
  steps:
    - act:
        - { fill: '${ref textbox "name"}', value: Tester }
        - { fill: '${ref combobox "country"}', value: CL }
        - { fill: '${ref textbox "town"}', value: Arica }
        - { fill: '${ref checkbox "gift"}', value: true }
      check: "Object.values(JSON.parse(widgetState())).join() == 'Tester,CL,Arica,true'"

- name: secret
  page: <input aria-label="User"><input id="code" aria-label="Password" type="password" oninput="value = value.trim()"><input aria-label="Note">
  secrets: [hunter2-x]
  steps:
    - act:
        - { fill: '${ref textbox "User"}', value: tester }
        - { fill: '${ref textbox "Password"}', value: "hunter2-x " }
        - { fill: '${ref textbox "Note"}', value: none }
      check: "code.value == 'hunter2-x'"
