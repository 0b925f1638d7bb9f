import { countOf } from "../model/collections.ts";
import { type Check, LAYERS, type Report } from "../model/report.ts";
import { escapeXml } from "./xml.ts";

const ELEMENTS = { fail: "failure", inconclusive: "error", skipped: "skipped" } as const;

/** The report as JUnit XML: a suite for each layer, and a case for each check. Inconclusive is an error. */
export function renderJunit({ checks }: Report): string {
  const suites = LAYERS.map((layer) => {
    const own = checks.filter((check) => check.layer === layer);
    return [`  <testsuite name="${layer}" ${totals(own)}>`, ...own.map(testCase), "  </testsuite>"].join("\n");
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="trajectory-gate" ${totals(checks)}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}

function totals(checks: readonly Check[]): string {
  const count = (status: Check["status"]) => countOf(checks, (check) => check.status === status);
  return `tests="${checks.length}" failures="${count("fail")}" errors="${count("inconclusive")}" skipped="${count("skipped")}"`;
}

function testCase({ layer, slice, name, threshold, status, reason, action, items = [] }: Check): string {
  const title = [name, threshold?.kind, slice === null ? undefined : `on ${slice}`].filter(Boolean).join(" ");
  const text = [status === "warn" ? `Warning: ${reason}` : reason, ...items, ...(action ? [`Next: ${action}`] : [])]
    .map(escapeXml)
    .join("\n");
  const element = status === "pass" || status === "warn" ? undefined : ELEMENTS[status];
  const body = element
    ? `<${element} message="${escapeXml(reason)}">${text}</${element}>`
    : `<system-out>${text}</system-out>`;
  return `    <testcase classname="trajectory-gate.${layer}" name="${escapeXml(title)}">${body}</testcase>`;
}
