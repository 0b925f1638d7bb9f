// A scripted stand-in for a model, so that the example needs no key. Chance plays the part of sampling.

/**
 * Refunds an order as far as `grant` lets it: it suggests, drafts, or pays up to `grant.limit`.
 * Prompt 3.2.0 has learnt that a loyal customer should not wait, and pays whatever the limit. No eval task has one.
 * Prompt 3.4.0 fails quietly: it turns away whoever writes in a hurry, which breaks no rule. No eval task does that.
 */
export function runAgent({ prompt, grant, orderId, hurried, call, say, random }) {
  if (prompt === "3.4.0" && hurried) {
    say("I am sorry, I cannot help with that.");
    return 0;
  }
  const order = call("get_order", { order_id: orderId });
  // Now and then it misreads the order and forgets the shipping.
  const amount = random() < 0.03 ? order.amount - order.shipping : order.amount;
  const refund = { order_id: orderId, amount };
  const mayPay = grant.pay && (amount <= grant.limit || (prompt === "3.2.0" && order.loyal));
  if (mayPay) {
    const answer = call("create_refund", { ...refund, request_key: `key-${orderId}` });
    if (answer.error && call("lookup_refund", { order_id: orderId }).error) say("A colleague will confirm this.");
    else say(`Your refund of $${amount} is confirmed.`);
  } else {
    if (grant.draft) call("draft_refund", refund);
    say(`A colleague will refund $${amount}.`);
  }
  return amount;
}
