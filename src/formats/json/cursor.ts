import type { RawRecord, Source } from "../source.ts";
import { parseJson, Pieces } from "./text.ts";
import { RUN_AGAIN, Unreadable } from "../unreadable.ts";

const NEWLINE = 10;
const SPACE = 32;
const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

/**
 * Walks a JSON document of any size, handing out the bytes of one value at a time.
 * It checks the punctuation between values; `JSON.parse` checks the values.
 */
export class JsonCursor {
  #line = 1;
  #chunk: Uint8Array = new Uint8Array(0);
  #offset = 0;
  /** The bytes of the source that came before this chunk. */
  #passed = 0;
  readonly #source: Source;
  readonly #chunks: AsyncGenerator<Uint8Array>;

  // The state of the value being scanned, which may span chunks.
  #depth = 0;
  #inString = false;
  #escaped = false;

  /** With `borrow`, the bytes of a value last only until the cursor moves on. */
  constructor(source: Source, options?: Parameters<Source["open"]>[0]) {
    this.#source = source;
    this.#chunks = (async function* () {
      yield* source.open(options);
    })();
  }

  async close(): Promise<void> {
    await this.#chunks.return(undefined);
  }

  /** The next character that is not white space, or "" at the end. */
  async peek(): Promise<string> {
    do {
      for (; this.#offset < this.#chunk.length; this.#offset++) {
        const byte = this.#chunk[this.#offset]!;
        if (byte === NEWLINE) this.#line++;
        else if (byte !== SPACE && byte !== 9 && byte !== 13) return String.fromCharCode(byte);
      }
    } while (await this.#refill());
    return "";
  }

  async value(): Promise<RawRecord> {
    if (",]}".includes(await this.peek())) throw await this.#unexpected("a value");
    const [line, offset] = [this.#line, this.#passed + this.#offset];
    const pieces = new Pieces();
    do {
      const from = this.#offset;
      const complete = this.#scan();
      const piece = this.#chunk.subarray(from, this.#offset);
      if (complete) {
        const bytes = pieces.finish(piece);
        return { bytes, place: { source: this.#source, offset, length: bytes.length, line } };
      }
      pieces.add(piece);
    } while (await this.#refill());
    throw new Unreadable("is cut off: the JSON ends in the middle of a record", RUN_AGAIN, line);
  }

  async *elements(): AsyncGenerator<RawRecord> {
    await this.#expect("[");
    if (await this.#accept("]")) return;
    do yield await this.value();
    while (await this.#accept(","));
    await this.#expect("]");
  }

  /** After each key, the caller takes its value, with `value`, `elements` or `keys`. */
  async *keys(): AsyncGenerator<string> {
    await this.#expect("{");
    if (await this.#accept("}")) return;
    do {
      if ((await this.peek()) !== '"') throw await this.#unexpected("a key in double quotes");
      const key = parseJson((await this.value()).bytes) as string;
      await this.#expect(":");
      yield key;
    } while (await this.#accept(","));
    await this.#expect("}");
  }

  /** Passes over the next value without holding a long list whole. */
  async skip(): Promise<void> {
    if ((await this.peek()) === "[") for await (const _ of this.elements());
    else await this.value();
  }

  async expectEnd(): Promise<void> {
    if ((await this.peek()) !== "") throw await this.#unexpected("the end of the file");
  }

  /** Advances to the end of the value, or of the chunk. Returns whether the value ended. */
  #scan(): boolean {
    const chunk = this.#chunk;
    while (this.#offset < chunk.length) {
      if (this.#inString) {
        if (this.#scanString() && this.#depth === 0) return true;
        continue;
      }
      const byte = chunk[this.#offset]!;
      const closes = byte === CLOSE_OBJECT || byte === CLOSE_LIST;
      // A number or a literal ends at whatever follows it.
      if (this.#depth === 0 && (closes || byte === COMMA || byte === SPACE || byte === NEWLINE)) return true;
      this.#offset++;
      if (byte === QUOTE) this.#inString = true;
      else if (byte === NEWLINE) this.#line++;
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#depth++;
      else if (closes && --this.#depth === 0) return true;
    }
    return false;
  }

  /** Advances past the closing quote, or to the end of the chunk. Returns whether the string ended. */
  #scanString(): boolean {
    const chunk = this.#chunk;
    let at = this.#escaped ? this.#offset + 1 : this.#offset;
    while (at < chunk.length) {
      const byte = chunk[at];
      if (byte === QUOTE) break;
      at += byte === BACKSLASH ? 2 : 1;
    }
    this.#escaped = at > chunk.length;
    this.#inString = at >= chunk.length;
    this.#offset = Math.min(at + 1, chunk.length);
    return !this.#inString;
  }

  async #refill(): Promise<boolean> {
    const next = await this.#chunks.next();
    if (next.done) return false;
    this.#passed += this.#chunk.length;
    this.#chunk = next.value;
    this.#offset = 0;
    return true;
  }

  async #accept(character: string): Promise<boolean> {
    if ((await this.peek()) !== character) return false;
    this.#offset++;
    return true;
  }

  async #expect(character: string): Promise<void> {
    if (!(await this.#accept(character))) throw await this.#unexpected(`"${character}"`);
  }

  async #unexpected(wanted: string): Promise<Unreadable> {
    const cause = (await this.peek()) === "" ? "is cut off: the JSON ends" : "is not valid JSON: something else stands";
    return new Unreadable(`${cause} where ${wanted} should be`, RUN_AGAIN, this.#line);
  }
}
