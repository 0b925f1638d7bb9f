import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import addFormats from "ajv-formats";
import { OpenAPIBackend } from "openapi-backend";

const require = createRequire(import.meta.url);

/** Loads GitHub's own OpenAPI description of the given operations, ready to route and validate requests. */
export async function loadDescription(operationIds: string[]) {
  const { version } = require("@octokit/openapi/package.json");
  const key = createHash("sha256")
    .update(readFileSync(import.meta.filename))
    .update([version, ...operationIds].join())
    .digest("hex");
  const file = join(import.meta.dirname, "../../../node_modules/.cache/fake-github", `${key}.json`);
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true });
    // Test files start side by side, so none may see half a file.
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(trim(operationIds)));
    renameSync(`${file}.${process.pid}`, file);
  }
  return new OpenAPIBackend({
    definition: JSON.parse(readFileSync(file, "utf8")),
    quick: true,
    customizeAjv: (ajv) => addFormats(ajv),
  }).init();
}

/** The whole description is 13 MB. Only these operations' requests are kept. */
function trim(operationIds: string[]) {
  const whole = require("@octokit/openapi/generated/api.github.com.json");
  const inline = (node: any): any => {
    if (typeof node !== "object" || node === null) return node;
    if (Array.isArray(node)) return node.map(inline);
    if (node.$ref)
      return inline(
        node.$ref
          .split("/")
          .slice(1)
          .reduce((parent, name) => parent[name], whole),
      );
    const copy = Object.fromEntries(Object.entries(node).map(([name, value]) => [name, inline(value)]));
    // GitHub ignores a misspelt field; the fake must not. Composed schemas share their fields, so they stay open.
    if (copy.type === "object" && copy.properties) copy.additionalProperties ??= false;
    delete copy.discriminator;
    return copy;
  };
  const paths = {};
  for (const [path, methods] of Object.entries<any>(whole.paths)) {
    for (const [method, { operationId, parameters, requestBody }] of Object.entries<any>(methods)) {
      if (!operationIds.includes(operationId)) continue;
      const operation = inline({ operationId, parameters, requestBody, responses: { 200: { description: "OK" } } });
      // A path has only strings, and an id that may be a number or a file name would match both alternatives.
      for (const parameter of operation.parameters) if (parameter.schema.oneOf) parameter.schema = { type: "string" };
      paths[path] = { ...paths[path], [method]: operation };
    }
  }
  return { openapi: whole.openapi, info: { title: "GitHub", version: whole.info.version }, paths };
}
