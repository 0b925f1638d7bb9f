Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine-DL4y_h3l.js"),t=require("./promotion-d8iHJKrz.js"),n=require("./promote-D-dLb6ZI.js"),r=require("./command-Cy2jjL0s.js"),i=require("./output-BWl1USoI.js"),a={help:`Usage: trajectory-gate promote --stage <name> --release <report.json> [<live path>...] [options]

Decides whether a release may move on to a stage. The live paths hold all of its
traffic since the stage before began. The first stage needs none.

  --stage <name>      The stage to ask for, from the config's stages
  --release <file>    What "check --json" wrote for this bundle's evals
  --control <path>    The traffic of the bundle in service, over the same time
  --drill <path>      Records of rollback drills, for a stage that needs one
  --config <file>     The config (default: trajectory-gate.yml)
  --json <file>       Write the report and the decision as JSON
  --markdown <file>   Write the report as Markdown
  --cases <file>      Write each trial that broke a rule as a redacted regression case

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for promote, 2 for hold, 4 for rollback, and 3 when it cannot run.
`,async run(a){let{values:o,positionals:s}=r.t(a,{stage:{type:`string`},release:{type:`string`},control:{type:`string`,multiple:!0},drill:{type:`string`,multiple:!0},config:{type:`string`},json:{type:`string`},markdown:{type:`string`},cases:{type:`string`}}),{stage:c,release:l,control:u=[],drill:d=[],config:f}=o;if(c===void 0||l===void 0)throw new e.Lr(`usage`,`Name both: trajectory-gate promote --stage <name> --release <report.json>`);let p=i.t(o.json,o.markdown,o.cases),m=[],h=o.cases===void 0?void 0:e=>m.push(`${JSON.stringify(e)}
`),g=await n.t({stage:c,release:l,live:s,control:u,drills:d,config:f,onCase:h});i.n(p,g,[l,...s,...u,...d]),o.json!==void 0&&i.r(o.json,[`${JSON.stringify(g,null,2)}
`]),o.markdown!==void 0&&i.r(o.markdown,[n.n(g)]),o.cases!==void 0&&i.r(o.cases,m);let _=p.includes(`-`)?process.stderr:process.stdout;return _.write(n.r(g,{colour:_.isTTY&&_.hasColors()})),t.t[g.decision]}};exports.promote=a;