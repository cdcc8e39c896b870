// The protocol's own JavaScript client, driven by lines of JSON: `client.mjs PREFIX COMMAND ARGS…`.
// It prints the tools, then the result of each call that it reads.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const [prefix, command, ...args] = process.argv.slice(2);
const load = createRequire(`${prefix}/`);
const { Client } = load("@modelcontextprotocol/client");
const { StdioClientTransport } = load("@modelcontextprotocol/client/stdio");

const client = new Client({ name: "askback-tests", version: "1" });
client.onerror = (error) => console.log(JSON.stringify({ fault: String(error) }));
await client.connect(new StdioClientTransport({ command, args, env: process.env }));
console.log(JSON.stringify(await client.listTools()));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await client.callTool(JSON.parse(line), { timeout: 300_000 })));
}
await client.close();
