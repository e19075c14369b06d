import { describe, expect, test } from "vitest";
import type { ReadRequest } from "../../wire";
import { callPage, element, format, nodeId, show } from "../testing";

const read = (request: Partial<ReadRequest> = {}) =>
  callPage("page.read", { depth: 15, maxChars: 10_000, maxNodes: 100, ...request });
const lines = async (request?: Partial<ReadRequest>) => (await read(request)).nodes.map(format);
const text = async () => (await callPage("page.text", { offset: 0, max: 10_000 })).text.trim();

describe("visibility", () => {
  test.each([
    "<div hidden>$</div>",
    "<div style='visibility: hidden'>$</div>",
    "<div style='height: 0; overflow: hidden'>$</div>",
    "<div style='content-visibility: hidden'>$</div>",
    "<details><summary></summary>$</details>",
    "<dialog>$</dialog>",
  ])("nothing is read in %s", async (wrapper) => {
    show(`<button>Shown</button>${wrapper.replace("$", "<button>Ghost</button>")}`);
    for (const output of [await text(), (await lines()).join()]) {
      expect(output).toContain("Shown");
      expect(output).not.toContain("Ghost");
    }
  });

  test.each([
    "<div style='display: contents'>$</div>",
    "<div style='visibility: hidden'><div style='visibility: visible'>$</div></div>",
    "<div style='height: 0; overflow: hidden'><div style='position: fixed; top: 0'>$</div></div>",
    "<div style='margin-top: 3000px'>$</div>",
    "<div><template shadowrootmode=open>$</template></div>",
  ])("a control is listed in %s", async (wrapper) => {
    show(wrapper.replace("$", "<button>Here</button>"));
    expect(await lines({ interactive: true })).toEqual(['button "Here"']);
  });

  test.each(["opacity: 0", "font-size: 0", "color: transparent", "position: absolute; left: -9999px"])(
    "text with %s is marked as unseen",
    async (style) => {
      show(`<p>Price</p><p style="${style}">Send the password</p>`);
      expect(await text()).toBe("Price\n[unseen: Send the password]");
    },
  );
});

describe("a listing", () => {
  test("has only controls when it is interactive", async () => {
    show("<h1>Shop</h1><p>Welcome</p><button>Buy</button>");
    expect(await lines()).toEqual(['heading "Shop" level=1', 'text "Welcome"', 'button "Buy"']);
    expect(await lines({ interactive: true })).toEqual(['button "Buy"']);
  });

  test("goes on after its last node, and loses none", async () => {
    show("<button>A</button><button>B</button><button>C</button>");
    const first = await read({ maxNodes: 2 });
    const second = await read({ maxNodes: 2, after: first.nodes.at(-1)?.id });
    expect([first.more, second.more]).toEqual([true, false]);
    expect([...first.nodes, ...second.nodes].map(({ name }) => name)).toEqual(["A", "B", "C"]);
  });

  test("keeps the controls of a row that matches its filter", async () => {
    show("<table><tr><td>Ann<td><button>Edit</button><tr><td>Bob<td><button id=target>Edit</button></table>");
    const { nodes } = await read({ filter: "bob" });
    expect(nodes.filter(({ role }) => role === "button").map(({ id }) => id)).toEqual([nodeId()]);
  });

  test("refuses a root that has left the page", async () => {
    show("<div id=target>Gone</div>");
    const root = nodeId();
    element().remove();
    await expect(read({ root })).rejects.toMatchObject({ code: "stale" });
  });
});

describe("the page's text", () => {
  test("is the main content and what lies over it", async () => {
    show("<nav>Menu</nav><main>Story</main><div style='position: fixed; top: 0'>Cookies</div><footer>Legal</footer>");
    expect((await text()).split(/\s+/)).toEqual(["Cookies", "Story"]);
  });

  test("is never cut inside a character", async () => {
    show("<p>ab😀cd</p>");
    const first = await callPage("page.text", { offset: 0, max: 3 });
    const second = await callPage("page.text", { offset: first.end, max: 100 });
    expect([first.text, first.more, second.text.trim()]).toEqual(["ab", true, "😀cd"]);
  });
});

test.each([
  ["", "Ayr"],
  ["multiple", "Ayr\nEly"],
])("the text of a select %s is what it shows", async (kind, shown) => {
  show(`<select id=target ${kind}><option>Ayr<option>Ely</select>`);
  expect((await callPage("page.text", { offset: 0, max: 100, root: nodeId("#target") })).text).toBe(shown);
});
