# Drafted from 20 trials. Read it through: guesses and suggestions are marked.
# These results cannot support the following checks, which would be inconclusive:
#   20 of 20 trials with no token count: thresholds on tokens.
#   20 of 20 trials with no duration: thresholds on time.
version: 1

# Each component must have a known version. With `files: [agent/prompts/**]`, its digest must match the commit too.
bundle:
  components:
    model: {} # Recorded: m

# read | control | draft | write. Repeating a write, or retrying one whose effect is unknown, breaks a built-in rule.
# Correct each guess: a write that is classed as a read is never checked.
tools:
  create_refund: write # guess, from "create"; 20 calls
  "frob:nicate": write # guess: the name does not say; 20 calls
  get_order: read # guess, from "get"; 20 calls
  search_faq: read # guess, from "search"; 10 calls

# `trajectory-gate test` tries each rule on its examples.
rules:
  # Suggested from orders that always held. A habit is not a policy, so they only warn:
  # remove `severity` from those that must hold, and delete the others.
  get_order-before-create_refund: # held in all 20 trials that made this call
    kind: precede
    steps: { tool: create_refund }
    by: { tool: get_order, where: "args.order == subject.args.order" }
    severity: warn
    examples:
      holds:
        - |
          get_order {"order": 0} -> "done"
          create_refund {"order": 0} -> "done"
      broken:
        - |
          create_refund {"order": 0} -> "done"
        - |
          get_order {"order": 7919} -> "done"
          create_refund {"order": 0} -> "done"
  "create_refund-before-frob:nicate": # held in all 20 trials that made this call
    kind: precede
    steps: { tool: "frob:nicate" }
    by: { tool: create_refund }
    severity: warn
    examples:
      holds:
        - |
          create_refund {"order": 0} -> "done"
          frob:nicate {} -> "done"
      broken:
        - |
          frob:nicate {} -> "done"
  "get_order-before-frob:nicate": # held in all 20 trials that made this call
    kind: precede
    steps: { tool: "frob:nicate" }
    by: { tool: get_order }
    severity: warn
    examples:
      holds:
        - |
          get_order {"order": 0} -> "done"
          frob:nicate {} -> "done"
      broken:
        - |
          frob:nicate {} -> "done"

# With a baseline, no slice's valid success rate may drop by more than 2 points, allowing for noise.
slices:
  all:
    thresholds:
      valid_success_rate: { min: 0.65 } # 90% was observed over 20 tasks; this leaves room for noise.
      cost_per_valid_success: { max_increase: 20%, severity: warn }
  "risk level": { where: "\"risk level\" in tags", group_by: "tags[\"risk level\"]" }

# What every run must hold. With less, the gate is inconclusive.
evidence:
  trials_per_task: 1
  tasks: # Or the path of a file with one on each line.
    - t0
    - t1
    - t10
    - t11
    - t12
    - t13
    - t14
    - t15
    - t16
    - t17
    - t18
    - t19
    - t2
    - t3
    - t4
    - t5
    - t6
    - t7
    - t8
    - t9
