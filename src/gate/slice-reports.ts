export { reportSlices } from "../report/figures.ts";
