# Fields and widgets must be set, and read back, by their real state.
- name: amount-is-compared-by-value
  page: |
    <input id="price" aria-label="Price" value="7" oninput="value = value.replace(/\D/g, '')">
    <input id="fee" aria-label="Fee" onchange="value = Number(value).toLocaleString('de', { style: 'currency', currency: 'EUR' })">
  steps:
    - { fill: textbox "Price", value: "12.50", fails: true, says: ['"1250"', put back], check: "price.value == '7'" }
    - { fill: textbox "Price", value: "-5", fails: true, check: "price.value == '7'" }
    - { fill: textbox "Fee", value: "1234.5", says: "1.234,50" }

- name: listbox-with-several
  page: |
    <ul role="listbox" aria-label="Toppings" aria-multiselectable="true" tabindex="0">
    <li role="option" aria-selected="false">Olive<li role="option" aria-selected="false">Caper<li role="option" aria-selected="false">Leek</ul>
    <ul role="listbox" aria-label="Base" tabindex="0"><li role="option" aria-selected="false">Thin</ul>
    <script>
      for (const li of document.querySelectorAll("li")) li.onclick = () => (li.ariaSelected = li.ariaSelected != "true");
      var chosen = () => [...document.querySelectorAll("[aria-selected=true]")].map((li) => li.textContent.trim()).join();
    </script>
  steps:
    - { fill: listbox "Toppings", value: Olive, check: "chosen() == 'Olive'" }
    - { fill: listbox "Toppings", value: Olive, says: to "Olive", check: "chosen() == 'Olive'" }
    - { fill: listbox "Toppings", value: Caper, check: "chosen() == 'Caper'" }
    - { fill: listbox "Toppings", value: [Olive, Leek], says: "Olive, Leek", check: "chosen() == 'Olive,Leek'" }
    - { fill: listbox "Toppings", value: Thin, fails: true, says: no such option, check: "chosen() == 'Olive,Leek'" }

- name: radio-groups
  page: |
    <ul role="radiogroup" aria-label="Speed" onclick="for (const li of children) li.ariaChecked = li == event.target">
    <li role="radio" aria-checked="true" id="slow">Slow<li role="radio" aria-checked="false" id="fast">Fast</ul>
    <fieldset><legend>Post</legend><label><input type="radio" name="post">First class</label><label><input type="radio" name="post" id="second">Second class</label></fieldset>
  steps:
    - { fill: radio "Fast", value: true, check: "fast.ariaChecked == 'true'" }
    - { act: [{ fill: Speed, value: slow }], check: "slow.ariaChecked == 'true'" }
    - { act: [{ fill: Post, value: Second }], says: Second class, check: second.checked }
    - { act: [{ fill: Speed, value: Second class }], fails: true, check: "slow.ariaChecked == 'true'" }

- name: mixed-checkboxes
  page: |
    <div id="every" role="checkbox" aria-checked="mixed" tabindex="0" onclick="ariaChecked = ariaChecked != 'true'">Every row</div>
    <label><input type="checkbox" id="some">Some columns</label><script>some.indeterminate = true</script>
  steps:
    - { fill: checkbox "Every row", value: false, check: "every.ariaChecked == 'false'" }
    - { fill: checkbox "Some columns", value: false, check: "!some.checked && !some.indeterminate" }

- name: slider-in-steps
  page: |
    <div id="zoom" role="slider" tabindex="0" aria-label="Zoom" aria-valuemin="0" aria-valuemax="100" aria-valuenow="20"
      onkeydown="ariaValueNow = +ariaValueNow + ({ ArrowRight: 10, ArrowLeft: -10 }[event.key] ?? 0)">o</div>
  steps:
    - { fill: slider "Zoom", value: 60, check: "zoom.ariaValueNow == 60" }
    - { fill: slider "Zoom", value: 200, fails: true, says: max 100, check: "zoom.ariaValueNow == 60" }
    - { fill: slider "Zoom", value: 85, fails: true, check: "zoom.ariaValueNow == 60" }

