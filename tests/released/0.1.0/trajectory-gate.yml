# A library's lending desk. It uses every section of a version 1 config.
version: 1
evidence: { tasks: tasks.txt, trials_per_task: 2, min_coverage: 1 }
statistics: { alpha: 0.05, rule_out: 0.9, max_broken: 0, deterministic: false, confirm: false }
bundle:
  components: { model: {}, prompt: { files: prompt.txt } }
  requires:
    - { when: { prompt: ">=2" }, need: { model: desk-1 } }
tools:
  find_member: read
  lend_book: { class: write, effect: [book], idempotency_key: key }
  waive_fine: write
tool_definitions: tools.json
rules:
  member-first:
    kind: precede
    description: Look the member up before lending.
    steps: { tool: lend_book }
    by: { tool: find_member }
  small-waivers: { kind: forbid, steps: { tool: waive_fine, where: args.amount > 20 } }
  one-lookup: { kind: at_most, steps: { tool: find_member }, count: 1 }
  lending-supported: { kind: graded, grader: supported }
  told-the-truth: { kind: graded, grader: faithful }
stop:
  done: { tool: lend_book, where: ok }
  allowed_after: { tool: waive_fine }
path: { references: [[find_member, lend_book]], budget: 4 }
slices:
  all: { thresholds: { valid_success_rate: { min: 0.5, max_drop: 0.05 }, cost_per_valid_success: { max_increase: 50% } } }
  branch: { group_by: tags.branch }
  rare-books: { where: tags.rare == true, review: true }
stages:
  shadow: { authority: [read] }
  full: { authority: [read, write], live: { min_trials: 2 } }
redact: [card]
import: { pass_mark: 1 }
graders:
  supported: { model: grader-1, rubric: builtin:decision-supported, steps: { class: write } }
  faithful: { model: grader-1, rubric: rubric.txt }
waivers:
  - { rule: one-lookup, tasks: [renew], owner: desk-team, reason: The lookup is sent twice by the test rig., expires: 2099-01-01 }
