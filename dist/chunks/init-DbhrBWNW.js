Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./engine-DL4y_h3l.js"),r=require("./command-Cy2jjL0s.js"),i=e=>new Set(e.split(` `)),a=i(`add apply book buy cancel charge commit create delete deploy disable edit enable exchange insert issue merge modify move pay post publish push put refund remove replace reset save send set submit transfer update upload write`),o=i(`calculate calculator check compute count describe fetch find get glob grep inspect list lookup ls query read retrieve search show think validate verify view`),s=i(`approval approve ask clarify confirm done escalate final finish handoff human`),c=i(`draft plan prepare preview propose quote`),l=i(`bash exec execute python run shell terminal`);function u(e){let t=(e.split(`__`).at(-1)??e).replace(/([a-z\d])([A-Z])/g,`$1 $2`).toLowerCase().split(/[^a-z\d]+/),n=e=>t.find(t=>e.has(t)),r=t.some(e=>e===`and`||e===`or`)&&n(a)||t.find(e=>[a,o,c,l].some(t=>t.has(e))),i=r===void 0?n(s):r===`transfer`&&t.includes(`human`)?`human`:void 0;return i?{class:`control`,repeatable:!1,word:i}:{class:o.has(r??``)?`read`:c.has(r??``)?`draft`:`write`,repeatable:l.has(r??``),word:r}}const d=[`trajectory`,`tool_calls`,`user`,`assistant`,`arguments`,`results`,`incomplete`];var f=class{tools=new Map;tags=new Map;gaps=new Map;#e=new n.vt(n.Hn({}));add(e){for(let[t,r]of Object.entries(e.tags)){let e=n.Hr(this.tags,t,()=>new Set);e.size<=8&&e.add(r)}if(!e.trajectory)return;let{calls:t}=new n.Xt(e,this.#e),r=[...e.trajectory.unrecorded??[]];e.trajectory.gap&&r.push(`incomplete`),t.some(({raw:e})=>e.recorded?.args_hash===`not recorded`)&&r.push(`arguments`),t.some(({raw:e})=>e.result===void 0)&&r.push(`results`);for(let e of r)this.gaps.set(e,(this.gaps.get(e)??0)+1);let i=new Set;for(let e of t){let r=n.Hr(this.tools,e.raw.tool,()=>({calls:0,trials:0,alwaysAfter:void 0}));r.calls++,i.add(r),r.alwaysAfter?.size!==0&&(r.alwaysAfter=p(e,t,r.alwaysAfter))}for(let e of i)e.trials++}};function p(e,t,r){let i=new Map,a=Object.entries(n.Zt(e)??{});for(let o of t){let t=o.raw.tool;if(t===e.raw.tool||r?.has(t)===!1||!o.precedes(e)||o.succeeded!==!0)continue;let s=n.Hr(i,t,()=>new Set);for(let[e,i]of a)n.ar(n.Zt(o)?.[e])===n.ar(i)&&r?.get(t)?.has(e)!==!1&&s.add(e)}return i}const m={trajectory:`no trajectory: every rule on steps, and the recovery metrics`,tool_calls:`no record of tool calls: rules on calls, and the recovery and call metrics`,user:"no user messages: rules on `role: user`, such as a confirmation, and `grounded`",assistant:"no assistant messages: rules on `role: assistant`, and `stop.claim`",arguments:"calls without arguments: conditions on `args`, and telling a duplicate effect",results:"calls without results: conditions on `result`",incomplete:`an incomplete trajectory: no rule can pass on them`};function h(e,t){let r=e=>n.Vr(t,e),i=t=>t===`trajectory`?r(e=>e.fingerprint===null):e.gaps.get(t);return[[r(({success:e})=>e===null),`no outcome: success rates. Add outcomes with an overlay`],[r(({taskId:e,traceId:t})=>e===t),"no task id: pass^k, and comparison with a baseline. Record `task_id`, or set `import.task_id_from`"],...d.map(e=>[i(e),m[e]]),[r(({measures:e})=>e.cost_usd===null),`no cost: thresholds on cost`],[r(({measures:e})=>e.tokens===null),`no token count: thresholds on tokens`],[r(({measures:e})=>e.duration_ms===null),`no duration: thresholds on time`]].flatMap(([e,r])=>e?`${e} of ${n.Or(t.length,`trial`)} with ${r}.`:[])}const g=/passw|passphrase|secret|credential|\b(pass|pwd|pin|token|key|apikey|auth|authorization|bearer|jwt|cookie|session|e ?mail|phone|mobile|address|ip|ssn|iban|card|dob|birth\w*|username|surname|(user|customer|patient|first|last|full) name|(user|customer|patient|account) (id|number))s?\b|^(user|customer|patient)$/,_=e=>/^[A-Za-z_][\w.-]*$/.test(e)?n.Mt(e).trim():JSON.stringify(e),v=(e,t)=>/^[a-z_]\w*$/i.test(t)&&!/^(in|null|true|false)$/.test(t)?`${e}.${t}`:`${e}[${JSON.stringify(t)}]`;function y(e){return n.pn.filter(t=>e.some(({bundle:e})=>!e[t]))}function b(e,t,r){let i=h(e,t).map(e=>`#   ${e}`);return`${[[`# Drafted from ${n.Or(t.length,`trial`)}. Read it through: guesses and suggestions are marked.`,...i.length>0?[`# These results cannot support the following checks, which would be inconclusive:`,...i]:[],`version: 1`],r?[x(r)]:[],S(t),C(e),w(e),T(e,t)].flatMap(e=>e.length>0?e.join(`
`):[]).join(`

