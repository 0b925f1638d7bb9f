export { amendReport, conclude } from "../report/assemble.ts";
