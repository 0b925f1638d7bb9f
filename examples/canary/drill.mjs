// Stands in for a rehearsed rollback, and prints its record. A real one restores the last bundle in staging first.
// usage: node drill.mjs <prompt version>
const bundle = { model: "scripted-1", prompt: process.argv[2], tools: "3.2.0", policy: "7.0.0" };
console.log(JSON.stringify({ task_id: "rollback-drill", success: true, started_at: new Date().toISOString(), bundle }));
