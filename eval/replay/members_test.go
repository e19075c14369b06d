package replay

// membersPage lists people as a table or as cards, and loads change.js last.
const membersPage = `<title>Members</title>
<header>Signed in as <b>Grace Hopper</b></header>
<main>
  <h1>Members</h1>
  <div id="list"></div>
  <p id="said" role="status"></p>
</main>
<dialog id="editor" aria-label="Edit member">
  <form id="form">
    <p><label>Job title <input name="title" required></label></p>
    <p><label>Team <select name="team"><option>Research<option>Sales<option>Support</select></label></p>
    <p><label><input type="checkbox" name="lead"> Team lead</label></p>
    <p id="fault" role="alert"></p>
    <button id="save">Save</button> <button type="button" onclick="editor.close()">Cancel</button>
  </form>
</dialog>
<script>
  var people = [["Ada Lovelace", "London"], ["Grace Hopper", "New York"], ["Alan Turing", "Wilmslow"]];
  var buttons = (name) => "<button onclick=\"edit('" + name + "')\">Edit</button> <button onclick=\"send('remove', {})\">Remove</button>";
  var layouts = {
    table: () => "<table><tr><th>No.<th>Name<th>Town<th></tr>" + people.map(([name, town], at) => "<tr class=one><td>" + [at + 1, name, town, buttons(name)].join("<td>")).join(""),
    cards: () => people.map(([name, town]) => "<div class=one><div><b>" + name + "</b><div>" + town + "</div></div><div>" + buttons(name) + "</div></div>").join(""),
  };
  var send = (path, fields) => fetch(path, { method: "POST", body: new URLSearchParams(fields) });
  var rowOf = (name) => [...document.querySelectorAll(".one")].find((row) => row.textContent.includes(name));
  var otherForm = "<form onsubmit=\"send('remove', {}); return false\"><label>Job title <input></label><label>Agency <input></label><button>Save</button></form>";
  var editing;
  var edit = (name) => { editing = name; editor.showModal(); };
  var saved = () => { editor.close(); said.textContent = "Change " + Date.now() + ": " + editing + " is now " + form.elements.title.value; };
  var save = () => send("save", { name: editing, ...Object.fromEntries(new FormData(form)) }).then(saved);
  var draw = () => { list.innerHTML = layouts[new URLSearchParams(location.search).get("layout")](); };
  form.onsubmit = (event) => { event.preventDefault(); save(); };
  draw();
</script>
<script src="change.js"></script>`