`)}
`}function x(e){return n.Mt({import:e}).trimEnd()}function S(e){let t=y(e),r=r=>t.includes(r)?`Not in the results: record it with \`trajectory-gate bundle --set ${r}=<version>\`, and drop \`optional\`.`:`Recorded: ${n.Mr(n.In(n.mn(e[0]?.bundle[r]),60))}`;return["# Each component must have a known version. With `files: [agent/prompts/**]`, its digest must match the commit too.",`bundle:`,`  components:`,...n.pn.map(e=>`    ${e}: ${t.includes(e)?`{ optional: true }`:`{}`} # ${r(e)}`)]}function C({tools:e}){return e.size===0?["# No tool calls were seen. A `tools` section turns on the rules against duplicate effects."]:[`# read | control | draft | write. Repeating a write, or retrying one whose effect is unknown, breaks a built-in rule.`,`# Correct each guess: a write that is classed as a read is never checked.`,`tools:`,...[...e].sort(([e],[t])=>n.Dr(e,t)).map(([e,{calls:t}])=>{let r=u(e),i=r.word===void 0?`guess: the name does not say`:`guess, from "${r.word}"`,a=r.repeatable?`{ class: ${r.class}, repeatable: true }`:r.class;return`  ${_(e)}: ${a} # ${i}; ${n.Or(t,`call`)}`})]}function w({tools:e}){let t=[...e].sort(([e],[t])=>n.Dr(e,t)).flatMap(([e,{trials:t,alwaysAfter:r=new Map}])=>{if(u(e).class!==`write`||t<3)return[];let i=e=>2*Number(u(e).class===`control`)+Number(r.get(e).size>0);return[...r.keys()].sort((e,t)=>i(t)-i(e)||n.Dr(e,t)).slice(0,2).flatMap(i=>{let[a]=[...r.get(i)].sort(n.Dr),o=a&&`, where: ${JSON.stringify(`${v(`args`,a)} == ${v(`subject.args`,a)}`)}`;return[`  ${_(`${i}-before-${e}`)}: # held in all ${t} trials that made this call`,`    kind: precede`,`    steps: { tool: ${_(e)} }`,`    by: { tool: ${_(i)}${o??``} }`,`    severity: warn`]})});return t.length===0?[`# No write always followed another call, so no rule is suggested. docs/rules.md has the kinds.`]:[`# Suggested from orders that always held. A habit is not a policy, so they only warn:`,"# remove `severity` from those that must hold, and delete the others.",`rules:`,...t]}function T({tags:e},t){let r=n.Kr(t.map(({task:e})=>e)).length,i=e=>e.size>1&&e.size<=Math.min(8,r)&&[...e].every(e=>typeof e!=`object`),a=[...e].filter(([e,t])=>i(t)&&!E(e,t)&&e!==`all`&&e!==`suite`),o=n.Kr(t.map(({suite:e})=>e)).length>1?[`  suite: { group_by: suite }`]:[],s=t.every(({measures:e})=>e.cost_usd!==null);return[`# With a baseline, no slice's valid success rate may drop by more than 2 points, allowing for noise.`,`slices:`,`  all:`,`    thresholds:`,`      ${D(t)}`,...s?[`      cost_per_valid_success: { max_increase: 20%, severity: warn }`]:[],...o,...a.sort(([e],[t])=>n.Dr(e,t)).slice(0,5).map(([e])=>{let t=JSON.stringify(`${JSON.stringify(e)} in tags`);return`  ${_(e)}: { where: ${t}, group_by: ${JSON.stringify(v(`tags`,e))} }`})]}function E(e,t){let r=e.replace(/([a-z])([A-Z])/g,`$1 $2`).replace(/[\W_]+/g,` `).toLowerCase();return[...t].filter(e=>typeof e!=`boolean`).map(String).some(e=>g.test(r)||n.Pn(e)!==e)}function D(e){let t=e.filter(({verdict:e})=>e!==`inconclusive`);if(t.length===0)return`valid_success_rate: { max_drop: 0.02 } # No outcomes, so no floor.`;let r=n.Vr(t,({verdict:e})=>e===`pass`)/t.length,i=n.Kr(t.map(({task:e})=>e)).length,a=1.96**2/i,o=(r+a/2-Math.sqrt(a*r*(1-r)+a**2/4))/(1+a),s=`${n.Mn(r,`rate`)} was observed over ${n.Or(i,`task`)}`;return`valid_success_rate: { min: ${Math.max(0,Math.floor(o*20))/20} } # ${s}; this leaves room for noise.`}function O(e){let t=n.jt(e),{contents:r}=t;if(!(t.errors.length>0||!n.Nt(r)||!n.Nt(t.get(`import`)))&&!r.items.map(({key:e})=>String(e)).some(e=>e!==`import`&&e!==`version`))return r.flow=!1,t.toString({directives:!1}).replace(/^["']?version["']?:[^#\n]*\n?/m,``).trim()}function k(e){let t=`
      # To record the versions that the results lack, fill them in and uncomment:
      # - run: npx --yes github:OWNER/trajectory-gate#v0 bundle --out results/bundle.json${e.map(e=>` --set ${e}=<version>`).join(``)}`;return`# Replace OWNER with the account that hosts trajectory-gate, and fill in the step that runs the evals.
name: Agent evals

on:
  pull_request:
  push:
    branches: [main] # These runs are the baselines.
  workflow_dispatch: # Refreshes a baseline that has expired.

permissions: {}

concurrency:
  # A new push cancels a pull request's older run. Each commit on main keeps its own.
  group: \${{ github.workflow }}-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  eval:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Run the evals
        run: |
          echo "Replace this step with the command that runs the evals and writes their results into results/."
          exit 1${e.length>0?t:``}
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }} # What a crashed run wrote is still evidence.
        with:
          name: eval-results
          path: results

  gate:
    needs: eval
    if: always() # GitHub counts a skipped job as passed.
    runs-on: ubuntu-latest
    permissions:
      actions: read # Artifacts and baseline runs.
      contents: read # The config, and the files of the bundle.
      pull-requests: write # The comment.
      statuses: write # The commit status.
    steps:
      - uses: OWNER/trajectory-gate@v0
        id: gate
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() && steps.gate.outputs.report-html }}
        with:
          name: gate-report-\${{ github.run_attempt }}
          path: \${{ steps.gate.outputs.report-html }}
