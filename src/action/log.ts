import * as core from "@actions/core";
import { printable } from "../model/text.ts";
import { redactAll } from "../redact/outputs.ts";

export function warn(message: string): void {
  core.warning(printable(redactAll(message)));
}
