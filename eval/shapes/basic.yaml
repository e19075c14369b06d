# The benchmark replays these with other tools, so they use only the short steps.
- name: form
  page: |
    <form action="submit" method="post">
      <p><label>Name <input name="name"></label>
      <p><label for="email">Email</label> <input id="email" name="email" type="email">
      <p><label for="country">Country</label>
         <select id="country" name="country"><option value="">Choose<option value="de">Germany<option value="no">Norway</select>
      <p><label><input type="checkbox" name="news"> Newsletter</label>
      <p><label><input type="radio" name="plan" value="free" checked> Free</label>
         <label><input type="radio" name="plan" value="pro"> Pro</label>
      <p><label for="notes">Notes</label> <textarea id="notes" name="notes"></textarea>
      <p><button>Send</button>
    </form>
  steps:
    - { fill: textbox "Name", value: Test Name, check: "$('[name=name]').value == 'Test Name'" }
    - { fill: textbox "Email", value: test@example.com, check: "$('#email').value == 'test@example.com'" }
    - { fill: combobox "Country", value: Norway, check: "$('#country').value == 'no'" }
    - { fill: checkbox "Newsletter", value: true, check: "$('[name=news]').checked" }
    - { click: radio "Pro", check: "$('[value=pro]').checked" }
    - { fill: textbox "Notes", value: "Two\nlines", check: "$('#notes').value == 'Two\\nlines'" }
    - click: button "Send"
      says: ['^Clicked on element ref_\d+', submit]
      check: >
        sent('submit').length == 1 && JSON.stringify(sent('submit')[0].form) == JSON.stringify(
          {country: 'no', email: 'test@example.com', name: 'Test Name', news: 'on', notes: 'Two\r\nlines', plan: 'pro'})

- name: controlled
  page: |
    <label>City <input id="city"></label>
    <script>
      // As React does: a value set through the element's own setter is remembered, and its input event is ignored.
      var state = "", known = "";
      const native = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
      Object.defineProperty(city, "value", {
        get() { return native.get.call(this) },
        set(value) { known = value; native.set.call(this, value) },
      });
      city.addEventListener("input", () => { if (city.value != known) state = city.value; city.value = state });
    </script>
  steps:
    - { fill: textbox "City", value: Bergen, check: "state == 'Bergen'" }

- name: enter
  page: <form action="search"><input type="search" name="q" aria-label="Search"></form>
  steps:
    - { click: searchbox "Search", check: "document.activeElement.name == 'q'" }
    - { type: blue kettle, check: "$('input').value == 'blue kettle'" }
    - {
        key: Enter,
        says: 'search\?q=blue',
        check: "sent('search').length == 1 && sent('search')[0].form.q == 'blue kettle'",
      }

- name: shadow
  page: |
    <div id="host"></div><fancy-field></fancy-field>
    <script>
      var clicks = 0, nickname;
      host.attachShadow({mode: "open"}).innerHTML = `<button onclick="this.textContent = 'Saved ' + ++clicks">Save</button>`;
      customElements.define("fancy-field", class extends HTMLElement {
        connectedCallback() {
          this.attachShadow({mode: "open"}).innerHTML = `<input aria-label="Nickname" oninput="nickname = this.value">`;
        }
      });
    </script>
  steps:
    - { click: button "Save", check: clicks == 1 }
    - { fill: textbox "Nickname", value: Pip, check: "nickname == 'Pip' && clicks == 1" }

- name: editor
  page: <div contenteditable role="textbox" aria-label="Message"><p>An <b>old</b> draft</p><p>in two parts</p></div>
  steps:
    - { fill: textbox "Message", value: A new message, check: "$('div').innerText.trim() == 'A new message'" }

- name: late
  page: |
    <p>One moment</p>
    <script>
      var clicks = 0;
      setTimeout(() => document.body.innerHTML = `<button onclick="this.textContent = 'Done ' + ++clicks">Continue</button>`, 1200);
    </script>
  steps:
    - { wait: Continue, check: "$('button')" }
    - { click: button "Continue", check: clicks == 1 }

- name: blank
  page: <a href="terms.html" target="_blank">Terms</a>
  files: { terms.html: <title>Terms</title><h1>Terms of use</h1> }
  steps:
    - { click: link "Terms", says: new tab, check: "!location.href.includes('terms')" }
    - { switch: terms.html }
    - { read: text, says: Terms of use }

