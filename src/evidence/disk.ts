import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Chunks, Source } from "../formats/source.ts";
import { CHUNK_BYTES, HEAD_BYTES } from "./bytes.ts";

/** A file's path, or the descriptor of a temporary copy. */
export type Stored = string | number;

/** The files that one run reads, and the temporary copies that it makes. `close` lets go of them all. */
export class Disk {
  readonly #copies = new Set<number>();
  // Only the latest file is kept open, since a run can have more files than a process may open.
  #latest: { readonly path: string; readonly descriptor: number } | undefined;

  /** A part of a file as a source, by default all of it. */
  source(name: string, file: Stored, start = 0, size = Infinity): Source {
    const readAt = (offset: number, length: number, into?: Buffer) =>
      this.#read(file, start + offset, Math.min(length, size - offset), into);
    // Reading synchronously is several times quicker than a stream for small files.
    async function* open({ borrow = false } = {}) {
      let lent: Buffer | undefined;
      for (let offset = 0, length = HEAD_BYTES; offset < size; length = CHUNK_BYTES) {
        if (borrow && length === CHUNK_BYTES) lent ??= Buffer.allocUnsafe(length);
        const chunk = readAt(offset, length, lent);
        if (chunk.length > 0) yield chunk;
        if (chunk.length < length) return;
        offset += length;
        // Lets signals and other threads' replies in.
        if (length === CHUNK_BYTES) await new Promise((resume) => setImmediate(resume));
      }
    }
    return { name, open, readAt };
  }

  /** Copies bytes to a file that has no name, so that no signal or crash can leave raw traces behind. */
  async copy(chunks: Chunks): Promise<number> {
    const path = join(tmpdir(), `trajectory-gate-${crypto.randomUUID()}`);
    const descriptor = openSync(path, "wx+", 0o600);
    this.#copies.add(descriptor);
    unlinkSync(path);
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
    return descriptor;
  }

  discard(copy: number): void {
    if (this.#copies.delete(copy)) closeSync(copy);
  }

  close(): void {
    for (const copy of this.#copies) this.discard(copy);
    this.#closeLatest();
  }

  #read(file: Stored, position: number, length: number, buffer: Buffer = Buffer.allocUnsafe(length)): Buffer {
    const descriptor = typeof file === "number" ? file : this.#descriptorOf(file);
    let filled = 0;
    for (let count = -1; count !== 0 && filled < length; filled += count)
      count = readSync(descriptor, buffer, filled, length - filled, position + filled);
    return buffer.subarray(0, filled);
  }

  #descriptorOf(path: string): number {
    if (this.#latest?.path !== path) {
      this.#closeLatest();
      this.#latest = { path, descriptor: openSync(path, "r") };
    }
    return this.#latest.descriptor;
  }

  #closeLatest(): void {
    if (this.#latest) closeSync(this.#latest.descriptor);
    this.#latest = undefined;
  }
}
