# A script acts, reads and decides in one call, and its reply tells the truth about all of it.

- name: pages-into-a-file
  page: |
    <meta charset="utf-8"><h1>Vans</h1><table><thead><tr><th>Van<th>Driver<tbody id="list"></table><a id="next">Next</a><script>
    const page = +location.search.slice(1) || 1;
    list.innerHTML = [1, 2].map(n => `<tr><td><a href="van${page}${n}">Van ${page}${n}</a><td>${n > 1 ? 'Zoë' : '=Kim'}`).join('');
    if (page < 3) next.href = '?' + (page + 1);
    </script>
  steps:
    - tool: run_script
      with:
        script: |
          const all = [];
          for (;;) {
            all.push(...await tab.rows());
            const [next] = (await tab.all("Next")).filter(link => link.href);
            if (!next) break;
            await tab.click(next);
          }
          await files.write("vans.csv", all, {overwrite: true});
          await files.write("vans.xlsx", all, {overwrite: true});
          const same = async name => JSON.stringify(await files.rows(name)) == JSON.stringify(all);
          return [all.length, all[5].Van, all[4].Driver, new URL(all[0].href).pathname.slice(-5), await same("vans.csv"), await same("vans.xlsx")].join()
      says: ["ran 2 steps", "6,Van 32,=Kim,van11,true,true", Saved 7 lines to \S+vans.csv]
      never: for \(;;\)
      maxChars: 700

- name: failure-says-what-was-sent
  page: |
    <table><tr><th>Order<th></th><tr><td>41<td><button onclick="fetch('ship?n=41', {method: 'POST'}); out.append('Shipped 41')">Ship</button>
    <tr><td>42<td><button disabled>Ship</button><tr><td>43<td><button onclick="fetch('ship?n=43')">Ship</button></table><p id="out" role="status">
  steps:
    - tool: run_script
      with:
        script: |
          for (const row of await tab.rows()) {
            console.log("order", row.Order);
            await tab.click("Ship", {in: row});
          }
      fails: true
      says:
        [
          "stopped at line 3: .*disabled",
          This click was not sent,
          'sent 1 step.*\s+line 3: click button "Ship"',
          order 42,
          Shipped 41,
          'button "Ship" \[ref_\d+\]',
        ]
      never: [order 43, Nothing was done]
      check: sent('ship').length == 1
    - {
        tool: run_script,
        with: { script: "await tab.click('Ship', {in: '43'})\nif (" },
        fails: true,
        says: [SyntaxError, Nothing was done],
        check: sent('ship').length == 1,
      }

- name: what-it-did-not-look-at-is-told
  page: |
    <button onclick="out.textContent = 'The depot is full'">Book</button><a href="answer?text=a,b&download=list.csv">Export</a>
    <button onclick="sure.showModal()">Erase</button><dialog id="sure">Erase all vans? <button>Yes</button></dialog><p role="alert" id="out">
  steps:
    - tool: run_script
      with:
        {
          script: 'await tab.click("Book"); await tab.click("Export"); await tab.click("Nothing").catch(() => {}); await tab.click("Erase"); return "booked"',
        }
      says: [The depot is full, Downloaded to, "went on after 1 error", Erase all vans, booked]
    - { tool: run_script, with: { script: 'await tab.click("Yes")' }, says: ok click button "Yes" }

- name: several-tabs-at-once
  page: <h1>Start</h1>
  files:
    {
      slow.html: '<button onclick="fetch(''answer?ms=300&text=Tab'' + location.search.slice(1)).then(r => r.text()).then(t => out.append(t))">Ask</button><p id=out>',
    }
  steps:
    - tool: run_script
      with:
        script: |
          const base = await tab.url();
          const said = await Promise.all([1, 2, 3].map(async n => {
            const other = await open(new URL("slow.html?" + n, base).href);
            await other.click("Ask");
            const text = await other.text("css:#out");
            await other.close();
            return text;
          }));
          return [...said, await tab.eval(n => [n + 1, document.querySelector("h1").innerText], 1), typeof await tab.eval("'5'")].join()
      says: Tab1,Tab2,Tab3,2,Start,string

- name: secrets-stay-masked
  page: <label>Password <input type="password" value="Tr1cky-horse"></label><table><tr><th>Pin<tr><td><input type="password" value="Tr1cky-horse"></table>
  secrets: [Tr1cky-horse, esroh-ykc1rT]
  steps:
    - tool: run_script
      with:
        {
          script: 'return [...JSON.stringify([await tab.all("css:input"), await tab.rows(), await tab.read(), await tab.eval(() => document.querySelector("input").value)])].reverse().join("")',
        }
      says: deksam

- name: rows-of-cards-and-plain-boxes
  page: |
    <style>.line { display:flex } .line div { width:120px } .head { font-weight:bold } .card { display:inline-block; width:200px }</style>
    <nav><ul><li><a href="#a">Home page</a><li><a href="#b">About the firm</a></ul></nav>
    <section aria-label="Stock"><div class="line head"><div>Part</div><div>Left</div></div>
    <div><div class="line"><div>Axle</div><div>4</div></div><div class="line"><div>Hub</div><div></div></div><div class="line"><div>Tyre</div><div>9</div></div></div></section>
    <main><div id="offers"></div></main><script>
    offers.innerHTML = ['Blue van', 'Red van', 'Old lorry', 'Long trailer'].map((name, at) =>
      `<div class="card"><h3><a href="v${at}">${name}</a></h3>${at == 1 ? '<span class="badge">Sold</span>' : ''}<p class="offer__price">£${at + 1}00</p></div>`).join('');
    </script>
  steps:
    - {
        tool: run_script,
        with: { script: return tab.rows("Stock") },
        says: '\[\{"Part":"Axle","Left":"4"\},\s*\{"Part":"Hub","Left":""\},\s*\{"Part":"Tyre"',
      }
    - {
        tool: run_script,
        with: { script: return tab.rows() },
        says: ['\{"title":"Red van","price":"£200","badge":"Sold"\}', '"Long trailer","price":"£400","badge":""'],
      }
    - { tool: get_page_text, with: { format: csv }, says: 'title,price,badge\s+Blue van,£100,' }

- name: rows-of-a-list-that-fetches-as-it-scrolls
  page: |
    <div id="box" style="height:200px;overflow:auto"><div id="sheet" style="height:6000px;position:relative"></div></div><script>
    const have = new Set([0]);
    const draw = () => {
      const first = Math.floor(box.scrollTop / 20);
      sheet.innerHTML = Array.from({length: Math.min(11, 300 - first)}, (_, at) => first + at).map(n => {
        const part = Math.floor(n / 100);
        if (!have.has(part)) setTimeout(() => { have.add(part); draw() }, 200);
        return `<div style="position:absolute;top:${n * 20}px;height:20px;width:100%">${have.has(part) ? 'Stop ' + n : 'Loading'}</div>`;
      }).join('');
    };
    box.onscroll = draw;
    draw();
    box.scrollTop = 400;
    </script>
  steps:
    - tool: run_script
      with:
        {
          script: 'const rows = await tab.rows(); return [rows.length, rows.every((row, at) => row.text == "Stop " + at), !!rows[22].ref, !!rows[200].ref].join()',
        }
      says: 300,true,true,false
      check: "$('#box').scrollTop == 400"
