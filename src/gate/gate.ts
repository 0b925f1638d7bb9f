export { gateReport as gate } from "../report/assemble.ts";
export { resultOf } from "./run-view.ts";
