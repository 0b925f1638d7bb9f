Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./engine-B5osdWbh.js");require("./shard-CsPtfQF-.js");const t=require("./command-BKSCVPLN.js"),n=require("./output-CeZCI-Rt.js"),r=require("./progress-1DABk24W.js");async function i(t,n,r){let{drafts:i,bundleFiles:a,plans:o,tools:s,files:c,problems:l}=await e.g(t,n,r),u=e.Yt(i,a,l);if(a.length>0)for(let e of i)Object.assign(e,{bundle:u(e),inferredBundle:void 0});return{lines:function*(){let t={trajectory_gate_shard:1,product:e.Q,grading:e.$(n),tools:s,plans:o,problems:l};yield`${JSON.stringify(e.sn(t))}
`;for(let t of e.on(i,e.ct))yield`${JSON.stringify(t)}
`;yield`${JSON.stringify({grades:i.length})}
`}(),trials:i.length,problems:l,files:c}}const a={help:`Usage: trajectory-gate shard <path>... --out <file> [options]

Grades one part of a run, and writes only compact, redacted grades. "check" reads them like any other results.

  --out <file>      Where to write the grades, such as grades/shard-1.jsonl; "-" is standard output
  --config <file>   The config (default: trajectory-gate.yml, if there is one)
  --threads <n>     The most threads to grade on (default: one for each core, up to 4)

It gives no verdict. Exits 0, or 2 when some results could not be read; the file then says so to the gate.
`,async run(a){let{values:o,positionals:s}=t.t(a,{out:{type:`string`},config:{type:`string`},threads:{type:`string`}});if(s.length===0||!o.out)throw new e._r(`usage`,`Name the results and a file: trajectory-gate shard <path>... --out <file>`);let c=process.cwd(),l=await e.n(e.en(c),o.config),u=r.t(),{lines:d,trials:f,problems:p,files:m}=await i({...e.r(s),onGraded:u.tick,threads:t.n(o.threads)},l,c).finally(u.done);n.t([o.out],{candidate:{files:m},baselines:[],config:l},s),n.n(o.out,d);let h=[`Graded ${e.lr(f,`trial`)}.`,...p.slice(0,10).map(t=>`${e.kn(t)} ${t.action}`)];return process.stderr.write(`${h.map(e.fr).join(`
`)}
`),p.length>0?e.Hn.inconclusive:e.Hn.pass}};exports.shard=a;