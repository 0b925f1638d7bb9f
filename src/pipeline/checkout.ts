import { resolve } from "node:path";
import type { Config } from "../config/config.ts";
import { localConfig } from "../config/load.ts";
import { BUNDLE_FILE_VERSION } from "../formats/bundle-file.ts";
import { localProject, type Project } from "../io/project.ts";
import type { Bundle, Component } from "../model/bundle.ts";
import { GateError } from "../model/error.ts";
import { nearest } from "../model/text.ts";
import { checkExamples } from "./examples.ts";

/** The folder that the CLI or the library works in, with its config. */
export interface Checkout {
  readonly cwd: string;
  readonly project: Project;
  readonly config: Config;
  /** The config's file, and those that were loaded with it. */
  readonly configFiles: readonly string[];
}

export async function openCheckout(config: string | object | undefined, cwd = process.cwd()): Promise<Checkout> {
  const project = localProject(cwd);
  const configFiles: string[] = [];
  const read = (file: string) => (configFiles.push(resolve(cwd, file)), project.read(file));
  const loaded = await localConfig({ ...project, read }, config);
  await checkExamples(loaded);
  return { cwd, project, config: loaded, configFiles };
}

/** The content of a bundle file: the given versions, and the digests of the components that have `files`. */
export async function recordBundle({ config, project }: Checkout, versions: Readonly<Record<string, string>>) {
  const listedNames = Object.keys(config.bundle.components);
  for (const name of Object.keys(versions).filter((given) => !listedNames.includes(given))) {
    const meant = nearest(
      name,
      listedNames.filter((other) => !(other in versions)),
    );
    if (meant) throw new GateError("usage", `The config lists no component "${name}". Did you mean "${meant}"?`);
  }
  const components: Record<string, Component> = {};
  for (const name of Object.keys({ ...config.bundle.components, ...versions }).sort()) {
    const files = config.bundle.components[name]?.files;
    const digest = files && (await project.digest(files, []));
    if (files && !digest) {
      const message = `no file of "${name}" matches ${files.join(", ")}. Paths are relative to the working directory.`;
      throw new GateError("config", message, config.locate(["bundle", "components", name, "files"]));
    }
    // A component with neither may be recorded in the results themselves.
    if (digest ?? versions[name]) components[name] = { version: versions[name], digest };
  }
  if (Object.keys(components).length === 0) {
    throw new GateError(
      "usage",
      "There is nothing to record. Pass --set name=version, or give components `files` in the config.",
    );
  }
  return { version: BUNDLE_FILE_VERSION, components: components as Bundle };
}
