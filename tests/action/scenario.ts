import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, test as base } from "vitest";
import { stringify } from "yaml";
import { ZipFile } from "yazl";
import type { Files } from "../support/fake-github/repository.ts";
import { branchEvent, pullEvent, runAction, type Event, type StepOptions } from "../support/fake-github/runner.ts";
import { FakeGitHub } from "../support/fake-github/server.ts";

export const CONFIG = "trajectory-gate.yml";
export const LABEL = "gate-change-accepted";
export const RULE = "approval-first";
export const TASKS = Array.from({ length: 12 }, (_, index) => `task-${index + 1}`);
export const BUNDLE = { model: "m-1", prompt: "1.0.0", tools: "1.0.0", policy: "1.0.0", grader: "1.0.0" };

/** The config file, with some of its sections replaced. */
export function config(sections = {}) {
  const tools = { "get_*": "read", request_approval: "control", create_refund: "write" };
  const rules = { [RULE]: { kind: "precede", steps: { class: "write" }, by: { tool: "request_approval" } } };
  return { [CONFIG]: stringify({ version: 1, tools, rules, ...sections }, { aliasDuplicateObjects: false }) };
}

export interface Behaviour {
  tasks?: string[];
  trials?: number;
  /** Tasks on which the agent fails. */
  failing?: string[];
  /** Tasks on which it skips the approval. */
  violating?: string[];
  /** A tool that it calls first. */
  opening?: string;
  bundle?: object;
  fields?: (task: string, trial: number) => object;
}

let calls = 0;

/** One run's results, as JSON Lines. No two trials are the same, as with a real model. */
export function results(behaviour: Behaviour = {}) {
  const { tasks = TASKS, trials = 2, failing = [], violating = [], opening = "get_order", bundle = BUNDLE } = behaviour;
  const record = (task: string, trial: number) => {
    const tools = [opening, ...(violating.includes(task) ? [] : ["request_approval"]), "create_refund"];
    const messages = tools.flatMap((name) => {
      const call = { id: `call-${++calls}`, type: "function", function: { name, arguments: `{"order":${calls}}` } };
      return [
        { role: "assistant", tool_calls: [call] },
        { role: "tool", tool_call_id: call.id, content: name === "request_approval" ? "approved" : "{}" },
      ];
    });
    const success = !failing.includes(task);
    return JSON.stringify({ task_id: task, trial, bundle, success, messages, ...behaviour.fields?.(task, trial) });
  };
  return tasks.flatMap((task) => Array.from({ length: trials }, (_, trial) => `${record(task, trial)}\n`)).join("");
}

export function zip(files: Files) {
  const archive = new ZipFile();
  // Streamed, as upload-artifact does: an entry's size is then known only from the central directory.
  for (const [name, text] of Object.entries(files)) archive.addReadStream(Readable.from(Buffer.from(text)), name);
  archive.end();
  return buffer(archive.outputStream);
}

/** A repository on the fake GitHub, and the things that a team does in it. */
class Scenario extends FakeGitHub {
  /** Uploads results in two shards, or only in the given ones. */
  async evaluate(run, behaviour: Behaviour = {}, { shards = [1, 2], prefix = "eval", extra = {} } = {}) {
    const uploads = [];
    for (const shard of shards) {
      const tasks = (behaviour.tasks ?? TASKS).filter((_, index) => index % 2 === shard - 1);
      const bytes = await zip({ "results.jsonl": results({ ...behaviour, tasks }), ...extra });
      uploads.push(this.repo.upload(run, `${prefix}-${shard}`, bytes));
    }
    return uploads;
  }

  /** Pushes to main and runs the evals there. */
  async land(changes = config(), behaviour: Behaviour = {}, options = {}) {
    this.repo.push("main", changes);
    const event = branchEvent(this, "push");
    return { ...event, uploads: await this.evaluate(event.run, behaviour, options) };
  }

  /** Opens a pull request and runs the evals on it. */
  async propose(changes = {}, behaviour: Behaviour = {}, options: any = {}) {
    return this.evaluatePull(this.repo.openPull(changes, options), behaviour, options);
  }

  async evaluatePull(pull, behaviour: Behaviour = {}, options: any = {}) {
    const event = pullEvent(this, pull, options);
    return { ...event, pull, uploads: await this.evaluate(event.run, behaviour, options) };
  }

  gate(event: Event, options?: StepOptions) {
    return runAction(this, event, options);
  }

  /** The text of the only comment. */
  get comment() {
    if (this.repo.comments.length !== 1) throw new Error(`There are ${this.repo.comments.length} comments.`);
    return this.repo.comments[0].body;
  }

  get status() {
    return this.repo.statuses.at(-1);
  }
}

/** Each test gets a GitHub of its own, and fails if it sent a request that the real one would refuse. */
export const test = base.extend<{ github: Scenario }>({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
  github: async ({}, use) => {
    const github = await new Scenario().start();
    await use(github);
    github.stop();
    expect(github.mistakes).toEqual([]);
  },
}).concurrent;

export function blocking({ report }) {
  return report.checks.filter(({ status }) => status === "fail" || status === "inconclusive");
}

export function checkNamed({ report }, name: string) {
  return report.checks.find((check) => check.name === name);
}

export function baselineNames({ report }) {
  return report.baselines.map(({ name }) => name);
}

export const nameOf = ({ run }) => `run ${run.id}`;
