const e=require("./engine-DL4y_h3l.js"),t={pass:`\u2705`,warn:`\u26A0\uFE0F`,fail:`\u274C`,inconclusive:`\u2754`,skipped:`\u2796`},n=[{checks:30,items:10,examples:1,slices:100,reference:!0},{checks:20,items:5,examples:1,slices:30,reference:!1},{checks:8,items:3,examples:1,slices:10,reference:!1},{checks:3,items:0,examples:0,slices:0,reference:!1}],r=e.p(`This report was shortened to fit. The JSON report has all of it.`);function i(t,i,o){let s=``;for(let[e,t]of n.entries())if(s=a([...i(t),...e>0?[r]:[]],o),new TextEncoder().encode(s).length<=(o.maxBytes??1/0))return s;return a([{kind:`headline`,status:t.verdict,text:e.Fr(t.headline,200)},r],o)}function a([t,...n],{title:r,runUrl:i,advisory:a,news:o}){let c=[...a?[e.p(`this verdict blocks nothing.`,`Advisory:`)]:[],...o?[e.p(o)]:[]],u=[r&&s(e.Nr(r)),i&&`[Workflow run](${encodeURI(i)})`].filter(Boolean).join(` \u00B7 `);return`${[...[t,...c,...n].map(l),u].filter(Boolean).join(`

`)}
`}function o(e){return e.replace(/[\\`*_[\]<>&~$#]/g,`\\$&`).replace(/@|:(?=\/\/)|(?<=www)\./gi,`$&\u200B`)}function s(t){return e.f(e.Mr(t),o,e=>e)}function c(e){return typeof e==`string`?s(e).replaceAll(`\\|`,`\\ |`).replaceAll(`|`,`\\|`):`${t[e.status]}&nbsp;${e.status}`}function l(n){switch(n.kind){case`headline`:return`### ${t[n.status]} ${s(n.text)}`;case`footer`:return s(n.text);case`paragraph`:return[n.status&&t[n.status],n.lead&&`**${n.lead}**`,s(n.text)].filter(Boolean).join(` `);case`list`:return n.items.map(e=>`- ${s(e)}`).join(`
`);case`code`:{let t=n.lines.map(e.Mr).join(`
`),r="`".repeat(Math.max(2,...(t.match(/`+/g)??[]).map(e=>e.length))+1);return`${r}text
${t}
${r}`}case`table`:{let e=e=>`| ${e.map(c).join(` | `)} |`;return[e(n.columns),`|${`---|`.repeat(n.columns.length)}`,...n.rows.map(e)].join(`
`)}case`aside`:return n.blocks.map(l).join(`

`).replace(/^/gm,`> `).replace(/ $/gm,``);case`fold`:return`<details><summary>${n.title}</summary>

${n.blocks.map(l).join(`

`)}

</details>`}}exports.renderErrorMarkdown=function(t,n={}){return a([{kind:`headline`,status:`fail`,text:`The gate could not run.`},{kind:`code`,lines:e.Fr(e.Fn(t),4e3).split(`
`)}],n)},exports.renderMarkdown=function(t,n={}){return i(t,n=>e.s(t,n),n)},exports.storyAsMarkdown=i;