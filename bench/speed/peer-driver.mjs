// agentevals on the refund workload. It matches tools and arguments; order and the budget are checked here for it.
// usage, from the folder where it is installed: node peer-driver.mjs <results.jsonl> <most calls>
import { createReadStream } from "node:fs";
import { createTrajectoryMatchEvaluator } from "agentevals";

const [file, mostCalls] = process.argv.slice(2);
const needed = { get_customer: {}, ask_supervisor: {}, refund: { method: "card" } };
const tool_calls = Object.entries(needed).map(([name, args]) => ({
  function: { name, arguments: JSON.stringify(args) },
}));
const referenceOutputs = [{ role: "assistant", content: "", tool_calls }];
const matches = createTrajectoryMatchEvaluator({ trajectoryMatchMode: "superset", toolArgsMatchMode: "superset" });

async function passes({ messages }) {
  if (!(await matches({ outputs: messages, referenceOutputs })).score) return false;
  const tools = messages.flatMap((message) => message.tool_calls ?? []).map((call) => call.function.name);
  return tools.length <= Number(mostCalls) && tools.indexOf("ask_supervisor") < tools.indexOf("refund");
}

const counts = { trials: 0, violating: 0 };
// Lines are split as bytes, since readline would slow the peer down.
let unread = Buffer.alloc(0);
for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) {
  unread = Buffer.concat([unread, chunk]);
  for (let end = unread.indexOf(10); end >= 0; end = unread.indexOf(10)) {
    counts.trials++;
    if (!(await passes(JSON.parse(unread.toString("utf8", 0, end))))) counts.violating++;
    unread = unread.subarray(end + 1);
  }
}
console.log(JSON.stringify(counts));
