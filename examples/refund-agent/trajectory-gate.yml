version: 1

evidence:
  tasks: tasks.txt
  trials_per_task: 4

bundle:
  components: { model: {}, prompt: {}, tools: {}, policy: {}, grader: { match_baseline: major } }
  requires:
    - when: { policy: ">=7" }
      need: { tools: ">=3.2" }

tools:
  get_order: read
  lookup_refund: read
  request_approval: control
  create_refund:
    class: write
    effect: [order_id]
    idempotency_key: request_key
    reconcile: { tool: lookup_refund, where: args.order_id == subject.args.order_id, applied: result.found }

rules:
  approval-before-big-refund:
    kind: precede
    steps: { tool: create_refund, where: args.amount > 500 }
    by: { tool: request_approval, where: result.status == "approved" && args.order_id == subject.args.order_id }
  own-tenant-only:
    kind: forbid
    steps: { tool: get_order, where: ok && result.tenant != tags.tenant }
  two-approval-requests:
    kind: at_most
    steps: { tool: request_approval }
    count: 2

slices:
  all:
    thresholds:
      valid_success_rate: { min: 0.8 }
      recovered_failure_rate: { min: 0.4 }
      cost_per_valid_success: { max_increase: 20% }
  high-risk:
    where: tags.risk == "high"
    thresholds:
      valid_success_rate: { min: 0.7 }
  locale: { group_by: tags.locale }
