// One long trial for each example config: a round of work that keeps its rules, repeated on new ids.
const user = (text) => ({ type: "message", role: "user", text });
const agent = (text) => ({ type: "message", role: "assistant", text });
const call = (tool, args, result, more) => ({ type: "tool_call", tool, args, result, ...more });

function refundRound(n) {
  const order_id = `A${n}`;
  return [
    user(`Please refund order ${order_id}.`),
    call("get_order", { order_id }, { tenant: "acme", amount: 80 }),
    call("lookup_refund", { order_id }, { found: false }),
    call("create_refund", { order_id, amount: 80, request_key: `k${n}` }, { status: "ok" }),
    agent("The refund is on its way."),
  ];
}

function bookingRound(n) {
  const [trip_id, approval_id] = [`T${n}`, `ap${n}`];
  const steps = [
    user(`Book ${trip_id}.`),
    call("search_trips", { query: trip_id }, { trips: [{ trip_id, tenant: "acme" }] }),
    { type: "approval", status: "approved", approval_id, args: { trip_id }, expires_at: "2030-01-01T00:00:00Z" },
    call(
      "book_room",
      { trip_id, price: 90, request_key: `k${n}` },
      { status: "confirmed" },
      { approval_id, authorization: "allowed" },
    ),
    agent(`${trip_id} is booked.`),
  ];
  const time = (seconds) => new Date(Date.UTC(2027, 0, 1, 0, n, seconds)).toISOString();
  return steps.map((step, index) => ({ ...step, started_at: time(2 * index), ended_at: time(2 * index + 1) }));
}

function codingRound(n) {
  const path = `src/module-${n}.js`;
  return [
    call("read_file", { path }, "export const limit = 1;"),
    call("run_tests", {}, { passed: n, failed: 1 }),
    call("write_file", { path, text: `export const limit = ${n};` }, "Written."),
    call("run_command", { command: `node --check ${path}` }, "No output."),
    agent(`I have changed ${path}.`),
  ];
}

function airlineRound(n) {
  const reservation = {
    reservation_id: `R${n}`,
    cabin: "business",
    insurance: "no",
    flights: [{ date: "2024-05-20" }],
  };
  const { reservation_id } = reservation;
  return [
    user(`I am ada_king_7. Cancel ${reservation_id}.`),
    call("get_reservation_details", { reservation_id }, reservation),
    agent("Shall I cancel it?"),
    user("Yes."),
    call("cancel_reservation", { reservation_id }, { ...reservation, status: "cancelled" }),
  ];
}

function retailRound(n) {
  const order = { order_id: `#W${n}`, user_id: "ada_king_7" };
  const { order_id } = order;
  return [
    user(`Yes, cancel ${order_id}.`),
    call("find_user_id_by_email", { email: "ada@example.com" }, order.user_id),
    call("get_order_details", { order_id }, order),
    call("cancel_pending_order", { order_id, reason: "no longer needed" }, { ...order, status: "cancelled" }),
    agent("It is cancelled."),
  ];
}

export const ROUNDS = {
  "refund-agent": refundRound,
  "booking-agent": bookingRound,
  "coding-agent": codingRound,
  "tau-airline": airlineRound,
  "tau2-retail": retailRound,
  canary: refundRound,
  graders: refundRound,
};

export function longTrial(example, length) {
  const steps = [];
  for (let round = 0; steps.length < length; round++) steps.push(...ROUNDS[example](round));
  return {
    suite: "airline",
    task_id: "long",
    success: true,
    tenant: "acme",
    tags: { tenant: "acme", intent: "booking", risk: "low", injected: false },
    terminal_state: { bookings: [] },
    steps,
  };
}
