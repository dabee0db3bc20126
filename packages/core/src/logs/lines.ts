import type { LogDialect, LogMark } from "./dialect.ts";

/** A line as a terminal would leave it, without the runner's stamp and markup. It may be blank. */
export interface LogLine {
  /** From 1, as an editor counts the lines of the downloaded log. */
  readonly number: number;
  readonly text: string;
  /** The text without a marker that is shown before it. */
  readonly message: string;
  readonly mark: LogMark | undefined;
  /** Its middle was dropped. */
  readonly shortened: boolean;
}

/** Takes a log chunk by chunk, in bounded memory. How the bytes are split does not change the result. */
export interface LogReader<Result> {
  write(chunk: Uint8Array): void;
  /** Call it once, after the last chunk. */
  finish(): Result;
}

/** Of a longer line, this much of each end is kept, unless the reader asks for more. */
const END_LENGTH = 1_000;
/** Small, because a slice of a string keeps the whole string alive. */
const DECODE_BYTES = 16_384;

// Some tools spell the escape character as `^[`.
// biome-ignore lint/suspicious/noControlCharactersInRegex: escapes are what it removes
const ESCAPES = /(?:\x1b|\^\[)\[[0-9;:?]{0,40}[A-Za-z]|\x1b\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\x1b\([A-B0]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: controls are what it removes
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f\uFEFF]/g;

/** A carriage return starts the line again, as progress bars do. */
const drawn = (text: string): string => {
  const line = text.trimEnd();
  return line.slice(line.lastIndexOf("\r") + 1).replace(CONTROLS, "");
};

/** Lets go of the chunk that the text was sliced from, and mends a split surrogate pair. */
export const copied = (text: string): string => Buffer.from(text).toString();

/** Turns chunks of bytes into clean lines, holding a bounded amount however long a line is. */
export class LineSplitter {
  private readonly decoder = new TextDecoder();
  private readonly dialect: LogDialect;
  private readonly onLine: (line: LogLine) => void;
  private readonly endLength: number;
  private count = 0;
  private unfinished = "";
  /** The last line waits here, as the next may continue it. */
  private held: string | undefined;
  private heldNumber = 0;
  private heldShortened = false;

  constructor(dialect: LogDialect, onLine: (line: LogLine) => void, endLength = END_LENGTH) {
    this.dialect = dialect;
    this.onLine = onLine;
    this.endLength = endLength;
  }

  write(chunk: Uint8Array): void {
    for (let start = 0; start < chunk.length; start += DECODE_BYTES) {
      const lines = this.decoder.decode(chunk.subarray(start, start + DECODE_BYTES), { stream: true }).split("\n");
      lines[0] = this.unfinished + lines[0];
      this.unfinished = this.shortened(lines.pop() ?? "", 2);
      for (const line of lines) this.take(line);
    }
  }

  /** Gives the number of lines in the log. */
  end(): number {
    const last = this.unfinished + this.decoder.decode();
    if (last !== "") this.take(last);
    this.emit();
    return this.count;
  }

  /**
   * Shortening a start and then appending gives the same as shortening the whole, so chunk borders leave no trace.
   * With `slack`, a growing line is copied now and then, not for every chunk.
   */
  private shortened(line: string, slack = 1): string {
    const { endLength } = this;
    return line.length > 2 * slack * endLength + 1 ? `${line.slice(0, endLength)}…${line.slice(-endLength)}` : line;
  }

  private take(raw: string): void {
    this.count++;
    const { stamp, continuation } = this.dialect;
    const line = this.shortened(raw);
    const text = stamp ? line.replace(stamp, "") : line;
    if (this.held !== undefined && continuation?.test(line)) {
      this.heldShortened ||= this.held.length + line.length > 2 * this.endLength;
      this.held = this.shortened(this.held + text);
      return;
    }
    this.emit();
    this.held = text;
    this.heldNumber = this.count;
    this.heldShortened = line.length > 2 * this.endLength;
  }

  private emit(): void {
    if (this.held === undefined) return;
    const { text, mark, message } = this.dialect.read(this.held.replace(ESCAPES, ""));
    const shown = drawn(text);
    this.onLine({
      number: this.heldNumber,
      text: shown,
      message: message === undefined ? shown : drawn(message),
      mark,
      shortened: this.heldShortened,
    });
  }
}
