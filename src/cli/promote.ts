import type { Command } from "./command.ts";

export const promote: Command = { help: "", run: () => Promise.resolve(3) };
