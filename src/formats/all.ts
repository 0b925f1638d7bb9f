export { bundleFile } from "./bundle-file.ts";
export { inspect } from "./inspect.ts";
export { native } from "./native.ts";
export { otel } from "./otel.ts";
export { tau1 } from "./tau1.ts";
export { tau2 } from "./tau2.ts";
