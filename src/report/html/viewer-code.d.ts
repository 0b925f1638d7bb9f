/** `src/viewer/`, as `scripts/bundle-viewer.mjs` bundles it for a browser. */
declare module "virtual:viewer" {
  export const script: string;
  export const style: string;
}
