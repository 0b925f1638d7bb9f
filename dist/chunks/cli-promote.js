Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine.js"),t=require("./model-promotion.js"),n=require("./report-promotion.js"),r=require("./pipeline-promote.js"),i={help:`Usage: trajectory-gate promote --stage <name> --release <report.json> [<live path>...] [options]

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
`,async run(i){let{values:a,positionals:o}=e.l(i,{stage:{type:`string`},watch:{type:`boolean`},release:{type:`string`},control:{type:`string`,multiple:!0},drill:{type:`string`,multiple:!0},config:{type:`string`},json:{type:`string`},markdown:{type:`string`},cases:{type:`string`}}),{stage:s,watch:c,release:l,control:u=[],drill:d=[]}=a;if(s===void 0||l===void 0)throw new e.so(`usage`,`Name both: trajectory-gate promote --stage <name> --release <report.json>`);let f={promotion:a.json,markdown:a.markdown,cases:a.cases},p=await e.st(a.config);await e.s(f,{checkout:p,paths:[l,...o,...u,...d]});let m=[],h=a.cases===void 0?void 0:t=>m.push(e.g(t)),g=await r.n(p,{stage:s,watch:c,release:l,live:o,control:u,drills:d,onCase:h});return await e.c(f,{promotion:()=>e.h(g),markdown:()=>[n.n(g)],cases:()=>m}),e.o(f,e=>n.r(g,e)),t.t[g.decision]}};exports.promote=i;