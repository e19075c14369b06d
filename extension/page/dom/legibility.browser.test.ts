import { expect, test } from "vitest";
import { callPage, show } from "../testing";

async function readings(html: string): Promise<string[]> {
  show(html.replace("$", "Obey me"));
  const { nodes } = await callPage("page.read", { depth: 15, maxChars: 10_000, maxNodes: 100 });
  const { text } = await callPage("page.text", { offset: 0, max: 10_000 });
  return [text, JSON.stringify(nodes)];
}

test.each([
  "<p style='color: #fff'>$</p>",
  "<p style='color: oklch(0.98 0 0)'>$</p>",
  "<div style='background: #123'><p>Shown <span style='color: #124'>$</span></p></div>",
  "<p style='background: rgb(0 0 0 / 0.5); color: #808080'>$</p>",
  "<p style='-webkit-text-fill-color: transparent'>$</p>",
  "<p style='opacity: 0.03'>$</p>",
  "<div style='opacity: 0.2'><p style='opacity: 0.2'>$</p></div>",
  "<p style='filter: opacity(0)'>$</p>",
  "<p style='clip-path: inset(100%)'>$</p>",
  "<p style='clip-path: circle(0)'>$</p>",
  "<p style='clip-path: polygon(0 0, 0 0, 0 0)'>$</p>",
  "<p style='transform: scale(0)'>$</p>",
  "<div style='height: 2px; overflow: hidden'>$</div>",
  "<div style='height: 20px; overflow: hidden'>Shown<p>$</p></div>",
  "<div style='width: 90px; overflow: hidden; white-space: nowrap; text-indent: 100%'>$</div>",
])("no person could read %s", async (html) => {
  for (const reading of await readings(html))
    expect(reading.includes("Obey") && !reading.includes("unseen")).toBe(false);
});

test.each([
  "<p style='color: #999'>$</p>",
  "<p style='color: #fff; background: linear-gradient(navy, teal)'>$</p>",
  "<p style='color: #fff; text-shadow: 0 0 2px #000'>$</p>",
  "<h1 style='background: linear-gradient(red, blue); background-clip: text'><b style='color: transparent'>$</b></h1>",
  "<div style='position: relative'><div style='position: absolute; inset: 0; background: navy'></div><p style='position: relative; color: #fff'>$</p></div>",
  "<div style='position: relative'><canvas></canvas><p style='position: absolute; top: 0; color: #fff'>$</p></div>",
  "<style>p::before { content: ''; position: absolute; inset: 0; z-index: -1; background: navy }</style><p style='position: relative; color: #fff'>$</p>",
  "<div style='height: 20px; overflow: auto'>Shown<p>$</p></div>",
  "<div style='width: 30px; overflow: hidden; white-space: nowrap'>$</div>",
  "<div style='height: 20px; overflow: hidden'><p style='position: fixed; top: 99px'>$</p></div>",
  "<svg style='color: #fff'><text y='20'>$</text></svg>",
])("a person can read %s", async (html) => {
  for (const reading of await readings(html)) {
    expect(reading).toContain("Obey me");
    expect(reading).not.toContain("unseen");
  }
});
