export { classify as ruleOn } from "./compare/status-table.ts";