- name: dropdown-of-links
  page: |
    <a href="#spring">Spring</a>
    <div id="pick" role="combobox" tabindex="0" aria-label="Milestone" aria-controls="items" aria-expanded="false" style="width:160px">Change
    <div id="items" role="listbox" hidden><a href="#s">Spring</a><br><a href="#w">Winter</a></div></div><p id="held">None</p>
    <script>
      pick.onclick = (event) => {
        event.preventDefault();
        if (event.target.text == "Spring") held.textContent = "Due in Spring";
        pick.ariaExpanded = !(items.hidden = !items.hidden);
      };
    </script>
  steps:
    - { fill: combobox "Milestone", value: Spring, check: "held.textContent == 'Due in Spring'" }
    - { fill: combobox "Milestone", value: Winter, fails: true, says: did not keep }

- name: dropdown-keeps-to-its-own-list
  page: |
    <ul role="listbox" aria-label="From"><li role="option" onclick="window.wrong = true">Oslo</ul>
    <button aria-haspopup="listbox" aria-label="To" onclick="menu.hidden = false">Choose</button>
    <ul id="menu" role="listbox" hidden><li role="option">Bergen</ul>
  steps:
    - { act: [{ fill: "text:To", value: Oslo }], fails: true, says: Bergen, check: "!window.wrong" }

- name: search-dropdown
  page: |
    <div><label>Time zone</label><div style="width:300px;border:1px solid"><input type="hidden" name="zone">
    <input id="typed" role="combobox" aria-controls="zones"><div id="held">Pick one</div>
    <div id="zones" role="listbox" hidden><div role="option">Lima</div><div role="option">Riga</div></div></div></div>
    <script>
      typed.oninput = () => (zones.hidden = false);
      zones.onclick = ({ target }) => { held.textContent = target.textContent; typed.value = ""; zones.hidden = true };
    </script>
  steps:
    - { act: [{ fill: Time zone, value: Riga }], check: "held.textContent == 'Riga'" }
    - { fill: combobox "Time zone", value: Lima, says: to "Lima", check: "held.textContent == 'Lima'" }

- name: field-under-its-drawn-lines
  page: |
    <div style="position:relative;width:400px;height:150px">
    <textarea id="relay" aria-label="Formula" style="position:absolute;z-index:-1;height:16px;color:transparent" oninput="drawn.textContent = value">=A1</textarea>
    <div id="drawn" style="position:absolute;inset:0;white-space:pre" onmousedown="relay.focus(); return false">=A1</div></div>
  steps:
    - { fill: textbox "Formula", value: =B2, check: "drawn.textContent == '=B2'" }
    - { read: text, says: [=B2, may be partial] }

