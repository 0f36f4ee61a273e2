// Plays a scenario through an official MCP client, and prints what came back as JSON.
// Usage: node play.mjs generated|agent legacy|modern URL|COMMAND...
import { connect, transportFor } from "./connect.mjs";

const [scenario, era, ...server] = process.argv.slice(2);
const seen = { results: {}, questions: [], complaints: [] };
const answers = [];

const client = await connect(era, await transportFor(era, server), {
  onQuestion: ({ params }) => {
    seen.questions.push(params.message);
    return answers.shift();
  },
  onError: (error) => seen.complaints.push(String(error)),
});

async function call(name, args, key = name) {
  seen.results[key] = await client.callTool({ name, arguments: args });
  return seen.results[key].structuredContent;
}

const content = 'echo "6 x 7 = $((6 * 7))" | tee answer.txt\n';

const scenarios = {
  async generated() {
    const { sandboxID } = await call("sandboxes_create", { templateID: "base", timeout: 120 });
    await call("files_upload", { sandboxID, path: "job.sh", content });
    const job = { cmd: "/bin/bash", args: ["job.sh"] };
    await call("process_start", { sandboxID, process: job, stdin: false });
    await call("sandboxes_pause", { sandboxID });
    await call("sandboxes_connect", { sandboxID, timeout: 120 });
    await call("files_download", { sandboxID, path: "answer.txt" });
    await call("sandboxes_kill", { sandboxID });
    await call("sandboxes_get", { sandboxID });
  },

  async agent() {
    const sandbox = "interop";
    const { sandboxID } = await call("create_sandbox", { label: sandbox });
    await call("write_file", { sandbox, path: "job.sh", content });
    await call("exec", { sandbox, cmd: "bash job.sh" });
    await call("pause", { sandbox });
    await call("read_file", { sandbox, path: "answer.txt" });
    const kill = { operation: "sandboxes_kill", arguments: { sandboxID } };
    answers.push({ action: "decline" }, { action: "accept", content: { confirm: true } });
    await call("api_call", kill, "declined");
    await call("get_info", { sandbox }, "spared");
    await call("api_call", kill, "approved");
    await call("get_info", { sandbox }, "gone");
  },
};

try {
  const { tools } = await client.listTools();
  await scenarios[scenario]();
  const version = client.getNegotiatedProtocolVersion?.() ?? null;
  console.log(JSON.stringify({ ...seen, version, tools: tools.map(({ name }) => name) }));
} finally {
  await client.close();
}