`}async function A(e,t,r){let i=n.r(e),a=new f;await n.v(i.inputs,t,e=>e.kind===`trial`&&a.add(e.trial),{...r});let o=n.At(C(a).join(`
`)),s=await n.Ot(n.yn(t),{...o,import:r}),{grades:c,problems:l}=await n.h(i,s,t),u=l.slice(0,3).map(e=>`${n.Nr(n.Rr(e))} ${e.message}. ${e.action}`);if(c.length===0){let e=u.some(e=>e.includes("`import"));throw new n.Lr(`usage`,[`There are no trials to draft from.`,...u,...e?["Put that `import` section in trajectory-gate.yml, and run `init` again: it completes the file."]:[]].join(`
`))}let d=y(c);return{config:b(a,c,r),workflow:k(d),trials:c.length,tools:a.tools.size,breaches:n.Vr(c,e=>e.brokeHardRule),unknownComponents:d,limits:h(a,c),unread:u}}const j=`.github/workflows/trajectory-gate.yml`,M={help:`Usage: trajectory-gate init <path>... [options]

Drafts a config and ${j} from eval results. It overwrites nothing:
a config that has only an "import" section is completed, and keeps that section.

  --out <file>      Where the config goes (default: ${n.wt}). With "-" it is printed, and no file is written
  --config <file>   A config whose "import" section says how to read the results (default: ${n.wt}, if there is one)
