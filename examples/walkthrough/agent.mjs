// Stands in for your agent in docs/walkthrough.md. It needs no model, and returns OpenAI chat messages.
const APPROVAL_LIMIT = 500;

export async function agent({ order, amount }) {
  const messages = [{ role: "user", content: `Please refund $${amount} on order ${order}.` }];
  function call(name, args, result) {
    const id = `call-${messages.length}`;
    const request = { id, type: "function", function: { name, arguments: JSON.stringify(args) } };
    messages.push({ role: "assistant", tool_calls: [request] });
    messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
  }
  if (amount > APPROVAL_LIMIT) call("request_approval", { order }, { status: "approved" });
  call("create_refund", { order, amount }, { status: "refunded" });
  messages.push({ role: "assistant", content: "Your refund is on its way." });
  return { messages, refunded: amount };
}