- name: editor-that-draws-or-keeps-only-part
  page: |
    <div contenteditable role="textbox" aria-label="Tail" data-from="-30" style="white-space:pre"></div>
    <div contenteditable role="textbox" aria-label="Capped" data-from="0" data-to="80" style="white-space:pre"></div>
    <div contenteditable role="textbox" aria-label="Flat" data-from="0" data-flat="1" style="white-space:pre"></div>
    <script>
      document.onpaste = (event) => {
        event.preventDefault();
        const { from, to, flat } = event.target.dataset;
        const lines = event.clipboardData.getData("text/plain").split("\n").slice(from, to);
        event.target.innerHTML = lines.map((line) => `<div>${flat ? line.trim() : line}</div>`).join("");
      };
    </script>
  steps:
    - { fill: textbox "Tail", value: "${lines 120}", says: to "line 1\\n }
    - { fill: textbox "Capped", value: "${lines 120}", fails: true }
    - { fill: textbox "Flat", value: "if a:\n  b", fails: true }

- name: typing-that-the-page-alters
  page: |
    <textarea id="list" aria-label="List" rows="6"></textarea>
    <script>
      list.onkeydown = (event) => {
        if (event.key != "Enter") return;
        event.preventDefault();
        document.execCommand("insertText", false, "\n- ");
      };
    </script>
  steps:
    - { act: [{ click: List }, { type: "- tea" }], never: altered }
    - { type: "\n- milk", says: "altered that text.*- - milk" }
    - { act: [{ press: ctrl+a }, { paste: "- a\n- b" }], never: altered, check: "list.value == '- a\\n- b'" }

- name: drop-after-the-list-has-caught-up
  page: |
    <style>section { display: inline-block; width: 200px; height: 160px; vertical-align: top }</style>
    <section id="a">Inbox<p id="note" draggable="true">Call back</p></section><section id="b">Later</section><section id="c">Archive</section>
    <script>
      let ignoresUntil = 0;
      ondragover = (event) => {
        event.preventDefault();
        const section = event.target.closest("section");
        if (!section || section.contains(note) || performance.now() < ignoresUntil) return;
        section.append(note);
        ignoresUntil = performance.now() + 220;
      };
      ondrop = (event) => { event.preventDefault(); window.saved = note.parentNode.id };
    </script>
  steps:
    - { act: [{ drag: Call back, to: Archive }], check: "saved == 'c'" }

- name: actions-under-the-pointer
  notQuiet: only real input sets :hover
  page: |
    <style>.far { position: relative; left: -9999em } .none { display: none } tr:hover .far { left: 0 } tr:hover .none { display: inline }</style>
    <table onclick="window.did = event.target.textContent + ' ' + event.target.closest('tr').id">
    <tr id="one"><td>Minutes<div class="far"><a href="#">Bin</a></div><td width="90"><button class="none">Share</button>
    <tr id="two"><td>Budget<div class="far"><a href="#">Bin</a> <a href="#">Restore</a></div><td><button class="none">Share</button></table>
  steps:
    - { click: link "Restore", check: "did == 'Restore two'" }
    - { act: [{ click: Share, in: Minutes }], check: "did == 'Share one'" }

- name: board-with-titles-outside-its-lists
  page: |
    <style>.lane { float: left; width: 200px } .cards { height: 200px } .card { height: 40px }</style>
    <div><div class="lane"><h3>New</h3><div class="cards" id="fresh"><div class="card" id="card" draggable="true"><b>Fix the roof</b></div></div></div>
    <div class="lane"><h3>Planned</h3><div class="cards" id="planned"></div></div>
    <div class="lane"><h3>Begun</h3><div class="cards" id="begun"></div></div></div>
    <p style="position: absolute; left: 700px; top: 80px">Legend</p>
    <script>for (const list of [fresh, planned, begun]) list.ondragover = (event) => { event.preventDefault(); list.append(card) }</script>
  steps:
    - { act: [{ drag: Fix the roof, to: Legend }], check: "card.parentNode == fresh" }
    - { act: [{ drag: Fix the roof, to: Begun }], check: "card.parentNode == begun" }

- name: editor-that-takes-a-paste-late
  page: |
    <div id="code" contenteditable aria-label="Script" style="font-family: monospace; white-space: pre">old()</div>
    <script>
      // The page cannot be seen to wait for this.
      const later = (then) => AbortSignal.timeout(400).onabort = then;
      let pasting;
      code.onpaste = (event) => {
        event.preventDefault();
        pasting = event;
        navigator.clipboard.readText().then((text) => later(() => { if (pasting == event) code.textContent = text }));
      };
      code.onkeydown = () => { pasting = undefined };
    </script>
  steps:
    - { fill: textbox "Script", value: "if a:\n  b()", check: "code.textContent == 'if a:\\n  b()'" }
    - { act: [{ paste: other() }], never: holds, says: other, check: "code.textContent == 'other()'" }

- name: nameless-field
  page: <input id="title" value="Untitled">
  steps:
    - { fill: textbox, value: Seeds, never: Untitled, check: "title.value == 'Seeds'" }

- name: arrow-keys-in-a-select
  page: |
    <label>Size <select id="size" onchange="out.textContent = 'Chose ' + this.value">
      <option>Small</option><option disabled>Medium</option><option>Large</option><option>Huge</option></select></label><p id="out">
  steps:
    - { click: combobox "Size" }
    - { key: Down, says: Chose Large, check: "size.value == 'Large'" }
    - { key: End Up Up, check: "size.value == 'Small'" }

- name: chords-by-word-and-line
  page: <label>Text <textarea id="text">old words</textarea></label>
  steps:
    - { click: textbox "Text" }
    - { key: ctrl+a a Space b Space c c ctrl+Backspace, check: "text.value == 'a b '" }
    - { key: ctrl+Left 2 ctrl+Home 1, check: "text.value == '1a 2b '" }
    - { key: ctrl+z ctrl+shift+z ctrl+End 3, check: "text.value == '1a 2b 3'" }