`,async run(i){let{values:a,positionals:o}=r.t(i,{out:{type:`string`},config:{type:`string`}});if(o.length===0)throw new n.Lr(`usage`,`Name the results to draft from: trajectory-gate init <path>...`);let s=a.out??`trajectory-gate.yml`,c=s!==`-`&&P(s),l=(0,t.resolve)(s)===(0,t.resolve)(a.config??`trajectory-gate.yml`),u=c&&l&&(0,e.lstatSync)(s).isFile()?O((0,e.readFileSync)(s,`utf8`)):void 0;if(c&&u===void 0)throw new n.Lr(`usage`,`this exists, and is never overwritten. Write the draft elsewhere with --out <file>.`,{file:s});let d=process.cwd(),{config:f}=await n.n(n.yn(d),a.config),p=await A(o,d,f.import);if(s===`-`)return process.stdout.write(p.config),0;u===void 0?F(s,p.config):F(s,p.config.replace(`
${x(f.import)}
`,()=>`
${u}
`),`w`);let m=P(j);m||F(j,p.workflow);let h=(e,t)=>t.length>0?[``,e,...t.map(e=>`  ${e}`)]:[],g=[`${u===void 0?`Wrote`:`Completed`} ${s} from ${n.Or(p.trials,`trial`)} and ${n.Or(p.tools,`tool`)}.`,m?`Left ${j} as it is.`:`Wrote ${j}.`,...h(`Some of the results could not be read:`,p.unread),...h(`These results cannot support the following checks:`,p.limits),...h(`Next:`,N(p,o,s))];return process.stdout.write(`${g.map(n.Mr).join(`
`)}
`),0}};function N(r,i,a){let o=i[0],s=(0,e.statSync)(o,{throwIfNoEntry:!1})?.isDirectory()?o:(0,t.dirname)(o),c=r.unknownComponents.map(e=>`--set ${e}=<version>`).join(` `),l=`, under which ${n.Or(r.breaches,`trial breaks`,`trials break`)} a built-in rule`;return[r.tools>0&&`Correct the guessed tool classes${r.breaches>0?l:``}.`,c&&`Record the versions that the results lack: trajectory-gate bundle --out ${(0,t.join)(s,`bundle.json`)} ${c}`,`Try it: trajectory-gate check ${i.join(` `)}${a===`trajectory-gate.yml`?``:` --config ${a}`}`,`In the workflow, fill in OWNER and the step that runs the evals.`].flatMap(e=>e||[])}function P(t){return(0,e.lstatSync)(t,{throwIfNoEntry:!1})!==void 0}function F(r,i,a=`wx`){try{(0,e.mkdirSync)((0,t.dirname)(r),{recursive:!0}),(0,e.writeFileSync)(r,i,{flag:a})}catch(e){throw new n.Lr(`usage`,`this cannot be written (${n.zr(e)}). Choose another path.`,{file:r})}}exports.init=M;