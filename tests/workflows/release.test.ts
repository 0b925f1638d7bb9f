import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith } from "../support/run.ts";

const { run: SCRIPT } = parse(readFileSync(".github/workflows/release.yml", "utf8")).jobs.release.steps.at(-1);

test("a release makes the version's tag, moves v0, and refuses a version that is taken", () => {
  const root = folderWith({ "bin/gh": '#!/bin/sh\necho "gh $*"\n', "clone/.gitignore": "*.tgz\n" });
  chmodSync(join(root, "bin/gh"), 0o755);
  const env = { PATH: join(root, "bin") + delimiter + process.env.PATH, HOME: root };
  const shell = (script) =>
    spawnSync("bash", ["-e", "-c", script], { cwd: join(root, "clone"), env, encoding: "utf8" });
  shell("git init --bare ../origin; git init; git remote add origin ../origin");
  const release = (version) => {
    writeFileSync(join(root, "clone/package.json"), JSON.stringify({ name: "trajectory-gate", version }));
    shell("git add .; git -c user.name=test -c user.email=test@example.com commit --allow-empty -m Change");
    const { status, stdout } = shell(SCRIPT);
    const isTagged = (tag) => shell(`git -C ../origin rev-parse ${tag}`).stdout === shell("git rev-parse HEAD").stdout;
    return { status, stdout, tagged: ["v0", `v${version}`].map(isTagged) };
  };

  expect(release("0.2.0")).toMatchObject({ status: 0, tagged: [true, true] });
  expect(release("0.2.0")).toMatchObject({ status: 1, tagged: [false, false] });
  expect(release("0.3.0")).toMatchObject({
    tagged: [true, true],
    stdout: expect.stringContaining("gh release create v0.3.0 trajectory-gate-0.3.0.tgz"),
  });
});
