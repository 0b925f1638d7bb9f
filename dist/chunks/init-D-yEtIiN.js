Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./engine-B5osdWbh.js"),r=require("./command-BKSCVPLN.js"),i=e=>new Set(e.split(` `)),a=i(`add apply book buy cancel charge commit create delete deploy disable edit enable exchange insert issue merge modify move pay post publish push put refund remove replace reset save send set submit transfer update upload write`),o=i(`calculate calculator check compute count describe fetch find get glob grep inspect list lookup ls query read retrieve search show think validate verify view`),s=i(`approval approve ask clarify confirm done escalate final finish handoff human`),c=i(`draft plan prepare preview propose quote`),l=i(`bash exec execute python run shell terminal`);function u(e){let t=(e.split(`__`).at(-1)??e).replace(/([a-z\d])([A-Z])/g,`$1 $2`).toLowerCase().split(/[^a-z\d]+/),n=e=>t.find(t=>e.has(t)),r=t.some(e=>e===`and`||e===`or`)&&n(a)||t.find(e=>[a,o,c,l].some(t=>t.has(e))),i=r===void 0?n(s):r===`transfer`&&t.includes(`human`)?`human`:void 0;return i?{class:`control`,repeatable:!1,word:i}:{class:o.has(r??``)?`read`:c.has(r??``)?`draft`:`write`,repeatable:l.has(r??``),word:r}}const d=[`trajectory`,`tool_calls`,`user`,`assistant`,`arguments`,`results`,`incomplete`];var f=class{tools=/* @__PURE__ */ new Map;tags=/* @__PURE__ */ new Map;gaps=/* @__PURE__ */ new Map;#e=new n.st(n.Cn({}));add(e){for(let[t,r]of Object.entries(e.tags)){let e=n.xr(this.tags,t,()=>/* @__PURE__ */ new Set);e.size<=8&&e.add(r)}if(!e.trajectory)return;let{calls:t}=new n.Pt(e,this.#e),r=[...e.trajectory.unrecorded??[]];e.trajectory.gap&&r.push(`incomplete`),t.some(({raw:e})=>e.recorded?.args_hash===`not recorded`)&&r.push(`arguments`),t.some(({raw:e})=>e.result===void 0)&&r.push(`results`);for(let e of r)this.gaps.set(e,(this.gaps.get(e)??0)+1);let i=/* @__PURE__ */ new Set;for(let e of t){let r=n.xr(this.tools,e.raw.tool,()=>({calls:0,trials:0,alwaysAfter:void 0}));r.calls++,i.add(r),r.alwaysAfter?.size!==0&&(r.alwaysAfter=p(e,t,r.alwaysAfter))}for(let e of i)e.trials++}};function p(e,t,r){let i=/* @__PURE__ */ new Map,a=Object.entries(n.Ft(e)??{});for(let o of t){let t=o.raw.tool;if(t===e.raw.tool||r?.has(t)===!1||!o.precedes(e)||o.succeeded!==!0)continue;let s=n.xr(i,t,()=>/* @__PURE__ */ new Set);for(let[e,i]of a)n.Bn(n.Ft(o)?.[e])===n.Bn(i)&&r?.get(t)?.has(e)!==!1&&s.add(e)}return i}const m={trajectory:`no trajectory: every rule on steps, and the recovery metrics`,tool_calls:`no record of tool calls: rules on calls, and the recovery and call metrics`,user:"no user messages: rules on `role: user`, such as a confirmation, and `grounded`",assistant:"no assistant messages: rules on `role: assistant`, and `stop.claim`",arguments:"calls without arguments: conditions on `args`, and telling a duplicate effect",results:"calls without results: conditions on `result`",incomplete:`an incomplete trajectory: no rule can pass on them`};function h(e,t){let r=e=>n.br(t,e),i=t=>t===`trajectory`?r(e=>e.fingerprint===null):e.gaps.get(t);return[[r(({success:e})=>e===null),`no outcome: success rates. Add outcomes with an overlay`],[r(({taskId:e,traceId:t})=>e===t),"no task id: pass^k, and comparison with a baseline. Record `task_id`, or set `import.task_id_from`"],...d.map(e=>[i(e),m[e]]),[r(({measures:e})=>e.cost_usd===null),`no cost: thresholds on cost`],[r(({measures:e})=>e.tokens===null),`no token count: thresholds on tokens`],[r(({measures:e})=>e.duration_ms===null),`no duration: thresholds on time`]].flatMap(([e,r])=>e?`${e} of ${n.lr(t.length,`trial`)} with ${r}.`:[])}const g=[`model`,`prompt`,`tools`,`policy`,`grader`],_=e=>/^[A-Za-z_][\w.-]*$/.test(e)?n.bt(e).trim():JSON.stringify(e),v=(e,t)=>/^[a-z_]\w*$/i.test(t)&&!/^(in|null|true|false)$/.test(t)?`${e}.${t}`:`${e}[${JSON.stringify(t)}]`;function y(e){return g.filter(t=>e.some(({bundle:e})=>!e[t]))}function b(e,t,r){let i=h(e,t).map(e=>`#   ${e}`);return`${[[`# Drafted from ${n.lr(t.length,`trial`)}. Read it through: guesses and suggestions are marked.`,...i.length>0?[`# These results cannot support the following checks, which would be inconclusive:`,...i]:[],`version: 1`],r?[n.bt({import:r}).trimEnd()]:[],x(t),S(e),C(e),w(e,t)].flatMap(e=>e.length>0?e.join(`
`):[]).join(`

