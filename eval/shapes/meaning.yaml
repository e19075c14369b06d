# What is read means what the screen shows, and each cut is told.

- name: pieces-that-stand-apart
  page: |
    <style>td b { margin-right:10px; background:#eee }</style><table><tr><th>Van<th>Tags<tr><td>Blue<td><b>gate: in</b><b>side: left</b></table>
  steps:
    - { tool: get_page_text, with: { format: csv }, says: "gate: in side: left" }
    - { read: all, says: "gate: in side: left" }

- name: footer-that-repeats-the-header
  page: |
    <table><thead><tr><td><label><input type="checkbox"> Select all</label><th scope="col">Title</thead>
    <tbody><tr><td><input type="checkbox"><td>Garlic<tr><td><input type="checkbox"><td>Hops</tbody>
    <tfoot><tr><td><label><input type="checkbox"> Select all</label><th scope="col">Title</tfoot></table>
  steps:
    - {
        tool: run_script,
        with: { script: "return (await tab.rows()).map((row) => row.Title) + '.'" },
        says: 'Garlic,Hops\.',
      }

- name: few-rows-between-panes-of-menus
  page: |
    <script>const menu = `<div role="toolbar">${"<button>Reply to all senders</button>".repeat(8)}</div>`;
    document.write(`<div><div>${menu}</div><div>${menu}<table><tr><th>Subject<tr><td>Customs<tr><td>Oil</table></div><div>${menu}</div></div>`)</script>
  steps:
    - {
        tool: run_script,
        with: { script: "return (await tab.rows()).map((row) => row.Subject) + '.'" },
        says: 'Customs,Oil\.',
      }

- name: raised-struck-and-changed-text
  page: |
    <meta charset="utf-8"><style>[data-mark]::before { content: attr(data-mark) }</style>
    <p>Kettle £24<sup>50</sup></p><p>Area 10<sup>4</sup> m</p><p>Ships in <del>5</del><ins>2</ins> days</p><p>Now £8 <span style="text-decoration:line-through">£11</span></p>
    <table><tr><td data-mark="−"><td>No pallets.<tr><td data-mark="+"><td>Pallets allowed.</table>
  steps:
    - {
        read: text,
        says: &marked ['£24\^50', '10\^4', '\[removed: 5\] ?\[added: 2\]', '\[struck: £11\]', '−\W+No pallets'],
      }
    - { read: all, says: *marked }

- name: pictures-that-stand-for-words
  page: |
    <meta charset="utf-8"><style>img { width:14px; height:14px }</style><p>Lou: route is <img alt="✅" src="dot.svg"></p>
    <table><tr><th>Van<th>Cooled<tr><td>Blue<td><img alt="Yes" src="dot.svg"><tr><td>Red<td><img alt="No" src="dot.svg"></table>
  files: { dot.svg: '<svg xmlns="http://www.w3.org/2000/svg"/>' }
  steps:
    - { read: text, says: [route is ✅, Blue\W+Yes, Red\W+No] }

- name: rows-in-the-order-drawn
  page: |
    <style>[role=row] { position:absolute } [role=row] > div { display:flex } [role=row] > div > div { width:90px }</style>
    <div id="loads" role="grid" style="position:relative;height:120px"><div role="row"><div><div role="columnheader">Van</div><div role="columnheader" onclick="place([3, 1, 2])">Load</div></div></div></div><script>
    for (const [van, load] of [['Amber', 2], ['Black', 70], ['Coral', 30]]) loads.insertAdjacentHTML('beforeend', `<div role="row"><div><div role="gridcell">${van}</div><div role="gridcell">${load}</div></div></div>`);
    var place = order => order.forEach((line, at) => loads.children[at + 1].style.transform = `translateY(${line * 25}px)`);
    place([1, 2, 3]);
    </script>
  steps:
    - { act: [{ click: Load }], says: changed their order }
    - { read: text, says: 'Black[ \t|]+70\s+Coral[ \t|]+30\s+Amber' }
    - { read: all, says: "(?s)Black.*Coral.*Amber" }

- name: grid-that-draws-a-part
  page: |
    <div id="weeks" role="grid" aria-rowcount="251" aria-colcount="7" style="width:240px;height:100px;overflow:auto"></div><script>
    weeks.innerHTML = [1, 2, 3, 4].map(row => `<div role="row" aria-rowindex="${row}" style="display:flex;width:560px">` +
      [1, 2, 3].map(column => `<div role="${row > 1 ? 'gridcell' : 'columnheader'}" aria-colindex="${column}" style="width:80px">${row > 1 ? row * column : 'Day ' + column}</div>`).join('') + '</div>').join('');
    </script>
  steps:
    - { read: text, says: &undrawn [more rows, "more columns, 7 in all"] }
    - { read: all, says: *undrawn }
    - { tool: get_page_text, with: { format: csv }, says: ["more columns, 7 in all", "25[01]"] }

- name: tree-grid
  page: |
    <table role="treegrid"><tr aria-level="1" aria-expanded="true"><td>North<td>12<tr aria-level="2" aria-expanded="false"><td>Leeds<td>7</table>
  steps:
    - { read: all, says: ['North.*level="1"', 'Leeds.*level="2"', 'Leeds.*expanded="false"'] }

- name: data-among-layout-tables
  page: |
    <table><tr><td>Show <select><option>10</select><td>Filter <input></table>
    <table><tr><th>Depot<th>Vans<tr><td>Ayr<td>4<tr><td>Rye<td>6</table>
    <table><tr><td>Show <select><option>10</select><td>Filter <input></table>
  steps:
    - { tool: get_page_text, with: { format: csv }, says: 'Depot,Vans\s+Ayr,4\s+Rye,6' }

- name: panel-parked-off-screen
  page: |
    <p>Route 9 is saved.</p><footer style="position:fixed;inset:auto 0 0;height:18px">Console
    <div style="position:absolute;top:40px;left:100%;width:500px"><p>Sync has stopped.</p><label><input type="checkbox"> Trace</label></div></footer>
  load: { never: Sync has stopped }
  steps:
    - { read: text, says: Route 9, never: Sync has stopped }
    - { read: interactive, never: 'checkbox "Trace" \[ref_\d+\]\n' }

- name: overlay-in-a-shadow-root
  page: |
    <main><p>The shop</p></main><error-sheet></error-sheet>
    <script>document.querySelector('error-sheet').attachShadow({mode: 'open'}).innerHTML = '<div style="position:fixed;inset:0;background:#fff">Build failed in cart.js</div>'</script>
  steps:
    - { read: text, says: Build failed in cart.js }

- name: what-an-editor-draws-beside-its-text
  page: |
    <div contenteditable role="textbox" aria-label="Rule" style="padding-left:32px">
    <div style="position:relative"><div contenteditable="false" aria-hidden="true" style="position:absolute;left:-30px"><div>1</div></div><pre>load 4</pre></div>
    <div style="position:relative"><div contenteditable="false" aria-hidden="true" style="position:absolute;left:-30px"><div>2</div></div><pre>drop 3</pre></div></div>
    <div role="code" style="position:relative;width:300px;height:28px"><div style="position:relative;height:28px;overflow:hidden">
    <div id="jot" role="textbox" aria-label="Jotter" aria-multiline="true" tabindex="0" style="position:absolute;width:1px;height:18px"></div>
    <div aria-hidden="true" style="position:absolute;width:300px;height:28px"><div style="height:18px"><span></span></div></div>
    <div><div style="position:absolute;top:0;color:gray;pointer-events:none">Jot something down</div></div></div></div>
    <script>jot.editContext = new EditContext()</script>
  steps:
    - { read: all, says: ['value="load 4\\+ndrop 3"', 'placeholder="Jot something down"'], never: value="Jot }

- name: right-to-left-page-wider-than-the-window
  needsDebugger: true
  page: <html dir="rtl"><body style="margin:0"><div style="width:3500px;height:500px;background:#a00"><button style="width:180px;height:90px;background:#0f0">OK</button></div>
  steps:
    - { tool: computer, with: { action: screenshot }, shows: "#00ff00" }
    - { tool: computer, with: { action: screenshot, scale: 0.5 }, shows: "#00ff00" }
    - { tool: computer, with: { action: screenshot, ref: '${ref button "OK"}' }, shows: "#00ff00" }
    - { tool: computer, with: { action: zoom, region: [900, 0, 1250, 200] }, shows: "#00ff00" }

- name: part-that-shows-once-scrolled-to
  needsDebugger: true
  page: |
    <p style="height:3500px">Top</p><div id="offer" style="opacity:0;height:300px;background:#00f"></div>
    <script>new IntersectionObserver(seen => { if (seen.at(-1).isIntersecting) offer.style.opacity = 1 }).observe(offer)</script>
  steps:
    - { tool: computer, with: { action: screenshot, full_page: true }, shows: "#0000ff", check: scrollY == 0 }
