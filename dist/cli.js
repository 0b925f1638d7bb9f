#!/usr/bin/env node
"use strict";const e=require("./chunks/engine.js"),t=new Map([[`check`,async()=>(await Promise.resolve().then(()=>require("./chunks/engine.js")).then(e=>e.r)).check],[`run`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-run.js"))).run],[`bundle`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-bundle.js"))).bundle],[`fetch`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-fetch.js"))).fetch],[`promote`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-promote.js"))).promote],[`shard`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-shard.js"))).shard],[`judge`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-judge.js"))).judge],[`explain`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-explain.js"))).explain],[`test`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-test.js"))).test],[`init`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-init.js"))).init],[`docs`,async()=>(await Promise.resolve().then(()=>require("./chunks/cli-docs.js"))).docs]]),n=`Usage: trajectory-gate <command> [options]

Decides whether an AI agent may ship, from the trajectories of its evals.

  check <path>...       Gate eval results, against a baseline if there is one
  run --out <folder>    Call your harness for only the trials that the verdict needs, and check them
  explain <path>...     Print one trajectory, with its findings in place
  test [<path>...]      Test the rules on their examples, and on mutants of these results
  init <path>...        Draft a config and a workflow from eval results
  bundle --out <file>   Record the versions and digests of this checkout
  fetch --out <folder>  Download the baseline and history that the Action would use
  shard <path>...       Grade one part of a run into a small file that check merges
  judge <path>...       Run the model graders, and write their scores as an overlay
  promote --stage <s>   Decide whether a release may move on to a canary stage
  docs [<page>]         Print a page of the manual. Start with "docs walkthrough"

Run "trajectory-gate <command> --help" for its options.
`,r=e=>e===`--help`||e===`-h`;function i(t){t&&t.code!==`EPIPE`&&(process.stderr.write(`Standard output cannot be written (${t.message}).
`),process.exit(e.ja.error))}process.stdout.on(`error`,i),e.w(),async function([i,...a]){let o=e=>(process.stdout.write(e),0);if(i===void 0)return process.stderr.write(n),e.ja.error;if(i===`--version`||i===`-v`)return o(`${e.Et}
`);if(r(i)||i===`help`)return o((await t.get(a[0]??``)?.())?.help??n);let s=await t.get(i)?.();if(!s)throw new e.Ho(`usage`,`Unknown command "${i}". ${e.Vo(i,[...t.keys()])}`);return(a.includes(`--`)?a.slice(0,a.indexOf(`--`)):a).some(r)?o(s.help):s.run(a)}(process.argv.slice(2)).catch(async function(t){let{redactAll:n}=await Promise.resolve().then(()=>require("./chunks/engine.js")).then(e=>e.Ti),{sourceStack:r}=await Promise.resolve().then(()=>require("./chunks/io-crash.js")),i=t instanceof e.Ho?t.message:`Internal error: ${r(t)}`;return process.stderr.write(`${n(i).split(`
`).map(e.Lo).join(`
`)}
`),e.ja.error}).then(function(e){i(process.stdout.errored),process.exitCode=e,process.stdout.writableLength+process.stderr.writableLength===0&&process.exit()});