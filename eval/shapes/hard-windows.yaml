# Popups, files, dragging and pixels.
- name: sign-in-popup
  notQuiet: the browser opens a popup only for a real press
  handsBackFocus: true
  page: |
    <button onclick="window.open('{{a.test}}login.html', 'login', 'width=420,height=420')">Sign in</button><p id="out"></p>
    <script>onmessage = (event) => out.textContent = `Welcome, ${event.data}`</script>
  files:
    login.html: <input id="user" aria-label="Account"><button onclick="opener.postMessage(user.value, '*'); window.close()">Allow</button>
  steps:
    - { click: button "Sign in" }
    - { switch: login.html }
    - { fill: textbox "Account", value: tester, check: "user.value == 'tester'" }
    - { click: button "Allow", says: closed }
    - { switch: first, read: text, says: "Welcome, tester" }

- name: upload-hidden-input
  uploads: { notes.txt: 300, photo.png: 7000 }
  page: |
    <label>Attach <input type="file" multiple style="display:none" onchange="send(this.files)"></label><script src="send.js"></script>
  files: &send
    send.js: |
      function send(files) {
        const body = new FormData();
        for (const file of files) body.append("file", file);
        fetch("upload", {method: "POST", body});
      }
  steps:
    - tool: file_upload
      with: { ref: '${ref "Attach"}', paths: ["${file notes.txt}", "${file photo.png}"] }
      check: "sent('upload')[0].files['notes.txt'] == '${digest notes.txt}' && sent('upload')[0].files['photo.png'] == '${digest photo.png}'"

- name: upload-picker-button
  uploads: { report.pdf: 9000 }
  page: |
    <button onclick="Object.assign(document.createElement('input'), {type: 'file', onchange() { send(this.files) }}).click()">Choose a file</button>
    <script src="send.js"></script>
  files: *send
  steps:
    - tool: file_upload
      with: { ref: '${ref button "Choose a file"}', paths: ["${file report.pdf}"] }
      check: "sent('upload').length == 1 && sent('upload')[0].files['report.pdf'] == '${digest report.pdf}'"

- name: upload-drop-zone
  uploads: { data.csv: 1200 }
  page: |
    <div role="region" aria-label="Drop zone" style="padding:60px;border:dashed" ondragover="event.preventDefault()"
      ondrop="event.preventDefault(); send(event.dataTransfer.files)">Drop files here</div><script src="send.js"></script>
  files: *send
  steps:
    - tool: file_upload
      with: { ref: '${ref "Drop zone"}', paths: ["${file data.csv}"] }
      check: "sent('upload').length == 1 && sent('upload')[0].files['data.csv'] == '${digest data.csv}'"

- name: upload-5mb
  uploads: { film.bin: 5242880 }
  page: <form action="upload" method="post" enctype="multipart/form-data"><input type="file" name="file" aria-label="Film"><button>Send</button></form>
  steps:
    - {
        tool: file_upload,
        with: { ref: '${ref "Film"}', paths: ["${file film.bin}"] },
        check: "$('input').files[0].size == 5242880",
      }
    - { click: button "Send", check: "sent('upload')[0].files['film.bin'] == '${digest film.bin}'" }

- name: download
  page: <a href="answer?download=statement.csv&text=total,4711">Statement</a>
  steps:
    - { click: link "Statement", saved: "total,4711" }

- name: html5-drag
  page: |
    <div draggable="true" role="listitem" aria-label="Card" style="width:100px;height:60px;background:#ccf"
      ondragstart="event.dataTransfer.setData('text/plain', 'card-7')">Card</div>
    <div role="list" aria-label="Done" style="margin:100px;width:200px;height:120px;background:#cfc" ondragover="event.preventDefault()"
      ondrop="event.preventDefault(); drops.push(event.dataTransfer.getData('text/plain'))">Done</div>
    <script>var drops = []</script>
  steps:
    - {
        tool: act,
        with: { actions: [{ drag: '${ref "Card"}', to: '${ref "Done"}' }] },
        check: "drops.join() == 'card-7'",
      }
    - tool: computer
      with: { action: left_click_drag, start_coordinate: [50, 40], coordinate: [200, 220] }
      check: "drops.join() == 'card-7,card-7'"

