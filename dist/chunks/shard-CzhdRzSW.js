Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine-DL4y_h3l.js");let t=require("node:zlib");require("./shard-CQPZ5D-j.js");const n=require("./command-Cy2jjL0s.js"),r=require("./output-BWl1USoI.js"),i=require("./progress-1DABk24W.js");async function a(n,r,i){let{drafts:a,bundleFiles:o,plans:s,tools:c,files:l,problems:u}=await e.g(n,r,i),d=e.dn(a,o,u);if(o.length>0)for(let e of a)Object.assign(e,{bundle:d(e),inferredBundle:void 0});return{lines:function*(){let n={trajectory_gate_shard:1,product:e.lt,grading:e.ut(r),tools:c,plans:s,problems:u};yield`${JSON.stringify(e.En(n))}
`;let i=0;for(let n of e.Tn(a,e.yt)){let e=JSON.stringify(n);i=(0,t.crc32)(e,i),yield`${e}
`}yield`${JSON.stringify({grades:a.length,checksum:i})}
`}(),trials:a.length,problems:u,files:l}}const o={help:`Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: one for each core, up to 4)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,async run(t){let{values:o,positionals:s}=n.t(t,{out:{type:`string`},config:{type:`string`},threads:{type:`string`}});if(s.length===0||!o.out)throw new e.Lr(`usage`,`Name the results and a file: trajectory-gate shard <path>... --out <file>`);let c=process.cwd(),l=await e.n(e.yn(c),o.config),u=i.t(),{lines:d,trials:f,problems:p,files:m}=await a({...e.r(s),onGraded:u.tick,threads:n.n(o.threads)},l,c).finally(u.done);r.n([o.out],{candidate:{files:m},baselines:[],config:l},s),r.r(o.out,d);let h=[`Graded ${e.Or(f,`trial`)}.`,...p.slice(0,10).map(t=>`${e.Jn(t)} ${t.action}`)];return process.stderr.write(`${h.map(e.Mr).join(`
`)}
`),p.length>0?e.sr.inconclusive:e.sr.pass}};exports.shard=o;