Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine.js");let t=require("node:zlib");async function gradeShard(n,r,i){let{grades:a,bundleFiles:o,plans:s,tools:c,files:l,callSigns:u,...d}=await e.gt(n,r,i),f=[...d.problems],p=e.gn(a,o,f);for(let e of o.length>0?a:[])Object.assign(e,{bundle:p.stated(e)});return{lines:function*lines(){let n={trajectory_gate_shard:2,...e.vt(r),measures:e.Rt,callSigns:[...u].sort(),tools:c,plans:s,problems:f};yield`${JSON.stringify(e.Ti(n))}
`;let i=0;for(let n of e.Si(a,e.It)){let e=JSON.stringify(n);i=(0,t.crc32)(e,i),yield`${e}
`}yield`${JSON.stringify({grades:a.length,checksum:i})}
`}(),trials:a.length,problems:f,files:l}}const n={help:`Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: 2, or 1 on one core)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,async run(t){let{values:n,positionals:r}=e.l(t,{out:{type:`string`},config:{type:`string`},threads:{type:`string`}});if(r.length===0||!n.out)throw new e.so(`usage`,`Name the results and a file: trajectory-gate shard <path>... --out <file>`);let i={shard:n.out},a=await e.st(n.config);await e.s(i,{checkout:a,paths:r});let o=e.a(),s={onGraded:o.tick,threads:e.u(n.threads)},{lines:c,trials:l,problems:u}=await e.A(a.cwd,t=>gradeShard(t(e.In(r)),a.config,s)).finally(o.done);await e.c(i,{shard:()=>c});let d=[`Graded ${e.Qa(l,`trial`)}.`,...u.slice(0,10).map(t=>`${e.ma(t)} ${t.action}`)];return process.stderr.write(`${e.Ti(d).map(e.no).join(`
`)}
`),u.length>0?e.ba.inconclusive:e.ba.pass}};exports.shard=n;