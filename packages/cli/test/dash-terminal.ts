import { PassThrough, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { createPullscope } from "@pullscope/workflows";
import { expect, onTestFinished } from "vitest";
import { runDashboard } from "../src/dash/run.tsx";

export const openPullscope = (env) => {
  const pullscope = createPullscope({ env, cwd: env.HOME });
  onTestFinished(() => pullscope.close());
  return pullscope;
};

/** The dashboard on a pair of streams that pass for a terminal. */
export const openDashboard = async (env, size = { columns: 80, rows: 24 }) => {
  const terminal = { written: "", raw: false, lines: [] };
  const write = (chunk, _encoding, done) => {
    terminal.written += chunk;
    for (const piece of String(chunk).split("\u001b[2K").entries()) draw(...piece);
    done();
  };
  // Each piece is a line's text, followed by the move to the next line that changes.
  let row = 0;
  const draw = (index, piece) => {
    if (index > 0) terminal.lines[row] = stripVTControlCharacters(piece);
    row = Number(/\[(\d+);1H$/.exec(piece)?.[1]) - 1;
  };
  const stdout = Object.assign(new Writable({ write }), { isTTY: true, ...size });
  const stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (raw) => Object.assign(terminal, { raw }),
    ref: () => {},
    unref: () => {},
  });
  const finished = runDashboard({ pullscope: openPullscope(env), options: {} }, { stdin, stdout, env });
  onTestFinished(async () => {
    stdin.write("q");
    await finished.catch(() => {});
  });
  const lines = () => terminal.lines.slice(0, stdout.rows);
  const text = () => lines().join("\n");
  const shows = (wanted) => expect.poll(text).toMatch(wanted);
  await expect.poll(() => terminal.raw).toBe(true);
  return {
    terminal,
    stdout,
    finished,
    lines,
    text,
    shows,
    press: (keys) => stdin.write(keys),
    resize: (next) => Object.assign(stdout, next).emit("resize"),
  };
};
