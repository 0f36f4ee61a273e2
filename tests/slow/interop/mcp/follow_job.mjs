// Starts a job that waits for the file `go`, and follows it to its end as an agent would: after a
// failure it connects again and asks again. Usage: TOKEN=... node follow_job.mjs legacy|modern URL
import { connect, transportFor } from "./connect.mjs";

const [era, url] = process.argv.slice(2);
const requestInit = { headers: { Authorization: `Bearer ${process.env.TOKEN}` } };
const open = async () => connect(era, await transportFor(era, [url], { requestInit }));
const sandbox = "replicas";
let client = await open();

async function call(name, args) {
  const request = { name, arguments: args };
  const options = { timeout: 5000 };
  const result = await client.callTool(...(era === "legacy" ? [request, undefined] : [request]), options);
  if (result.isError) throw new Error(result.content[0].text);
  return result.structuredContent;
}

await call("create_sandbox", { label: sandbox });
const cmd = "echo once >> runs; echo begun; until [ -e go ]; do sleep 0.05; done; cat runs; exit 7";
let report = await call("exec", { sandbox, cmd, waitMs: 0 });
for (let failures = 0; report.running; ) {
  try {
    report = await call("job_output", { sandbox, job: report.job, waitMs: 1000 });
  } catch (error) {
    if (++failures > 2) throw error;
    await client.close();
    client = await open();
  }
}
console.log(JSON.stringify(report));
await client.close();