- name: pointer-drag
  page: |
    <div id="knob" style="position:absolute;left:20px;top:20px;width:40px;height:40px;background:#00f;touch-action:none"></div>
    <script>
      var moves = 0, dropped;
      knob.onpointerdown = (event) => knob.setPointerCapture(event.pointerId);
      knob.onpointermove = (event) => { if (event.buttons == 1) moves++ };
      knob.onpointerup = (event) => dropped = [event.clientX, event.clientY].map(Math.round).join();
    </script>
  steps:
    - {
        tool: computer,
        with: { action: left_click_drag, start_coordinate: [40, 40], coordinate: [340, 140] },
        check: "moves > 1 && dropped == '340,140'",
      }

- name: canvas
  needsDebugger: true
  page: |
    <button onclick="draw(6)">Draw</button><canvas id="chart" width="300" height="200"></canvas>
    <script>
      var drawn = false;
      function draw(framesLeft) {
        if (framesLeft) return requestAnimationFrame(() => draw(framesLeft - 1));
        Object.assign(chart.getContext("2d"), {fillStyle: "#ff00ff"}).fillRect(50, 50, 100, 100);
        drawn = true;
      }
    </script>
  steps:
    - { click: button "Draw", check: drawn }
    - {
        tool: computer,
        with: { action: screenshot },
        says: '^Successfully captured screenshot \(\d+x\d+, jpeg\) - ID: ss_',
        shows: "#ff00ff",
      }

- name: scale-1.25
  needsDebugger: true
  flags: [--force-device-scale-factor=1.25]
  load: { check: devicePixelRatio == 1.25 }
  page: &corners |
    <style>i { position: fixed; width: 12px; height: 12px }</style>
    <i id="a" style="left:3px;top:3px;background:#f00"></i><i id="b" style="right:3px;top:3px;background:#0c0"></i>
    <i id="c" style="left:3px;bottom:3px;background:#00f"></i><i id="d" style="right:3px;bottom:3px;background:#f0f"></i>
    <script>var hits = ""; onclick = (event) => document.title = hits += event.target.id || "-"</script>
  steps: &hit-corners
    - { tool: computer, with: { action: screenshot } }
    - { clickColor: "#ff0000", check: "hits == 'a'" }
    - { clickColor: "#00cc00", check: "hits == 'ab'" }
    - { clickColor: "#0000ff", check: "hits == 'abc'" }
    - { clickColor: "#ff00ff", check: "hits == 'abcd'" }

- name: scale-1.5
  needsDebugger: true
  flags: [--force-device-scale-factor=1.5]
  load: { check: devicePixelRatio == 1.5 }
  page: *corners
  steps: *hit-corners

- name: scale-2
  needsDebugger: true
  flags: [--force-device-scale-factor=2]
  load: { check: devicePixelRatio == 2 }
  page: *corners
  steps: *hit-corners

- name: wide-window
  needsDebugger: true
  flags: ["--window-size=2560,1100"]
  load: { check: innerWidth > 2500 }
  page: *corners
  steps: *hit-corners

- name: zoom-150
  needsDebugger: true
  host: zoom.test
  page: *corners
  steps:
    - { person: "chrome.tabs.setZoom(${tab}, 1.5)", check: devicePixelRatio == 1.5 }
    - { tool: computer, with: { action: screenshot } }
    - { clickColor: "#ff0000", check: "hits == 'a'" }
    - { clickColor: "#00cc00", check: "hits == 'ab'" }
    - { clickColor: "#0000ff", check: "hits == 'abc'" }
    - { clickColor: "#ff00ff", check: "hits == 'abcd'" }

- name: phone-width
  needsDebugger: true
  page: |
    <meta name="viewport" content="width=device-width">
    <style>button { display: none } @media (max-width: 768px) { button { display: block } }</style>
    <button onclick="window.opened = true">Menu</button>
  steps:
    - {
        tool: resize_window,
        with: { width: 390, height: 844 },
        says: 390.844,
        check: innerWidth == 390 && innerHeight == 844,
      }
    - { click: button "Menu", check: opened }
    - { tool: computer, with: { action: screenshot }, says: 390x844 }
