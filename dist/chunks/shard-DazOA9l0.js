Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine-Bw1PAnoT.js");let t=require("node:zlib");require("./shard-DdLO-DoI.js");const n=require("./command-Bd7fYwNm.js"),r=require("./output-CWpV2cNm.js"),i=require("./progress-1DABk24W.js");async function a(n,r,i){let{drafts:a,bundleFiles:o,plans:s,tools:c,files:l,problems:u}=await e.g(n,r,i),d=e.dn(a,o,u);if(o.length>0)for(let e of a)Object.assign(e,{bundle:d(e),inferredBundle:void 0});return{lines:function*(){let n={trajectory_gate_shard:1,product:e.lt,grading:e.ut(r),tools:c,plans:s,problems:u};yield`${JSON.stringify(e.Cn(n))}
`;let i=0;for(let n of e.Sn(a,e.yt)){let e=JSON.stringify(n);i=(0,t.crc32)(e,i),yield`${e}
`}yield`${JSON.stringify({grades:a.length,checksum:i})}
`}(),trials:a.length,problems:u,files:l}}const o={help:`Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: one for each core, up to 4)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,async run(t){let{values:o,positionals:s}=n.t(t,{out:{type:`string`},config:{type:`string`},threads:{type:`string`}});if(s.length===0||!o.out)throw new e.Nr(`usage`,`Name the results and a file: trajectory-gate shard <path>... --out <file>`);let c=process.cwd(),l=await e.n(e.gn(c),o.config),u=i.t(),{lines:d,trials:f,problems:p,files:m}=await a({...e.r(s),onGraded:u.tick,threads:n.n(o.threads)},l,c).finally(u.done);r.t([o.out],{candidate:{files:m},baselines:[],config:l},s),r.n(o.out,d);let h=[`Graded ${e.Tr(f,`trial`)}.`,...p.slice(0,10).map(t=>`${e.Gn(t)} ${t.action}`)];return process.stderr.write(`${h.map(e.Or).join(`
`)}
`),p.length>0?e.ir.inconclusive:e.ir.pass}};exports.shard=o;