import { describe } from "vitest";
import { config, test } from "./scenario.ts";

const reports = ({ repo }) => repo.artifacts.filter(({ name }) => name.startsWith("trajectory-gate-report"));

describe("the HTML report", () => {
  test("is uploaded as a page, linked, and kept no longer than the results", async ({ github, expect }) => {
    await github.land();
    const event = await github.propose({}, { violating: ["task-3"] });
    const expires_at = new Date(Date.now() + 86_400_000).toISOString();
    event.uploads[1].expires_at = expires_at;
    const step = await github.gate(event);

    const [{ id, bytes, ...artifact }] = reports(github);
    expect(artifact).toMatchObject({ name: "trajectory-gate-report-1.html", mime_type: "text/html", expires_at });
    expect(bytes.toString()).toBe(step.html);
    const url = `https://github.com/acme/agent/actions/runs/${event.run.id}/artifacts/${id}`;
    expect(step.outputs["report-url"]).toBe(url);
    for (const text of [github.comment, step.summary]) expect(text).toContain(`(${url})`);
    expect(step.log).not.toContain("secret-");
  });

  test("has a name of its own for each gate, step and attempt, and is never results", async ({ github, expect }) => {
    github.repo.push("main", config());
    const event = await github.propose();
    const gate = (inputs = {}) => github.gate(event, { inputs: { artifacts: "*", baseline: "none", ...inputs } });
    await gate({ name: "gate/a" });
    await gate({ name: "gate:a" });
    await gate({ name: "gate/a" });
    github.repo.rerun(event.run);
    const last = await gate({ name: "gate/a" });

    expect(new Set(reports(github).map(({ name }) => name)).size).toBe(4);
    expect(last.report).toMatchObject({ verdict: "pass", candidate: { ignored: [] } });
  });

  test("goes in a zip to a service that takes no pages, after a passing fault", async ({ github, expect }) => {
    await github.land();
    github.fail({ operation: "CreateArtifact", status: 400, times: 1 });
    github.fail({ operation: "blob", status: 503, times: 1 });
    const step = await github.gate(await github.propose());
    expect(reports(github)).toMatchObject([{ name: "trajectory-gate-report-1" }]);
    expect(reports(github)[0].bytes.toString("latin1")).toMatch(/^PK[^]*report\.html/);
    expect(step.log).not.toContain("::warning");
  });

  test("that cannot be uploaded costs a warning, and nothing else", async ({ github, expect }) => {
    await github.land();
    github.fail({ operation: "CreateArtifact", status: 403, message: "Artifact storage quota has been hit" });
    const step = await github.gate(await github.propose());
    expect(step).toMatchObject({ code: 0, outputs: { "report-url": "" } });
    expect(step.log).toMatch(/^::warning::Could not upload the HTML report.*quota/m);
    expect(github.status.state).toBe("success");
  });

  test.for([{ inputs: { "upload-report": false } }, { env: { ACTIONS_RESULTS_URL: "" } }])(
    "stays on the runner with %o",
    async (options, { github, expect }) => {
      await github.land();
      const step = await github.gate(await github.propose(), options);
      expect([step.code, reports(github)]).toEqual([0, []]);
      expect(step.log).not.toContain("::warning");
    },
  );
});
