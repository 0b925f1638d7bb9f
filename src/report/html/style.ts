export const STYLE = `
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
`;
