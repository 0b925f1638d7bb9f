import type { Command } from "./command.ts";

export const init: Command = { help: "", run: () => Promise.resolve(3) };
