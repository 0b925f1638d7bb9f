// For tau2-bench, the suite is the domain, and the simulated user's calls are left out. A crash of the harness is no
// outcome, and a cost of 0 is unknown.
import type { Format } from "../define.ts";

/** tau-bench results. They record no model, agent cost, tokens or time. */
export const tau1: Format = {
  name: "tau-bench",
  markers: ["traj"],
  recognises: { record: (record) => "traj" in record },
  selfContained: true,
  open: async () => (await import("./tau1.ts")).tau1Reader,
};

/** tau2-bench results: the suite is the domain. */
export const tau2: Format = {
  name: "tau2",
  markers: ["simulations", "agent_info"],
  recognises: { document: (keys) => keys.has("simulations") },
  open: async () => (await import("./tau2.ts")).tau2Reader,
};
