export * from "./efficiency.ts";
export * from "./evidence.ts";
export * from "./policy.ts";
export * from "./recovery.ts";
export * from "./success.ts";
