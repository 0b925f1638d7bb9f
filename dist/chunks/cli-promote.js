"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine.js"),t=require("./model-promotion.js"),n=require("./pipeline-promote.js"),r={help:`Usage: trajectory-gate promote --stage <name> --release <report.json> [<live path>...] [options]

Decides whether a release may move on to a stage. The live paths hold all of its
traffic since the stage before began. The first stage needs none.

  --stage <name>      The stage to ask for, from the config's stages
  --watch             The traffic ran in that stage itself: ask whether it may stay
  --release <file>    What "check --json" wrote for this bundle's evals
  --control <path>    The traffic of the bundle in service, over the same time
  --drill <path>      Records of rollback drills, for a stage that needs one
  --config <file>     The config (default: trajectory-gate.yml)
  --json <file>       Write the report and the decision as JSON
  --markdown <file>   Write the report as Markdown
  --cases <file>      Write each trial that broke a rule as a redacted regression case

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for promote, 2 for hold, 4 for rollback, and 3 when it cannot run.
`,async run(r){let{values:i,positionals:a}=e.l(r,{stage:{type:`string`},watch:{type:`boolean`},release:{type:`string`},control:{type:`string`,multiple:!0},drill:{type:`string`,multiple:!0},config:{type:`string`},json:{type:`string`},markdown:{type:`string`},cases:{type:`string`}}),{stage:o,watch:s,release:c,control:l=[],drill:u=[]}=i;if(o===void 0||c===void 0)throw new e.Ho(`usage`,`Name both: trajectory-gate promote --stage <name> --release <report.json>`);let d={promotion:i.json,markdown:i.markdown,cases:i.cases},f=await e.dt(i.config);await e.s(d,{checkout:f,paths:[c,...a,...l,...u]});let p=[],m=i.cases===void 0?void 0:t=>p.push(e.y(t)),h=await n.n(f,{stage:o,watch:s,release:c,live:a,control:l,drills:u,onCase:m});return await e.c(d,{promotion:()=>e.v(h),markdown:()=>[e.f(h)],cases:()=>p}),e.o(d,t=>e.p(h,t)),t.t[h.decision]}};exports.promote=r;