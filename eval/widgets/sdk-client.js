// Usage: node sdk-client.js PILLION TOOL-SET URL. Lists and calls Pillion's tools with the official TypeScript SDK.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [command, set, url] = process.argv.slice(2);
const client = new Client({ name: "typescript-sdk", version: "1" });
await client.connect(new StdioClientTransport({ command, args: ["mcp", "--tools", set] }));

async function call(name, input) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  const text = content.map((block) => block.text ?? block.mimeType).join("\n");
  if (isError) throw new Error(`${name}: ${text}`);
  console.log(text);
  return text;
}

console.log("tools:", (await client.listTools()).tools.length);
const opened = await call(set === "compact" ? "open" : "navigate", { url });
await call("act", { actions: [{ click: "Press" }] });
if (set === "compact") await call("screenshot", {});
else await call("computer", { action: "screenshot", tabId: Number(opened.match(/tabId: (\d+)/)[1]) });
await client.close();
