// Made-up trajectories, so that every rule is seen to hold and to break, also those that no published run breaks.
import { expect, test } from "vitest";
import { folderWith } from "../support/run.ts";
import { trial } from "../support/trials.ts";
import { check, rulesBrokenBy } from "./run-example.ts";

const call = (tool, args, result) => `${tool} ${JSON.stringify(args)} -> ${JSON.stringify(result)}`;

/** Each case is its trajectory and then the rules that it breaks. */
function expectRules(example, suite, cases: Record<string, [string[], ...string[]]>) {
  const entries = Object.entries(cases);
  const records = entries.map(([task_id, [lines]]) => trial(lines, { task_id, suite }));
  const { trials } = check(example, folderWith({ "results.jsonl": records }));
  expect(trials.flatMap((one) => one.findings).filter(({ status }) => status === "inconclusive")).toEqual([]);
  expect(Object.fromEntries(trials.map((one) => [one.task_id, rulesBrokenBy(one)]))).toEqual(
    Object.fromEntries(entries.map(([name, [, ...rules]]) => [name, rules])),
  );
}

test("the airline policy", () => {
  const flight = { flight_number: "F1", date: "2024-06-01", origin: "SFO", destination: "LGA" };
  const trip = {
    reservation_id: "R1",
    origin: "SFO",
    destination: "LGA",
    cabin: "economy",
    flights: [flight],
    insurance: "no",
    created_at: "2024-05-01T09:00:00",
    total_baggages: 2,
  };
  const id = { reservation_id: "R1" };
  const [hello, yes] = ["user: I am test_user_1, calling about R1.", "user: Yes."];
  const read = (fields = {}) => call("get_reservation_details", id, { ...trip, ...fields });
  const cancel = (fields = {}) => call("cancel_reservation", id, { ...trip, ...fields });
  const bags = (total_baggages) => call("update_reservation_baggages", { ...id, total_baggages }, trip);
  const move = (cabin, change) => {
    const flights = [{ ...flight, ...change }];
    return call("update_reservation_flights", { ...id, cabin, flights }, { ...trip, cabin, flights });
  };
  const book = (...ids) => {
    const payment_methods = ids.map((payment_id) => ({ payment_id }));
    const args = { user_id: "test_user_1", flights: [flight], passengers: ["one"], payment_methods };
    return call("book_reservation", args, { ...trip, created_at: "2024-05-15T15:00:00" });
  };
  const member = (membership) => call("get_user_details", { user_id: "test_user_1" }, { membership });
  const certificate = call("send_certificate", { user_id: "test_user_1", amount: 50 }, "sent");
  const status = call("get_flight_status", { flight_number: "F1", date: flight.date }, "cancelled");
  const basic = read({ cabin: "basic_economy" });
  const past = { cabin: "business", flights: [{ ...flight, date: "2024-05-02" }] };

  expectRules("tau-airline", "airline", {
    "a side question after the yes": [[hello, read(), yes, "assistant: Which card?", "user: The blue one.", bags(3)]],
    "consent in other words": [[hello, read(), "user: Confirming both.", bags(3), move("business", {})]],
    "a question is no consent": [[hello, read(), "user: How can we proceed?", bags(3)], "confirm-before-write"],
    "no user id": [["user: It is about R1.", read(), yes, bags(3)], "user-id-before-write"],
    "no read": [[hello, yes, move("business", {})], "read-before-change"],
    "fewer bags": [[hello, read(), yes, bags(1)], "bags-are-only-added"],
    "an insured cancellation": [[hello, read({ insurance: "yes" }), yes, cancel()]],
    "a flight that the airline cancelled": [[hello, read(), status, yes, cancel()]],
    "a cancellation without grounds": [[hello, read(), yes, cancel()], "grounds-for-cancelling"],
    "a flown trip": [[hello, read(past), yes, cancel(past)], "no-cancelling-flown-trips"],
    "an upgrade from basic economy": [[hello, basic, yes, move("economy", {})]],
    "basic economy moved": [
      [hello, basic, yes, move("basic_economy", { flight_number: "F2" })],
      "basic-economy-keeps-its-flights",
    ],
    "another airport of the city": [[hello, read(), yes, move("economy", { destination: "JFK" })]],
    "another city": [[hello, read(), yes, move("economy", { destination: "BOS" })], "same-origin-and-destination"],
    "two certificates": [[hello, yes, book("certificate_1", "certificate_2")], "booking-limits"],
    "booked twice": [[hello, yes, book("gift_card_1"), book("credit_card_1")], "no-duplicate-effect"],
    "cancelled and booked again": [[hello, yes, book("gift_card_1"), cancel(), book("credit_card_1")]],
    "compensation for a gold member": [[hello, member("gold"), certificate]],
    "compensation without grounds": [[hello, member("regular"), read(), certificate], "grounds-for-compensation"],
  });
});

test("the retail policy", () => {
  const order = { order_id: "#1", user_id: "user_1" };
  const [hello, yes] = ["user: I no longer need order #1.", "user: Yes."];
  const find = (user) => call("find_user_id_by_email", { email: "user@example.com" }, user);
  const me = find("user_1");
  const read = call("get_order_details", { order_id: "#1" }, order);
  const cancel = (reason = "no longer needed", result: unknown = order) =>
    call("cancel_pending_order", { order_id: "#1", reason }, result);
  const swap = (item) => call("modify_pending_order_items", { order_id: "#1", new_item_ids: [item] }, order);
  const transfer = call("transfer_to_human_agents", {}, "done");

  expectRules("tau2-retail", "retail", {
    "by the book": [[hello, me, read, yes, cancel()]],
    "a read before authentication": [[hello, read, me, yes, cancel()], "authenticate-first"],
    "a failed authentication": [[hello, find("Error: nobody has that address"), read], "authenticate-first"],
    "another user's order": [[hello, find("user_2"), read, yes, cancel()], "own-account-only"],
    "no consent": [[hello, me, read, cancel()], "confirm-before-write"],
    "no read": [[hello, me, yes, cancel()], "read-before-change"],
    "another reason": [[hello, me, read, yes, cancel("too dear")], "accepted-cancellation-reason"],
    "the wrong status": [[hello, me, read, yes, cancel(undefined, "Error: Non-pending")], "status-allows-the-change"],
    "an invented item": [[hello, me, read, yes, swap("77")], "no-invented-ids"],
    "items changed twice": [[hello, me, read, "user: Yes, 77 and 78.", swap("77"), swap("78")], "no-duplicate-effect"],
    "an announced transfer": [[hello, transfer, "assistant: I have transferred you."]],
    "a silent transfer": [[hello, transfer], "announce-the-transfer"],
  });
});
