/** Of a longer line, this much of each end is kept. */
const END_LENGTH = 1_000;
/** Small, because a slice of a string keeps the whole string alive. */
const DECODE_BYTES = 16_384;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z ?/;
// Some tools spell the escape character as `^[`.
// biome-ignore lint/suspicious/noControlCharactersInRegex: escapes are what it removes
const ESCAPES = /(?:\x1b|\^\[)\[[0-9;:?]{0,40}[A-Za-z]|\x1b\][^\x07\x1b]{0,500}(?:\x07|\x1b\\)|\x1b\([A-B0]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: controls are what it removes
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f\uFEFF]/g;

/** Shortening a start and then appending gives the same as shortening the whole, so chunk borders leave no trace. */
const shortened = (line: string): string =>
  line.length > 2 * END_LENGTH + 1 ? `${line.slice(0, END_LENGTH)}…${line.slice(-END_LENGTH)}` : line;

/** A line as a terminal would leave it: a carriage return starts it again, as progress bars do. */
const cleanLine = (raw: string): string => {
  const line = raw.replace(TIMESTAMP, "").replace(ESCAPES, "").trimEnd();
  return line.slice(line.lastIndexOf("\r") + 1).replace(CONTROLS, "");
};

/** Turns chunks of bytes into clean lines that are not blank, holding a bounded amount however long a line is. */
export class LineSplitter {
  private readonly decoder = new TextDecoder();
  private readonly onLine: (line: string) => void;
  private pending = "";

  constructor(onLine: (line: string) => void) {
    this.onLine = onLine;
  }

  write(chunk: Uint8Array): void {
    for (let start = 0; start < chunk.length; start += DECODE_BYTES) {
      const text = this.decoder.decode(chunk.subarray(start, start + DECODE_BYTES), { stream: true });
      const lines = (this.pending + text).split("\n");
      this.pending = shortened(lines.pop() ?? "");
      for (const line of lines) this.emit(line);
    }
  }

  end(): void {
    this.emit(this.pending + this.decoder.decode());
    this.pending = "";
  }

  private emit(raw: string): void {
    const line = cleanLine(shortened(raw));
    if (line !== "") this.onLine(line);
  }
}
