"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine.js"),t={help:`Usage: trajectory-gate bundle --out <file> [options]

Records the versions and digests of this checkout. Run it in the eval job, and keep the file beside the results.

  --out <file>             Where to write it, such as results/bundle.json; "-" is standard output
  --set <name>=<version>   A component's version, such as model=m-2026-11. Repeat it for each
  --config <file>          The config whose bundle.components name the files (default: trajectory-gate.yml)
`,async run(t){let{values:n,positionals:r}=e.l(t,{out:{type:`string`},set:{type:`string`,multiple:!0},config:{type:`string`}});if(r.length>0)throw new e.Ho(`usage`,`"${r[0]}" is no option. Put --set before each version.`);if(!n.out)throw new e.Ho(`usage`,`Say where to write the bundle: --out results/bundle.json`);let i=(n.set??[]).map(t=>{let[,n,r]=/^([^=]+)=(.+)$/s.exec(t)??[];if(!n||!r)throw new e.Ho(`usage`,`--set ${t} needs a name and a version, as in --set model=m-2026-11.`);return[n,r]}),a={bundle:n.out},o=await e.dt(n.config);await e.s(a,{checkout:o,paths:[]});let s=await e.ft(o,Object.fromEntries(i));return await e.c(a,{bundle:()=>e.v(s)}),0}};exports.bundle=t;