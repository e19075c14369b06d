import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A program's folders, from the top down. Each may import those after it, and the program's own files import any. */
const LAYERS = {
  page: [
    "inspect",
    "capture",
    "intercept",
    "find",
    "fill",
    "input",
    "recording",
    "settle",
    "read",
    "secrets",
    "dom",
    "rpc",
  ],
  worker: ["ui", "tabs", "cdp", "logs", "page", "window", "bridge"],
};

/** The single files that a folder, or a whole program, may import besides. */
const ALSO = {
  page: ["tracker/channel"],
  "page/dom": ["page/secrets/fields"],
  "page/read": ["page/settle/snapshot"],
  "page/settle": ["tracker/main"],
  worker: ["page/rpc/protocol", "tracker/channel", "worker/tabs/registry"],
  "worker/bridge": ["options/pairing"],
  "worker/logs": ["worker/cdp/contexts"],
  "worker/tabs": ["page/intercept/edits"],
  "worker/ui": ["popup/protocol", "worker/join"],
};

function mayImport(file, imported) {
  const [program, folder] = posix.dirname(file).split("/");
  const [theirProgram, theirFolder] = posix.dirname(imported).split("/");
  if (imported === "wire" || (imported === "page/testing" && file.endsWith(".browser.test.ts"))) return true;
  if ([ALSO[program], ALSO[`${program}/${folder}`]].flat().includes(imported)) return true;
  if (program !== theirProgram) return program === "placeholder" && theirProgram === "popup";
  const [ours, theirs] = [folder, theirFolder].map((name) => LAYERS[program]?.indexOf(name));
  return !folder || (ours >= 0 && ours <= theirs);
}

test("imports run one way", () => {
  const files = readdirSync(import.meta.dirname, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\/.*\.tsx?$/.test(path));
  const imports = files.flatMap((file) =>
    [...readFileSync(`${import.meta.dirname}/${file}`, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(
      ([, path]) => [file, posix.join(posix.dirname(file), path)],
    ),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([file, imported]) => !mayImport(file, imported))).toEqual([]);
});