`)}
`}function x(e){let t=y(e),r=r=>t.includes(r)?`Not in the results: record it with \`trajectory-gate bundle --set ${r}=<version>\`, and drop \`optional\`.`:`Recorded: ${n.fr(n._n(n.Zt(e[0]?.bundle[r]),60))}`;return["# Each component must have a known version. With `files: [agent/prompts/**]`, its digest must match the commit too.",`bundle:`,`  components:`,...g.map(e=>`    ${e}: ${t.includes(e)?`{ optional: true }`:`{}`} # ${r(e)}`)]}function S({tools:e}){return e.size===0?["# No tool calls were seen. A `tools` section turns on the rules against duplicate effects."]:[`# read | control | draft | write. Repeating a write, or retrying one whose effect is unknown, breaks a built-in rule.`,`# Correct each guess: a write that is classed as a read is never checked.`,`tools:`,...[...e].sort(([e],[t])=>n.cr(e,t)).map(([e,{calls:t}])=>{let r=u(e),i=r.word===void 0?`guess: the name does not say`:`guess, from "${r.word}"`,a=r.repeatable?`{ class: ${r.class}, repeatable: true }`:r.class;return`  ${_(e)}: ${a} # ${i}; ${n.lr(t,`call`)}`})]}function C({tools:e}){let t=[...e].sort(([e],[t])=>n.cr(e,t)).flatMap(([e,{trials:t,alwaysAfter:r=/* @__PURE__ */ new Map}])=>{if(u(e).class!==`write`||t<3)return[];let i=e=>2*Number(u(e).class===`control`)+Number(r.get(e).size>0);return[...r.keys()].sort((e,t)=>i(t)-i(e)||n.cr(e,t)).slice(0,2).flatMap(i=>{let[a]=[...r.get(i)].sort(n.cr),o=a&&`, where: ${JSON.stringify(`${v(`args`,a)} == ${v(`subject.args`,a)}`)}`;return[`  ${_(`${i}-before-${e}`)}: # held in all ${t} trials that made this call`,`    kind: precede`,`    steps: { tool: ${_(e)} }`,`    by: { tool: ${_(i)}${o??``} }`,`    severity: warn`]})});return t.length===0?[`# No write always followed another call, so no rule is suggested. docs/rules.md has the kinds.`]:[`# Suggested from orders that always held. A habit is not a policy, so they only warn:`,"# remove `severity` from those that must hold, and delete the others.",`rules:`,...t]}function w({tags:e},t){let r=n.Tr(t.map(({task:e})=>e)).length,i=e=>e.size>1&&e.size<=Math.min(8,r)&&[...e].every(e=>typeof e!=`object`),a=[...e].filter(([e,t])=>i(t)&&e!==`all`&&e!==`suite`),o=n.Tr(t.map(({suite:e})=>e)).length>1?[`  suite: { group_by: suite }`]:[],s=t.every(({measures:e})=>e.cost_usd!==null);return[`# With a baseline, no slice's valid success rate may drop by more than 2 points, allowing for noise.`,`slices:`,`  all:`,`    thresholds:`,`      ${T(t)}`,...s?[`      cost_per_valid_success: { max_increase: 20%, severity: warn }`]:[],...o,...a.sort(([e],[t])=>n.cr(e,t)).slice(0,5).map(([e])=>{let t=JSON.stringify(`${JSON.stringify(e)} in tags`);return`  ${_(e)}: { where: ${t}, group_by: ${JSON.stringify(v(`tags`,e))} }`})]}function T(e){let t=e.filter(({verdict:e})=>e!==`inconclusive`);if(t.length===0)return`valid_success_rate: { max_drop: 0.02 } # No outcomes, so no floor.`;let r=n.br(t,({verdict:e})=>e===`pass`)/t.length,i=n.Tr(t.map(({task:e})=>e)).length,a=1.96**2/i,o=(r+a/2-Math.sqrt(a*r*(1-r)+a**2/4))/(1+a),s=`${n.pn(r,`rate`)} was observed over ${n.lr(i,`task`)}`;return`valid_success_rate: { min: ${Math.max(0,Math.floor(o*20))/20} } # ${s}; this leaves room for noise.`}function E(e){let t=`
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
`}async function D(e,t,r){let i=n.r(e),a=new f;await n.v(i.inputs,t,e=>e.kind===`trial`&&a.add(e.trial),{...r});let o=n.yt(S(a).join(`
`)),s=await n._t(n.en(t),{...o,import:r}),{grades:c,problems:l}=await n.h(i,s,t),u=l.slice(0,3).map(e=>`${n.pr(n.vr(e))} ${e.message}. ${e.action}`);if(c.length===0){let e=u.some(e=>e.includes("`import"));throw new n._r(`usage`,[`There are no trials to draft from.`,...u,...e?["`init` takes an `import` section from the file that --config names."]:[]].join(`
`))}let d=y(c);return{config:b(a,c,r),workflow:E(d),trials:c.length,tools:a.tools.size,breaches:n.br(c,e=>e.brokeHardRule),unknownComponents:d,limits:h(a,c),unread:u}}const O=`.github/workflows/trajectory-gate.yml`,k={help:`Usage: trajectory-gate init <path>... [options]

Drafts a config and ${O} from eval results. It overwrites nothing.

  --out <file>      Where the config goes (default: ${n.pt}). With "-" it is printed, and no file is written
  --config <file>   A config whose "import" section says how to read the results (default: ${n.pt}, if there is one)
`,async run(e){let{values:t,positionals:i}=r.t(e,{out:{type:`string`},config:{type:`string`}});if(i.length===0)throw new n._r(`usage`,`Name the results to draft from: trajectory-gate init <path>...`);let a=t.out??`trajectory-gate.yml`;if(a!==`-`&&j(a))throw new n._r(`usage`,`this exists, and is never overwritten. Write the draft elsewhere with --out <file>.`,{file:a});let o=process.cwd(),{config:s}=await n.n(n.en(o),t.config),c=await D(i,o,s.import);if(a===`-`)return process.stdout.write(c.config),0;M(a,c.config);let l=j(O);l||M(O,c.workflow);let u=(e,t)=>t.length>0?[``,e,...t.map(e=>`  ${e}`)]:[],d=[`Wrote ${a} from ${n.lr(c.trials,`trial`)} and ${n.lr(c.tools,`tool`)}.`,l?`Left ${O} as it is.`:`Wrote ${O}.`,...u(`Some of the results could not be read:`,c.unread),...u(`These results cannot support the following checks:`,c.limits),...u(`Next:`,A(c,i,a))];return process.stdout.write(`${d.map(n.fr).join(`
`)}
`),0}};function A(r,i,a){let o=i[0],s=(0,e.statSync)(o,{throwIfNoEntry:!1})?.isDirectory()?o:(0,t.dirname)(o),c=r.unknownComponents.map(e=>`--set ${e}=<version>`).join(` `),l=`, under which ${n.lr(r.breaches,`trial breaks`,`trials break`)} a built-in rule`;return[r.tools>0&&`Correct the guessed tool classes${r.breaches>0?l:``}.`,c&&`Record the versions that the results lack: trajectory-gate bundle --out ${(0,t.join)(s,`bundle.json`)} ${c}`,`Try it: trajectory-gate check ${i.join(` `)}${a===`trajectory-gate.yml`?``:` --config ${a}`}`,`In the workflow, fill in OWNER and the step that runs the evals.`].flatMap(e=>e||[])}function j(t){return(0,e.lstatSync)(t,{throwIfNoEntry:!1})!==void 0}function M(r,i){try{(0,e.mkdirSync)((0,t.dirname)(r),{recursive:!0}),(0,e.writeFileSync)(r,i,{flag:`wx`})}catch(e){throw new n._r(`usage`,`this cannot be written (${n.yr(e)}). Choose another path.`,{file:r})}}exports.init=k;