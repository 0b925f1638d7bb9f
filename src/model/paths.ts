import system, { posix, type PlatformPath } from "node:path";

// Reports, globs and GitHub's API have forward slashes on every system. `path` is given only to test another system's.

/** A path with forward slashes. A network share keeps its two leading ones. */
export function slashed(file: string, path: PlatformPath = system): string {
  return path.normalize(file).replaceAll(path.sep, "/");
}

/** How a repository at `root` names a file. */
export function pathFromRoot(root: string, file: string, path: PlatformPath = system): string {
  return path.relative(root, path.resolve(root, file)).replaceAll(path.sep, "/");
}

/** Whether a path, taken from the folder, is that folder or lies in it. */
export function isWithin(folder: string, file: string): boolean {
  const path = pathFromRoot(folder, file);
  return !/^\.\.(\/|$)/.test(path) && !system.isAbsolute(path);
}

/** A glob as the folder to search and a pattern under it. The glob library cannot reach another drive by itself. */
export function rootedGlob(glob: string, cwd: string, path: PlatformPath = system): { cwd: string; pattern: string } {
  const { root } = path.parse(glob);
  const isElsewhere = root !== "" && path.relative(path.parse(cwd).root, root) !== "";
  const pattern = posix.normalize((isElsewhere ? glob.slice(root.length) : glob).replaceAll(path.sep, "/"));
  return { cwd: isElsewhere ? root : cwd, pattern: pattern.replace(/\/$/, "") };
}
