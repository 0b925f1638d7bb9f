#!/usr/bin/env node
const e=require("./chunks/engine-DL4y_h3l.js"),t=new Map([[`check`,async()=>(await Promise.resolve().then(()=>require("./chunks/check-CEZ89GLG.js"))).check],[`bundle`,async()=>(await Promise.resolve().then(()=>require("./chunks/bundle-BH2QF53E.js"))).bundle],[`promote`,async()=>(await Promise.resolve().then(()=>require("./chunks/promote-CfzFMJPk.js"))).promote],[`shard`,async()=>(await Promise.resolve().then(()=>require("./chunks/shard-CzhdRzSW.js"))).shard],[`judge`,async()=>(await Promise.resolve().then(()=>require("./chunks/judge-DLCYmyYh.js"))).judge],[`explain`,async()=>(await Promise.resolve().then(()=>require("./chunks/explain-4Zw6D6VX.js"))).explain],[`init`,async()=>(await Promise.resolve().then(()=>require("./chunks/init-DbhrBWNW.js"))).init]]),n=`Usage: trajectory-gate <command> [options]

Decides whether an AI agent may ship, from the trajectories of its evals.

  check <path>...       Gate eval results, against a baseline if there is one
  explain <path>...     Print one trajectory, with its findings in place
  init <path>...        Draft a config and a workflow from eval results
  bundle --out <file>   Record the versions and digests of this checkout
  shard <path>...       Grade one part of a run into a small file that check merges
  judge <path>...       Run the model graders, and write their scores as an overlay
  promote --stage <s>   Decide whether a release may move on to a canary stage

Run "trajectory-gate <command> --help" for its options.
`,r=e=>e===`--help`||e===`-h`;function i(t){t&&t.code!==`EPIPE`&&(process.stderr.write(`Standard output cannot be written (${t.message}).
`),process.exit(e.sr.error))}process.stdout.on(`error`,i),async function([i,...a]){let o=e=>(process.stdout.write(e),0);if(i===void 0)return process.stderr.write(n),e.sr.error;if(i===`--version`||i===`-v`)return o(`${e.dt}
`);if(r(i)||i===`help`)return o((await t.get(a[0]??``)?.())?.help??n);let s=await t.get(i)?.();if(!s)throw new e.Lr(`usage`,`Unknown command "${i}". ${e.Ir(i,[...t.keys()])}`);return a.some(r)?o(s.help):s.run(a)}(process.argv.slice(2)).catch(function(t){let n=t instanceof e.Lr?t.message:`Internal error: ${t instanceof Error?t.stack:String(t)}`;return process.stderr.write(`${n.split(`
`).map(e.Mr).join(`
`)}
`),e.sr.error}).then(function(e){i(process.stdout.errored),process.exitCode=e,process.stdout.writableLength+process.stderr.writableLength===0&&process.exit()});