Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./rolldown-runtime-CgGbjjdY.js"),t=require("./engine-DL4y_h3l.js"),n=require("./markdown.ts-D3EH2HbB.js"),r=require("./command-Cy2jjL0s.js"),i=require("./output-BWl1USoI.js"),a=require("./progress-1DABk24W.js");var o=e.t((e=>{let t;for(let n of[`renderJunit`])Object.defineProperty(e,n,{enumerable:!0,get:()=>(t??=require("./junit.js"))[n]})}))(),s=n.t();const c={help:`Usage: trajectory-gate check <path>... [options]

Gates eval results. A path is a file, folder, glob or zip.

  --baseline <path>   One baseline run. Repeat it, newest first, to pool runs of one bundle
  --config <file>     The config (default: trajectory-gate.yml, if there is one)
  --accept-changes    Removed tasks and a changed grader or environment are intended
  --rerun <path>      The confirming second run, under statistics.confirm
  --threads <n>       The most threads to grade on (default: one for each core, up to 4)
  --json <file>       Write the report as JSON
  --trials <file>     Write a line of JSON for each trial
  --markdown <file>   Write the report as Markdown
  --html <file>       Write one page, with plots and a viewer of trajectories
  --junit <file>      Write the checks as JUnit XML

"-" as an output file is standard output, and then nothing else goes there.
Exits 0 for pass, 1 for fail, 2 for inconclusive, and 3 when it cannot run.
`,async run(e){let{values:n,positionals:c}=r.t(e,{baseline:{type:`string`,multiple:!0},config:{type:`string`},"accept-changes":{type:`boolean`},rerun:{type:`string`,multiple:!0},threads:{type:`string`},json:{type:`string`},trials:{type:`string`},markdown:{type:`string`},html:{type:`string`},junit:{type:`string`}});if(c.length===0)throw new t.Lr(`usage`,`Name the results to check: trajectory-gate check <path>...`);let l=i.t(n.json,n.trials,n.markdown,n.html,n.junit),u=[],d=``,f=a.t(),p=await t.t({paths:c,baselines:n.baseline,rerun:n.rerun,config:n.config,acceptChanges:n[`accept-changes`],onTrial:n.trials===void 0?void 0:e=>u.push(`${JSON.stringify(e)}
`),onHtml:n.html===void 0?void 0:e=>d=e,threads:r.n(n.threads),onProgress:f.tick}).finally(f.done);i.n(l,p,[...c,...n.baseline??[],...n.rerun??[]]),n.json!==void 0&&i.r(n.json,[`${JSON.stringify(p,null,2)}
`]),n.trials!==void 0&&i.r(n.trials,u),n.markdown!==void 0&&i.r(n.markdown,[(0,s.renderMarkdown)(p)]),n.html!==void 0&&i.r(n.html,[d]),n.junit!==void 0&&i.r(n.junit,[(0,o.renderJunit)(p)]);let m=l.includes(`-`)?process.stderr:process.stdout;return m.write(t.a(p,{colour:m.isTTY&&m.hasColors()})),t.sr[p.verdict]}};exports.check=c;