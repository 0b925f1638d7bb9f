import type { Command } from "./command.ts";

export const judge: Command = { help: "", run: () => Promise.resolve(3) };
