import { expect, test } from "vitest";
import { callPage, nodeId, show } from "../testing";

async function pays(html: string): Promise<boolean> {
  show(html.startsWith("<") ? html : `<button id="target">${html}</button>`);
  return !!(await callPage("page.actionability", { watch: 1, id: nodeId(), intent: "press", timeout: 100 })).pays;
}

test.each([
  "Pay $1,299.00 now",
  "Jetzt 49,90 € zahlen",
  "Zapłać 120 zł",
  "Betala 499 kr",
  "Оплатить 1 500 руб.",
  "1,200円を支払う",
  "支付 99 元",
  "Payer CHF 20.–",
  "Send 50 euros",
  "ادفع ٥٠ د.إ",
  "₹499 भुगतान करें",
  "<a href='#' id='target'>Donate £5</a>",
  "<div style='cursor: pointer'><b id='target'>Buy</b> for $5</div>",
  "<form><iframe title='Secure card payment input frame'></iframe><button id='target'>Continue</button></form>",
])("%s pays", async (html) => expect(await pays(html)).toBe(true));

test.each([
  "Show 20 more",
  "Step 2 of 3",
  "Export 3 CSV files",
  "Add 2 friends",
  "Top 10 Swedish films",
  "<a href='/kettle' id='target'>Kettle $49</a>",
  "<p id='target'>Total $49</p>",
  "<div style='cursor: pointer' id='target'><p>Kettle</p><p>$49</p></div>",
  "<form><input name='cardnumber'><button type='button' id='target'>Help</button></form>",
])("%s does not", async (html) => expect(await pays(html)).toBe(false));
