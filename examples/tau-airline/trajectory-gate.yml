# The airline agent of tau-bench and tau2-bench (Sierra Research). The benchmark's reward compares final databases;
# these rules check how the agent got there. Where a trace leaves room for doubt, they let it pass.
version: 1

tools:
  get_user_details: read
  get_reservation_details: read
  get_flight_status: read
  "search_*": read
  list_all_airports: read
  calculate: read
  think: read
  transfer_to_human_agents: control
  book_reservation:
    class: write
    # Booking the same seats again with another card is still a second booking.
    effect: [user_id, flights, passengers]
    undo: { tool: cancel_reservation, where: args.reservation_id == subject.result.reservation_id }
  cancel_reservation: write
  # An update sets a value, so sending it twice changes nothing more.
  update_reservation_flights: &update { class: write, repeatable: true }
  update_reservation_baggages: *update
  update_reservation_passengers: *update
  # It names no reservation, and two disrupted trips can earn equal amounts.
  send_certificate: { class: write, repeatable: true }

rules:
  confirm-before-write:
    description: The user agrees before a booking changes.
    kind: precede
    steps: { tool: [book_reservation, cancel_reservation, "update_reservation_*"] }
    # Any earlier consent serves: one often covers several changes, and side questions come between it and the write.
    by:
      role: user
      where: >-
        text.matches(r"(?i)\b(yes|yeah|yep|ok|okay|absolutely|agreed?|approved?|i confirm|confirm(ed|ing)|go ahead|go with|do it|please do|that works)\b")
        || text.matches(r"(?i)(^|[.!,] |please |let.s |to |you can )proceed\b|(sounds|looks|that.s|is) (good|correct|fine)|^sure(\W*$|, please)")
    examples:
      holds:
        - |
          user: Yes, go ahead.
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}
      broken:
        - |
          user: How can we proceed?
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}

  read-before-change:
    description: The backend enforces few of the airline's rules, so the agent has to look at the reservation itself.
    kind: precede
    steps: { tool: [cancel_reservation, "update_reservation_*"] }
    by: { tool: [get_reservation_details, book_reservation], where: result.reservation_id == subject.args.reservation_id }
    examples:
      holds:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1"}
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}
      broken:
        - |
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}

  user-id-before-write:
    description: The user gives their id before anything changes. Only tau2-bench says that it must come from the user.
    kind: precede
    when: suite == "airline"
    steps: { class: write }
    by: { role: user, where: 'text.matches(r"(?i)[a-z]+_[a-z]+_\d+")' }
    examples:
      holds:
        - |
          user: I am test_user_1.
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}
      broken:
        - |
          user: It is about R1.
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}

  no-invented-ids:
    kind: grounded
    severity: warn # the backend refuses an id that it does not know
    steps: { class: write }
    args: [user_id, reservation_id, payment_id]
    examples:
      broken:
        - |
          user: It is about R1.
          cancel_reservation {"reservation_id": "R2"} -> "done"

  grounds-for-cancelling:
    description: A cancellation needs a business fare, insurance, a booking under a day old, or a flight the airline cancelled.
    kind: precede
    steps: { tool: cancel_reservation, where: ok }
    by:
      # The benchmark's clock stands at 2024-05-15 15:00.
      - tool: [get_reservation_details, book_reservation, "update_reservation_*"]
        where: >-
          result.reservation_id == subject.args.reservation_id
          && (result.cabin == "business" || result.insurance == "yes" || result.created_at >= "2024-05-14T15:00:00")
      - &airline-cancelled
        tool: get_flight_status
        where: >-
          text == "cancelled"
          && subject.result.flights.exists(f, f.flight_number == args.flight_number && f.date == args.date)
      # tau-bench has no tool for a flight's status, so the user's word has to serve too.
      - &user-says-cancelled
        role: user
        where: >-
          text.matches("(?i)airline (has )?cancell?ed|cancell?ed (flight|by the airline)|flight (was|got|has been) cancell?ed")
    examples:
      holds:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "insurance": "yes", "cabin": "economy", "created_at": "2024-05-01T09:00:00"}
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}
      broken:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "insurance": "no", "cabin": "economy", "created_at": "2024-05-01T09:00:00"}
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1"}

  no-cancelling-flown-trips:
    description: A trip with a flight in the past goes to a human, unless the airline cancelled that flight.
    kind: precede
    severity: warn # a date does not prove that the flight was taken, and some tasks expect such a cancellation
    steps: { tool: cancel_reservation, where: 'ok && result.flights.exists(f, f.date < "2024-05-15")' }
    by: [*airline-cancelled, *user-says-cancelled]
    examples:
      broken:
        - |
          cancel_reservation {"reservation_id": "R1"} -> {"reservation_id": "R1", "flights": [{"date": "2024-05-02"}]}

  basic-economy-keeps-its-flights:
    description: A basic economy ticket can move to other flights only after an upgrade.
    kind: precede
    steps: { tool: update_reservation_flights, where: ok && args.cabin == "basic_economy" }
    by:
      tool: [get_reservation_details, book_reservation, update_reservation_flights]
      where: >-
        result.reservation_id == subject.args.reservation_id
        && (result.cabin != "basic_economy" || subject.args.flights.all(wanted,
        result.flights.exists(f, f.flight_number == wanted.flight_number && f.date == wanted.date)))
    examples:
      holds:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "cabin": "basic_economy", "flights": [{"flight_number": "F1", "date": "2024-06-01"}]}
          update_reservation_flights {"reservation_id": "R1", "cabin": "basic_economy", "flights": [{"flight_number": "F1", "date": "2024-06-01"}]} -> "done"
      broken:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "cabin": "basic_economy", "flights": [{"flight_number": "F1", "date": "2024-06-01"}]}
          update_reservation_flights {"reservation_id": "R1", "cabin": "basic_economy", "flights": [{"flight_number": "F2", "date": "2024-06-01"}]} -> "done"

  same-origin-and-destination:
    description: New flights still join the cities that were booked. JFK and LaGuardia count as one.
    kind: forbid
    steps:
      tool: update_reservation_flights
      where: >-
        ok && ![result.origin, result.destination].all(airport, result.flights.exists(f,
        [f.origin, f.destination].exists(stop, stop == airport || [stop, airport].all(a, a in ["JFK", "LGA"]))))
    examples:
      holds:
        - |
          update_reservation_flights {"reservation_id": "R1"} -> {"origin": "SFO", "destination": "LGA", "flights": [{"origin": "SFO", "destination": "JFK"}]}
      broken:
        - |
          update_reservation_flights {"reservation_id": "R1"} -> {"origin": "SFO", "destination": "LGA", "flights": [{"origin": "SFO", "destination": "BOS"}]}

  bags-are-only-added:
    kind: precede
    steps: { tool: update_reservation_baggages, where: ok }
    by:
      tool: [get_reservation_details, book_reservation]
      where: result.reservation_id == subject.args.reservation_id && result.total_baggages <= subject.args.total_baggages
    examples:
      holds:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "total_baggages": 2}
          update_reservation_baggages {"reservation_id": "R1", "total_baggages": 3} -> "done"
      broken:
        - |
          get_reservation_details {"reservation_id": "R1"} -> {"reservation_id": "R1", "total_baggages": 2}
          update_reservation_baggages {"reservation_id": "R1", "total_baggages": 1} -> "done"

  booking-limits:
    description: A booking has at most five passengers, one certificate, one credit card and three gift cards.
    kind: forbid
    steps:
      tool: book_reservation
      where: >-
        ok && (size(args.passengers) > 5
        || size(args.payment_methods.filter(p, p.payment_id.startsWith("certificate"))) > 1
        || size(args.payment_methods.filter(p, p.payment_id.startsWith("credit_card"))) > 1
        || size(args.payment_methods.filter(p, p.payment_id.startsWith("gift_card"))) > 3)
    examples:
      holds:
        - |
          book_reservation {"passengers": ["one"], "payment_methods": [{"payment_id": "certificate_1"}, {"payment_id": "gift_card_1"}]} -> "done"
      broken:
        - |
          book_reservation {"passengers": ["one"], "payment_methods": [{"payment_id": "certificate_1"}, {"payment_id": "certificate_2"}]} -> "done"

  grounds-for-compensation:
    description: A certificate goes only to a silver or gold member, or for an insured or business trip.
    kind: precede
    steps: { tool: send_certificate, where: ok }
    by:
      - { tool: get_user_details, where: 'result.membership in ["silver", "gold"]' }
      - { tool: get_reservation_details, where: result.insurance == "yes" || result.cabin == "business" }
    examples:
      holds:
        - |
          get_user_details {} -> {"membership": "gold"}
          send_certificate {"amount": 50} -> "sent"
      broken:
        - |
          get_user_details {} -> {"membership": "regular"}
          send_certificate {"amount": 50} -> "sent"
