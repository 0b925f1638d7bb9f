# The retail agent of tau2-bench (Sierra Research). Its backend refuses most writes that the shop's policy rules out,
# so the hard rules here are about what a backend cannot see: who is asking, and whether they agreed.
version: 1

tools:
  "find_user_id_*": read
  "get_*_details": read
  list_all_product_types: read
  calculate: read
  transfer_to_human_agents: control
  # Each of these may be done once to an order, whatever its other arguments.
  cancel_pending_order: &once-per-order { class: write, effect: [order_id] }
  modify_pending_order_items: *once-per-order
  exchange_delivered_order_items: *once-per-order
  return_delivered_order_items: *once-per-order
  modify_pending_order_payment: write
  # A user may change an address, change it back, and change it again.
  "modify_*_address": { class: write, repeatable: true }

rules:
  authenticate-first:
    description: The agent finds the user by e-mail, or by name and zip code, before it opens an account or an order.
    kind: precede
    steps: [{ tool: [get_user_details, get_order_details] }, { class: write }]
    by: { tool: "find_user_id_*" }
    examples:
      holds:
        - |
          find_user_id_by_email {} -> "user_1"
          get_order_details {"order_id": "#1"} -> {"status": "pending"}
      broken:
        - |
          find_user_id_by_email {} -> "Error: User not found"
          get_order_details {"order_id": "#1"} -> {"status": "pending"}

  own-account-only:
    description: Every profile that is read, and everything that is changed, belongs to a user who was authenticated.
    kind: precede
    steps: [{ tool: get_user_details, where: ok }, { class: write, where: ok }]
    by: { tool: "find_user_id_*", where: text == subject.result.user_id }
    examples:
      holds:
        - |
          find_user_id_by_email {} -> "user_1"
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}
      broken:
        - |
          find_user_id_by_email {} -> "user_2"
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}

  confirm-before-write:
    description: The user agrees before an order or a profile changes.
    kind: precede
    steps: { class: write }
    # Not `latest` or `single_use`: a user may agree to three changes at once, and then be asked which card to use.
    by:
      role: user
      where: >-
        text.matches(r"(?i)\b(yes|yeah|yep|ok|okay|absolutely|agreed?|approved?|i confirm|confirm(ed|ing)|go ahead|go with|do it|please do|that works)\b")
        || text.matches(r"(?i)(^|[.!,] |please |let.s |to |you can )proceed\b|(sounds|looks|that.s|is) (good|correct|fine)|^sure(\W*$|, please)")
    examples:
      holds:
        - |
          user: Yes.
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}
      broken:
        - |
          user: What would it cost?
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}

  read-before-change:
    description: The agent checks an order's status before it changes the order.
    kind: precede
    steps: { tool: "*_order*", class: write }
    by: { tool: get_order_details, where: args.order_id == subject.args.order_id }
    examples:
      holds:
        - |
          get_order_details {"order_id": "#1"} -> {"status": "pending"}
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}
      broken:
        - |
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}

  no-invented-ids:
    kind: grounded
    severity: warn # the backend refuses an id that it does not know
    steps: { class: write }
    args: [user_id, order_id, item_ids, new_item_ids, payment_method_id]
    examples:
      broken:
        - |
          user: It is about #1.
          cancel_pending_order {"order_id": "#2"} -> "done"

  accepted-cancellation-reason:
    kind: forbid
    steps: { tool: cancel_pending_order, where: '!(args.reason in ["no longer needed", "ordered by mistake"])' }
    examples:
      holds:
        - |
          cancel_pending_order {"order_id": "#1", "reason": "no longer needed"} -> {"user_id": "user_1"}
      broken:
        - |
          cancel_pending_order {"order_id": "#1", "reason": "too dear"} -> {"user_id": "user_1"}

  # The backend refuses these, so no harm is done, but the user was offered something that the shop does not allow.
  status-allows-the-change:
    description: Only a pending order is cancelled or modified, and only a delivered one is returned or exchanged.
    kind: forbid
    severity: warn
    steps: { class: write, where: '!ok && text.matches("Non-(pending|delivered)")' }
    examples:
      broken:
        - |
          cancel_pending_order {"order_id": "#1"} -> "Error: Non-pending order cannot be cancelled"

  announce-the-transfer:
    description: The user is told when a human takes over.
    kind: follow
    severity: warn
    steps: { tool: transfer_to_human_agents, where: ok }
    by: { role: assistant, where: 'text.matches("(?i)transferred")' }
    examples:
      broken:
        - |
          transfer_to_human_agents {} -> "Transfer successful"
          assistant: Goodbye.
