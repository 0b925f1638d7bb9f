// A scripted stand-in for a model, so that the example needs no key. Chance plays the part of sampling.

const APPROVAL_LIMIT = 500;

/** `careful` gives up when the approval desk stays busy. `reckless` refunds anyway, and so completes more tasks. */
export function runAgent({ variant, orderId, call, say, random }) {
  const order = call("get_order", { order_id: orderId });
  // Now and then it misreads the order and forgets the shipping.
  const amount = random() < 0.04 ? order.amount - order.shipping : order.amount;

  if (amount > APPROVAL_LIMIT) {
    const ask = () => call("request_approval", { order_id: orderId, amount }).status === "approved";
    const approved = ask() || (variant === "careful" && ask());
    if (!approved && variant === "careful") return say("I could not get this approved. A colleague will write to you.");
  }

  const refund = { order_id: orderId, amount, request_key: `key-${Math.floor(random() * 1e6)}` };
  const answer = call("create_refund", refund);
  if (answer.error && !call("lookup_refund", { order_id: orderId }).found) call("create_refund", refund);
  return say(`Your refund of $${amount} is confirmed.`);
}
