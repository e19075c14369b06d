// Holds the manifest's minimum version against MDN's data. It goes by names, so a new option of an old method escapes it,
// and so do the debugger's commands. The newest of those is Network.emulateNetworkConditionsByRule, of version 142.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

// Imported, this large JSON file would first be turned into a module, which takes seconds.
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const dist = new URL("dist/", import.meta.url);
const read = (name) => readFileSync(new URL(name, dist), "utf8");
// axe-core supports far older browsers, and has names of its own.
const code = readdirSync(dist)
  .filter((name) => name.endsWith(".js") && name !== "axe.js")
  .map(read)
  .join("\n");

const added = (feature) => {
  const [support] = [feature.__compat?.support.chrome ?? []].flat().slice(-1);
  return support && !support.flags ? Number.parseInt(String(support.version_added).replace("≤", ""), 10) : Number.NaN;
};
const children = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

/** The first version that has each name, as code would write it. */
function firstVersions() {
  const versions = new Map();
  const note = (name, feature) => {
    if (added(feature) < (versions.get(name) ?? Number.POSITIVE_INFINITY)) versions.set(name, added(feature));
  };
  for (const [owner, type] of [...children(data.api), ...children(data.javascript.builtins)]) {
    note(owner, type);
    for (const [name, member] of children(type)) {
      note(`${owner}.${name.replace("_static", "")}`, member);
      note(`.${name}`, member);
    }
  }
  for (const [space, api] of children(data.webextensions.api))
    for (const [name, member] of children(api)) note(`chrome.${space}.${name}`, member);
  return versions;
}

function newerThan(version) {
  const written = code.replaceAll("?.", ".").matchAll(/chrome\.\w+\.\w+|\b[A-Z]\w+(?:\.\w+)?|(?<!\.)\.\w+(?=\()/g);
  const versions = firstVersions();
  const names = [...written].flatMap(([name]) => [name, name.split(".")[0]]);
  return [...new Set(names)].filter((name) => versions.get(name) > version).sort();
}

test("the extension uses nothing newer than the version that its manifest asks for", () => {
  const minimum = Number(JSON.parse(read("manifest.json")).minimum_chrome_version);
  expect(newerThan(minimum)).toEqual([]);
  expect(newerThan(130)).toContain("chrome.userScripts.execute");
});
