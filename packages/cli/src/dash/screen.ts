import { Writable } from "node:stream";
import type { Size } from "./store.ts";

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE = "\u001b[?7h\u001b[?25h\u001b[?1049l";

export const sizeOf = ({ columns, rows }: NodeJS.WriteStream): Size => ({ columns: columns || 80, rows: rows || 24 });

/**
 * Takes over the terminal, and gives Ink a stream whose every write is a whole frame. Left to draw by itself, Ink
 * erases the scrollback when a frame fills the window, and draws nothing where `CI` is set.
 */
export const openScreen = (stdout: NodeJS.WriteStream) => {
  let shown: ReadonlyArray<string> = [];
  let open = true;
  const draw = (frame: string) => {
    const lines = frame.split("\n");
    const next = Array.from({ length: sizeOf(stdout).rows }, (_, row) => lines[row] ?? "");
    const changes = next.map((line, row) => (line === shown[row] ? "" : `\u001b[${row + 1};1H\u001b[2K${line}`));
    shown = next;
    if (changes.some(Boolean)) stdout.write(changes.join(""));
  };
  const frames = new Writable({
    decodeStrings: false,
    write: (frame: string, _encoding, done) => {
      if (open) draw(frame);
      done();
    },
  });
  Object.defineProperty(frames, "columns", { get: () => sizeOf(stdout).columns });

  const forget = () => {
    shown = [];
  };
  const close = () => {
    if (open) stdout.write(LEAVE);
    open = false;
    stdout.off("resize", forget);
    process.off("exit", close);
  };
  stdout.on("resize", forget).write(ENTER);
  process.on("exit", close);
  return { frames: frames as NodeJS.WriteStream, close };
};
