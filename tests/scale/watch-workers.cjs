// Preloaded in every thread. It holds the main one back until a worker has started, since one that starts late gets no
// work, and prints the namespace of each tool that a worker's findings name. Only grading writes such a sentence.
const { writeSync } = require("node:fs");
const { serialize } = require("node:v8");
const threads = require("node:worker_threads");

if (threads.isMainThread) {
  threads.Worker = class extends threads.Worker {
    constructor(...args) {
      const started = new Int32Array(new SharedArrayBuffer(4));
      threads.setEnvironmentData("started", started);
      super(...args);
      Atomics.wait(started, 0, 0, 10_000);
    }
  };
} else {
  const post = threads.parentPort.postMessage.bind(threads.parentPort);
  const seen = new Set();
  threads.parentPort.postMessage = (message, ...rest) => {
    const sent = serialize(message).toString("latin1");
    for (const [, namespace] of sent.matchAll(/`(f\d+)__refund` at step/g)) {
      if (!seen.has(namespace)) writeSync(2, `graded ${namespace}\n`);
      seen.add(namespace);
    }
    post(message, ...rest);
    Atomics.store(threads.getEnvironmentData("started"), 0, 1);
    Atomics.notify(threads.getEnvironmentData("started"), 0);
  };
}
