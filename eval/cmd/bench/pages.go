package main

import (
	"fmt"
	"strings"
)

const smallPage = `<title>Sign up</title><h1>Sign up</h1><p>Tell us where to send your kettle.</p>
<form onsubmit="event.preventDefault(); window.sent = [...new FormData(this).values()].join('|'); out.textContent = 'Thank you'">
<p><label>Name <input name="name"></label><p><label>Email <input name="email" type="email"></label>
<p><label>Street <input name="street"></label><p><label>Town <input name="town"></label>
<p><label>Country <select name="country"><option>Germany<option>Norway</select></label>
<p><label><input type="checkbox" name="news"> Newsletter</label><p><label>Notes <textarea name="notes"></textarea></label>
<p><button>Send</button></form>
<button onclick="out.textContent = 'Count ' + ++count">Add one</button>
<button onclick="fetch('answer?ms=400&text=Quote+is+ready').then(r => r.text()).then(t => out.textContent = t)">Get quote</button>
<p id="out"></p><div id="mark" style="width:100px;height:60px"></div><script>var count = 0</script>`

var sevenFields = []field{
	{`textbox "Name"`, "Test Name"}, {`textbox "Email"`, "test@example.com"}, {`textbox "Street"`, "1 Quay Road"},
	{`textbox "Town"`, "Bergen"}, {`combobox "Country"`, "Norway"}, {`checkbox "Newsletter"`, "true"}, {`textbox "Notes"`, "Ring twice"},
}

// photoPage is as hard to compress as a photograph, so that its screenshots come near their size limit.
const photoPage = `<title>Photo</title><canvas id="photo" width="400" height="250" style="width:100%"></canvas><script>
const pen = photo.getContext("2d"), grain = pen.createImageData(400, 250);
grain.data.forEach((_, at) => grain.data[at] = at % 4 == 3 ? 255 : Math.random() * 256);
pen.putImageData(grain, 0, 0)</script>`

const firstOrder = 100_001

func tablePage(rows int) string {
	var page strings.Builder
	page.WriteString(`<title>Orders</title><h1>Orders</h1><table>`)
	for i := range rows {
		fmt.Fprintf(&page, `<tr><td><a href="#%d">Order %[1]d</a><td>Item %d<td>%d.50`, firstOrder+i, i%97, i%400)
	}
	return page.String() + "</table>"
}

const shopPage = `<title>Kettle and Co</title>
<header><nav><a href="#">Home</a> <a href="#kettles">Kettles</a> <a href="#teapots">Teapots</a> <a href="#mugs">Mugs</a>
<a href="#offers">Offers</a> <a href="#account">Your account</a></nav></header>
<main><h1>Kettle and Co</h1><p>Everything for a good cup of tea, sent from our own workshop.</p>
<form id="search"><input type="search" name="q" aria-label="Search products"><button>Search</button></form><ul id="results"></ul>
<form id="checkout" hidden><h2>Checkout</h2><input type="hidden" name="product">
<label>Street <input name="street"></label><label>Town <input name="town"></label>
<label>Delivery <select name="delivery"><option>Standard<option>Next day</select></label>
<label><input type="checkbox" name="gift"> Gift wrap</label><button>Place order</button></form><p id="receipt" role="status"></p></main>
<footer><a href="#about">About us</a> <a href="#returns">Returns</a> <a href="#privacy">Privacy</a> <a href="#contact">Contact</a></footer>
<script>
search.onsubmit = (event) => {
  event.preventDefault();
  results.innerHTML = ["Blue kettle", "Copper kettle", "Steel kettle", "Glass teapot"].filter((name) => name.includes(search.q.value))
    .map((name) => '<li>' + name + ', in stock <button value="' + name + '" aria-label="Buy ' + name + '">Buy</button>').join("");
};
results.onclick = (event) => { checkout.hidden = false; checkout.product.value = event.target.value };
checkout.onsubmit = (event) => {
  event.preventDefault();
  window.sent = [...new FormData(checkout).values()].join("|");
  receipt.textContent = "Order 4711 is on its way.";
};
</script>`
