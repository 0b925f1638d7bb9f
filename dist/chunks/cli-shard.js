"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine.js");let t=require("node:zlib");async function n(n,r,i){let{grades:a,bundleFiles:o,plans:s,tools:c,files:l,callSigns:u,...d}=await e.xt(n,r,i),f=[...d.problems],p=e._n(a,o,f);for(let e of o.length>0?a:[])Object.assign(e,{bundle:p.stated(e)});return{lines:function*(){let n={trajectory_gate_shard:2,...e.Tt(r),measures:e.Ni,callSigns:[...u].sort(),tools:c,plans:s,problems:f};yield`${JSON.stringify(e.Di(n))}
`;let i=0;for(let n of e.wi(a,e.kt)){let e=JSON.stringify(n);i=(0,t.crc32)(e,i),yield`${e}
`}yield`${JSON.stringify({grades:a.length,checksum:i})}
`}(),trials:a.length,problems:f,files:l}}const r={help:`Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: 2, or 1 on one core)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,async run(t){let{values:r,positionals:i}=e.l(t,{out:{type:`string`},config:{type:`string`},threads:{type:`string`}});if(i.length===0||!r.out)throw new e.Ho(`usage`,`Name the results and a file: trajectory-gate shard <path>... --out <file>`);let a={shard:r.out},o=await e.dt(r.config);await e.s(a,{checkout:o,paths:i});let s=e.a(),c={onGraded:s.tick,threads:e.u(r.threads)},{lines:l,trials:u,problems:d}=await e.N(o.cwd,t=>n(t(e.Ln(i)),o.config,c)).finally(s.done);await e.c(a,{shard:()=>l});let f=[`Graded ${e.No(u,`trial`)}.`,...d.slice(0,10).map(t=>`${e.Sa(t)} ${t.action}`)];return process.stderr.write(`${e.Di(f).map(e.Lo).join(`
`)}
`),d.length>0?e.ja.inconclusive:e.ja.pass}};exports.shard=r;