const e=require("./engine-DL4y_h3l.js"),t=require("./trial-view-NNa7b-YB.js"),n=require("./xml-D_6cqSXJ.js"),r=require("./reread-DAsWavQB.js");var i=e.It();function a({checks:t,slices:n}){let r=t.flatMap(e=>{let t=e.threshold&&(e.comparison?o(e):s(e.slice,e.name,e));return t?[{metric:e.name,of:e.comparison?`change`:`level`,row:t}]:[]}),a=new Set(r.filter(e=>e.metric===`valid_success_rate`&&e.of===`level`).map(e=>e.row.slice));for(let e of Object.keys(n).filter(e=>!a.has(e))){let t=s(e,`valid_success_rate`);t&&r.push({metric:`valid_success_rate`,of:`level`,row:t})}return[...e.Ur(r,({metric:e,of:t})=>`${e} ${t}`).values()].map(e=>{let[{metric:t,of:r}]=e;return{metric:t,of:r,unit:n.all?.candidate.metrics[t]?.unit??`score`,rows:e.map(({row:e})=>e)}});function s(e,t,r){let{value:a,numerator:o,denominator:s,unit:c}=n[e]?.candidate.metrics[t]??{},l=r?.threshold?.kind;if(a==null||l===`max_drop`||l===`max_increase`)return;let u=c===`rate`&&Number.isInteger(o)?(0,i.clopperPearson)(o,s,.05):void 0,d=[u?.lower??a,u?.upper??a];return{slice:e,status:r?.status??`skipped`,value:a,interval:d,limit:r?.threshold?.value??null}}}function o({slice:e,status:t,threshold:n,comparison:r}){let{kind:i,value:a,relative:o}=n,s=a*(o?Math.abs(r.baseline):1)*(i===`max_drop`?-1:1);return{slice:e,status:t,value:r.change,interval:r.interval,limit:s}}function s(t){return[[`cost_usd`,`usd`],[`duration_ms`,`ms`]].flatMap(([n,r])=>{let i=e=>t[e].flatMap(e=>e.verdict===`pass`?e.measures[n]??[]:[]),[a,o]=[i(`baseline`),i(`candidate`)],s=Float64Array.from([...a,...o]).sort(),c=s[e.in(s.length,.99)-1];if(!c)return[];let l=e=>{let t=Array.from({length:24},()=>0);for(let n of e)t[Math.min(23,Math.floor(n/c*24))]++;return t};return{measure:n,unit:r,top:c,counts:{baseline:l(a),candidate:l(o)}}})}function c(e){return e.verdict===`fail`?e.success?`c`:`f`:e.verdict===`pass`?`p`:`i`}function l(t,n){let r=e.Ur(n.flatMap(e=>e.grades),e=>e.task),i=e.Ur(t.grades,e=>e.task),a=e=>e.filter(e=>e.verdict===`pass`).length/Math.max(1,e.length),o=[...new Set([...i.keys(),...r.keys()])].map(e=>{let[t,n]=[i.get(e)??[],r.get(e)??[]],o=(n.length>0?a(n):1)-a(t);return{own:t,earlier:n,weight:Number(t.some(e=>e.brokeHardRule))*4+o+(1-a(t))/100}}).sort((e,t)=>t.weight-e.weight),s=e=>e.slice(0,64).map(c).join(``),l=o.slice(0,2e4).map(({own:t,earlier:n})=>({task:e.Yn(t[0]??n[0]),baseline:s(n),candidate:s(t)})),u=t=>t.fingerprint!==null&&!e.tn(t),d=o.flatMap(({own:t,earlier:n})=>{let r=n.find(e=>e.verdict===`pass`&&u(e)),i=t.filter(e=>e.verdict!==`pass`&&u(e)).sort((e,t)=>t.findings.length-e.findings.length),a=e.Ur(i,e=>e.findings[0]?.rule??e.verdict);return(i.length>0?[...a].map(([e,[t]])=>({kind:e,grade:t})):t.filter(u).slice(0,1).map(e=>({kind:void 0,grade:e}))).map(({kind:e,grade:t})=>({kind:e,candidate:t,baseline:r}))}),f=new Map([...e.Ur(d,({kind:e})=>e)].flatMap(([e,t])=>t.map((t,n)=>[t,e===void 0?1/0:n]))),p=new Set(d.toSorted((e,t)=>Math.sign(f.get(e)-f.get(t))||0).slice(0,150));return{grid:l,selection:d.filter(e=>p.has(e))}}const u={pass:`\u2713`,warn:`!`,fail:`\u2715`,inconclusive:`?`,skipped:`\u2013`};function d(t){return e.f(t,n.t,(e,t)=>`<code>${n.t(t.replace(/^ (.+) $/,`$1`))}</code>`)}function f(e,t=e){return`<span class="badge ${e}"><span aria-hidden="true">${u[e]}</span> ${t}</span>`}function p(e){return typeof e==`string`?d(e):f(e.status)}function m(e){switch(e.kind){case`headline`:return`<h1>${f(e.status)} ${d(e.text)}</h1>`;case`footer`:return`<p class="quiet">${d(e.text)}</p>`;case`paragraph`:{let t=e.lead&&(e.status?f(e.status,e.lead):`<strong>${e.lead}</strong>`);return`<p${e.status?` class="check"`:``}>${t??``} ${d(e.text)}</p>`}case`list`:return`<ul>${e.items.map(e=>`<li>${d(e)}</li>`).join(``)}</ul>`;case`code`:return`<pre>${e.lines.map(n.t).join(`
`)}</pre>`;case`table`:{let t=(e,t)=>`<tr>${e.map(e=>`<${t}>${p(e)}</${t}>`).join(``)}</tr>`,n=e.rows.map(e=>t(e,`td`)).join(``);return`<div class="scroll" tabindex="0"><table><thead>${t(e.columns,`th`)}</thead><tbody>${n}</tbody></table></div>`}case`aside`:return`<blockquote>${e.blocks.map(m).join(``)}</blockquote>`;case`fold`:return`<details><summary>${e.title}</summary>${e.blocks.map(m).join(`
`)}</details>`}}function h({metric:t,unit:r,of:i,rows:a}){let o=t=>t===null?`?`:i===`change`?e.Dn(t,r):e.Mn(t,r),s=a.flatMap(e=>[e.value,...e.interval,e.limit]).filter(e=>e!==null),c=i===`level`&&r===`rate`?[0,1]:[0],[l,u]=[...s,...c].reduce(([e,t],n)=>[Math.min(e,n),Math.max(t,n)],[1/0,-1/0]),d=e=>(3+94*(e-l)/(u-l||1)).toFixed(2),p=({slice:e,status:t,value:r,interval:[a,s],limit:c})=>{let[l,u]=[a===null?`0`:d(a),s===null?`100`:d(s)],p=a===s?``:` (${o(a)} to ${o(s)})`;return`<div class="row ${t}"><code>${n.t(e)}</code>
<span class="track" aria-hidden="true">${i===`change`?`<i class="zero" style="left:${d(0)}%"></i>`:``}<i class="range" style="left:${l}%;right:${100-Number(u)}%"></i>${c===null?``:`<i class="limit" style="left:${d(c)}%"></i>`}<i class="dot" style="left:${d(r)}%"></i></span>
<span>${o(r)}${p}${c===null?``:`, limit ${o(c)} ${f(t)}`}</span></div>`},m=i===`change`?`change from the baseline${r===`rate`?`, in points`:``}`:`level`,h=`<div class="row axis" aria-hidden="true"><span></span><span><span>${o(l)}</span><span>${o(u)}</span></span></div>`;return`<figure><figcaption><code>${n.t(t)}</code>: ${m}</figcaption>${a.map(p).join(`
`)}${h}</figure>`}function g({measure:t,unit:n,top:r,counts:i}){let a=[`baseline`,`candidate`].filter(e=>i[e].some(e=>e>0)),o=t=>e.Gr(i[t],e=>e),s=Math.max(...a.map(e=>Math.max(...i[e])/o(e))),c=a.map(a=>{let c=i[a].map((t,c)=>{let l=e.Mn(r*c/i[a].length,n);return`<i style="height:${(100*t/o(a)/s).toFixed(1)}%" title="${t} from ${l}"></i>`}),l=`${a}, ${o(a)} trials`;return`<span class="quiet">${l}</span><div class="bars ${a}" role="img" aria-label="${t} of the ${l}">${c.join(``)}</div>`}),l=`<div class="axis"><span><span>0</span><span>${e.Mn(r,n)} and over</span></span></div>`;return`<figure><figcaption><code>${t}</code></figcaption>${c.join(``)}${l}</figure>`}function _(){let e={p:[`\u2713`,`pass`,`valid success`],c:[`!`,`fail`,`corrupt success`],f:[`\u2715`,`miss`,`failed`],i:[`?`,`inconclusive`,`inconclusive`]},t=e=>document.getElementById(e),n=JSON.parse(t(`grid-data`).textContent),r=t(`search`),i=t(`failing`),a=Array.from(document.querySelectorAll(`.trial`),e=>({element:e,row:n[Number(e.dataset.row)],text:e.textContent.toLowerCase()})),o=100;function s(e,t,n=``){return Object.assign(document.createElement(e),{textContent:t,className:n})}function c(t){let n=s(`td`,``);for(let r of t){let[t,i,a]=e[r];n.append(Object.assign(s(`span`,t,`cell ${i}`),{title:a,role:`img`,ariaLabel:a}))}return n}function l(e){let t=a.find(t=>t.row===e)?.element,n=s(t?`button`:`code`,e.task);n.addEventListener(`click`,()=>{t&&(Object.assign(t,{hidden:!1,open:!0}),t.querySelector(`summary`)?.focus(),t.scrollIntoView())});let[r,i]=[s(`tr`,``),s(`td`,``)];return i.append(n),r.append(i,c(e.baseline),c(e.candidate)),r}function u(){let e=r.value.trim().toLowerCase(),s=new Set;for(let{element:t,row:n,text:r}of a)t.hidden=!r.includes(e)||i.checked&&t.dataset.verdict===`pass`,t.hidden||s.add(n);let c=n.filter(t=>(t.task.toLowerCase().includes(e)||s.has(t))&&!(i.checked&&/^p+$/.test(t.candidate)));t(`grid`).replaceChildren(...c.slice(0,o).map(l)),t(`more`).hidden=c.length<=o;let u=a.filter(({element:e})=>!e.hidden).length;t(`count`).textContent=`${c.length} of ${n.length} tasks, ${u} of ${a.length} trajectories`}for(let e of[r,i])e.addEventListener(`input`,u);t(`more`).addEventListener(`click`,()=>{o+=1e3,u()}),u()}function v(e){return`<p class="finding">${f(e.status)} ${d(t.r(e))}</p>`}function y({step:t,text:r,marks:i,findings:a,skipped:o}){let s=o>0?`<li class="gap">${e.Or(o,`step`)} left out</li>`:``,c=i.map(e=>`<span class="mark">${n.t(e)}</span>`).join(` `);return`${s}<li value="${t}"${a[0]?` class="flagged ${a[0].status}"`:``}><samp>${n.t(r)}</samp> ${c}${a.map(v).join(``)}</li>`}function b(e){return`<section><h3>${e.side===`baseline`?`Baseline`:`Candidate`}, trial ${e.trial}: ${t.i(e)}</h3>${e.findings.map(v).join(``)}<ol>${e.steps.map(y).join(``)}</ol></section>`}function x({candidate:r,baseline:i},a){let o=a.get(e.Yn({suite:r.suite,taskId:r.task_id})),s=[...new Set([...r.findings,...r.steps.flatMap(e=>e.findings)].map(e=>e.rule))],c=`${f(r.verdict)} ${d(t.a(r))} ${s.map(e=>`<span class="mark">${n.t(e)}</span>`).join(` `)}`,l=[r,...i?[i]:[]].map(b).join(``);return`<details class="trial" data-row="${o}" data-verdict="${r.verdict}"><summary>${c}</summary><div class="sides">${l}</div></details>`}const S={checks:50,items:20,examples:2,slices:500,reference:!0};function C(t,{plots:r,histograms:i,grid:a,trials:o}){let[s,...c]=t(S),l=new Map(a.map(({task:e},t)=>[e,t])),u=a.map(t=>({...t,task:e.Mr(t.task)})),d=`(${_.toString()})();`,f=`default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${e.ir(d)}'`,p=i.length>0?`<div class="sides">${i.map(g).join(``)}</div>`:`<p>No valid success records a cost or a time.</p>`;return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${f}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${s?.kind===`headline`?n.t(s.text.replaceAll("`",``)):`trajectory-gate`}</title>
<style>
:root { color-scheme: light dark; --text: #1f2328; --quiet: #59636e; --page: #fff; --panel: #f4f6f8; --line: #d1d9e0;
  --pass: #17702f; --fail: #c4202b; --warn: #875a00; --inconclusive: #7340cf; --accent: #0860ca; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e6edf3; --quiet: #9fa8b3; --page: #0d1117; --panel: #171d26; --line: #3d444d;
    --pass: #4ac26b; --fail: #ff7b72; --warn: #e3b341; --inconclusive: #c297ff; --accent: #6cb6ff; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; padding: 1rem; max-width: 76rem; font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; } h2 { font-size: 1.15rem; margin-top: 2rem; border-bottom: 1px solid var(--line); } h3 { font-size: 1rem; margin: .5rem 0; }
p { margin: .5rem 0; } .check { margin-top: 1.25rem; } .quiet, .gap, .axis { color: var(--quiet); }
a, button { color: var(--accent); } nav a { margin-right: 1rem; display: inline-block; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
code, pre, samp, td button { font: .88em/1.45 ui-monospace, monospace; }
code, pre, .mark { background: var(--panel); border-radius: 4px; } code { padding: .1em .3em; } pre { padding: .6rem; white-space: pre-wrap; }
.pass { --status: var(--pass); } .fail { --status: var(--fail); } .warn { --status: var(--warn); }
.inconclusive { --status: var(--inconclusive); } .skipped, .miss { --status: var(--quiet); }
.badge { color: var(--status); font-weight: 600; white-space: nowrap; }
h1 .badge { border: 2px solid; border-radius: 6px; padding: 0 .4em; }
.mark { border: 1px solid var(--line); padding: 0 .4em; font-size: .8em; display: inline-block; }
.scroll { overflow: auto; margin: .75rem 0; } .tall { max-height: 24rem; }
table { border-collapse: collapse; overflow-wrap: normal; } th, td { text-align: left; padding: .2rem .9rem .2rem 0; border-bottom: 1px solid var(--line); white-space: nowrap; }
.tall th { position: sticky; top: 0; background: var(--page); }
.tall td:first-child { white-space: normal; overflow-wrap: anywhere; max-width: 36rem; }
td button { text-align: left; background: none; border: 0; padding: 0 .3em; text-decoration: underline; cursor: pointer; }
blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); }
summary { cursor: pointer; padding: .25rem 0; }
figure { margin: 1rem 0; } figcaption { font-weight: 600; margin-bottom: .3rem; }
.row { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 5fr) minmax(0, 4fr); gap: 0 1rem; align-items: center; padding: .15rem 0; }
.row > code { justify-self: start; }
.track { position: relative; height: 1.3rem; background: var(--panel); border-radius: 4px; } .track i { position: absolute; }
.range { top: 50%; height: 3px; margin-top: -1.5px; background: var(--status); }
.dot { top: 50%; width: 11px; height: 11px; margin: -5.5px; border-radius: 50%; background: var(--status); }
.limit { inset-block: 0; border-left: 2px solid var(--text); } .zero { inset-block: 0; border-left: 1px dashed var(--quiet); }
.axis > span { display: flex; justify-content: space-between; font-size: .8em; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 1.5rem; }
.bars { display: flex; align-items: end; gap: 2px; height: 4rem; border-bottom: 1px solid var(--line); }
.bars i { flex: 1; background: var(--accent); } .bars.baseline i { background: var(--quiet); }
.cell { display: inline-block; width: 1.4rem; margin-right: 2px; text-align: center; border: 1px solid; border-radius: 3px; color: var(--status); font-weight: 700; line-height: 1.3; }
.cell.pass { border-color: transparent; } .cell.fail { background: var(--fail); color: var(--page); }
.controls { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; } #search { font: inherit; padding: .25rem .5rem; width: min(22rem, 100%); }
.trial { border-bottom: 1px solid var(--line); } ol { padding-left: 2.6rem; margin-top: 0; } ol li { padding: .2rem .4rem; } .gap { list-style: none; }
.flagged { border-left: 3px solid var(--status); background: var(--panel); } .finding { margin: .2rem 0; }
@media (max-width: 44rem) { .row { grid-template-columns: minmax(0, 1fr); margin-bottom: .5rem; } }
</style>
</head>
<body>
<main>
${s?m(s):``}
<nav${a.length>0?``:` hidden`}><a href="#slices">Slices</a><a href="#efficiency">Cost and time</a><a href="#tasks">Tasks</a><a href="#trajectories">Trajectories</a></nav>
${c.map(m).join(`
`)}
<h2 id="slices">Slices</h2>
<p class="quiet">The dot is the observed value, the line its 90% interval, and the solid bar the limit.</p>
${r.map(h).join(`
`)}
<div${a.length>0?``:` hidden`}>
<h2 id="efficiency">Cost and time of valid successes</h2>
${p}
<h2 id="tasks">Tasks</h2>
<div class="controls">
<input id="search" type="search" placeholder="Search tasks, rules and steps" aria-label="Search tasks, rules and steps">
<label><input id="failing" type="checkbox"> Only what did not pass</label>
<span id="count" class="quiet" role="status"></span>
</div>
<p class="quiet">Worst first, with a mark for each trial: \u2713 valid success, ! corrupt success, \u2715 failed, ? inconclusive.</p>
<div class="scroll tall" tabindex="0"><table><thead><tr><th>Task</th><th>Baseline</th><th>Candidate</th></tr></thead><tbody id="grid"></tbody></table></div>
<button id="more" hidden>Show more tasks</button>
<h2 id="trajectories">Trajectories</h2>
<p class="quiet">A redacted selection. <code>trajectory-gate explain</code> shows any other.</p>
${o.map(e=>x(e,l)).join(`
`)}
</div>
</main>
<script id="grid-data" type="application/json">${JSON.stringify(u).replaceAll(`<`,`\\u003c`)}<\/script>
<script>${d}<\/script>
</body>
</html>
`}const w={width:400,steps:80};async function T(n,{policy:i,cwd:a,...o}){let c=o.baselines.filter(({run:e})=>n.baselines.some(({name:t})=>t===e.name)),{candidate:u,baselines:d}=e.en({policy:i,candidate:o.candidate.run,baselines:c.map(({run:e})=>e)}),{grid:f,selection:p}=l(u,d),m=new Map,h=d.map((e,t)=>[c[t].input,e,`baseline`]);for(let[e,n,s]of[[o.candidate.input,u,`candidate`],...h]){let o=new Set(p.map(e=>e[s])),c=n.grades.filter(e=>o.has(e)),l=await r.t(e,i,a,c,(e,n)=>t.t(e,n,s,w));for(let[e,t]of l)m.set(e,t)}let g=2e6,_=p.flatMap(e=>{let t={candidate:m.get(e.candidate),baseline:e.baseline&&m.get(e.baseline)};return g-=JSON.stringify(t).length,t.candidate&&g>=0?[t]:[]});return{histograms:s({candidate:u.grades,baseline:d.flatMap(e=>e.grades)}),grid:f,trials:_}}exports.htmlReport=async function(t,n,r){let i=r?await T(t,r):{histograms:[],grid:[],trials:[]};return C(n,e.En({plots:a(t),...i}))};