import { useEffect, useState } from "react";
import { Account } from "./Account.jsx";
import { Orders } from "./Orders.jsx";
import { getJSON } from "./api.js";
import { totalOf } from "./cart.js";
import { followStock } from "./stock.js";

function Offer() {
  const [offer, setOffer] = useState();
  useEffect(() => void getJSON("/api/offer").then(setOffer), []);
  return offer ? <p className="offer">{offer.text}</p> : null;
}

export function App() {
  const [note, setNote] = useState("");
  const say = (promise) => promise.then((answer) => setNote(JSON.stringify(answer)), () => setNote("Try again"));
  const checkOut = () => {
    console.error("Checkout failed", new Error("no address", { cause: { code: "E_ADDRESS" } }));
    location.href = "/api/signed-out";
  };
  return (
    <main>
      <h1>Kettle shop</h1>
      {location.search === "?offer" && <Offer />}
      <nav className="actions">
        <button type="button" onClick={() => setNote(totalOf([{ name: "Kettle" }]))}>Total</button>
        <button type="button" onClick={() => say(getJSON(`http://a.test:${API_PORT}/api/rates`))}>Rates</button>
        <button type="button" onClick={() => say(getJSON("/api/price"))}>Price</button>
        <button type="button" onClick={() => followStock(setNote)}>Stock</button>
        <button type="button" className="primary" onClick={checkOut}>Check out</button>
      </nav>
      <p role="status">{note}</p>
      <Account />
      <Orders />
      <footer>The end of the page</footer>
    </main>
  );
}