- name: frame
  page: <h1>Outside</h1><iframe src="inner.html" style="margin:60px"></iframe><script>var clicks = 0</script>
  files: { inner.html: <button onclick="this.textContent = 'Approved ' + ++parent.clicks">Approve</button> }
  steps:
    - { click: button "Approve", check: clicks == 1 }

- name: trusted
  needsDebugger: true
  page: |
    <button onclick="if (event.isTrusted) this.textContent = 'Paid ' + ++payments">Pay</button>
    <script>var payments = 0</script>
  steps:
    - { click: button "Pay", trusted: true, check: payments == 1 }

- name: script-runs-as-written
  page: "<h1>Drafts</h1><script>var removed = 0, isDraft = async () => false, remove = () => removed++</script>"
  steps:
    - { eval: "if (await isDraft())\n  remove()", check: removed == 0 }
    - { eval: "for (const n of await [1, 2, 3])\n  remove()", check: removed == 3 }
    - { eval: "var left = await 7; if (left) 'some left'; else 'none left'", says: some left, check: left == 7 }
    - { eval: "remove()), (remove()", fails: true, says: SyntaxError, check: removed == 3 }
    - { eval: "remove(); eval('return')", fails: true, says: SyntaxError, check: removed == 4 }

- name: csp
  needsDebugger: true
  headers: { Content-Security-Policy: "default-src 'none'; script-src 'self'" }
  page: <h1>Strict</h1><script src="app.js"></script>
  files: { app.js: "var cart = {total: 4700}" }
  steps:
    - { eval: "'total ' + (cart.total + 11)", says: total 4711 }

- name: tt
  needsDebugger: true
  headers: { Content-Security-Policy: "require-trusted-types-for 'script'; trusted-types 'none'" }
  page: "<h1>Trusted Types</h1><script>var cart = {total: 4700}</script>"
  steps:
    - { eval: "'total ' + (cart.total + 11)", says: total 4711 }

- name: lazy
  needsDebugger: true
  page: |
    <div id="feed"></div><h2 id="end">End of feed</h2>
    <script>
      const more = () => { for (let i = 0; i < 20; i++) feed.insertAdjacentHTML("beforeend", `<p style="height:120px">Story ${feed.children.length + 1}</p>`) };
      more();
      new IntersectionObserver(([entry]) => entry.isIntersecting && feed.children.length < 40 && more()).observe(end);
    </script>
  steps:
    - { check: feed.children.length == 20 }
    - { scrollTo: heading "End of feed", check: feed.children.length == 40 }
    - { read: text, says: Story 40 }

- name: listbox
  page: |
    <div id="box" role="combobox" aria-label="Fruit" aria-expanded="false" aria-controls="list" tabindex="0">Choose</div>
    <ul id="list" role="listbox" hidden><li role="option">Apple<li role="option">Pear<li role="option">Plum</ul>
    <script>
      var chosen;
      const show = (open) => { list.hidden = !open; box.ariaExpanded = open };
      box.onmousedown = () => show(list.hidden);
      list.onclick = (event) => { box.textContent = chosen = event.target.textContent; show(false) };
    </script>
  steps:
    - { click: combobox "Fruit", says: option "Pear", check: "!list.hidden" }
    - { click: option "Pear", check: "chosen == 'Pear'" }

- name: hover
  needsDebugger: true
  page: |
    <style>#css a { display: none } #css:hover a { display: inline } div { width: 300px; padding: 20px }</style>
    <div id="css"><button>Products</button> <a href="#kettles">Kettles</a></div>
    <div onmouseenter="help.hidden = false" onmouseleave="help.hidden = true"><button>Support</button> <a id="help" href="#manuals" hidden>Manuals</a></div>
  steps:
    - { hover: button "Products", check: "$('#css a').checkVisibility()" }
    - { click: link "Kettles", check: "location.hash == '#kettles'" }
    - { hover: button "Support", says: Manuals, check: "!help.hidden" }
    - { click: link "Manuals", check: "location.hash == '#manuals'" }

- name: keys
  page: |
    <p id="out">Press Ctrl+K</p>
    <script>
      var runs = 0;
      addEventListener("keydown", (event) => {
        if (event.ctrlKey && event.key == "k" && event.code == "KeyK") { event.preventDefault(); runs++; out.textContent = "Palette open" }
      });
    </script>
  steps:
    - { key: ctrl+k, says: Palette open, check: runs == 1 }
