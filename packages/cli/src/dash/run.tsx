import { render } from "ink";
import { EXIT } from "../exit.ts";
import type { Session } from "../session.ts";
import { App } from "./app.tsx";
import { createController } from "./controller.ts";
import { readDashData } from "./data.ts";
import { openScreen, sizeOf } from "./screen.ts";
import { createStore } from "./store.ts";

const CTRL_C = "\u0003";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs until the user quits, and gives the exit status. However it ends, the terminal is left as it was found. */
export const runDashboard = async (
  opened: Session,
  { stdin, stdout, env }: Pick<NodeJS.Process, "stdin" | "stdout" | "env">,
): Promise<number> => {
  const snapshot = await readDashData(opened);
  const store = createStore(sizeOf(stdout), snapshot);
  const ending = new AbortController();
  const session = { ...opened, options: { signal: ending.signal, untilDone: true } };
  const controller = createController(session, store, env);

  let status: number = EXIT.complete;
  const interrupt = () => {
    status = EXIT.interrupted;
    ending.abort();
  };
  const onKey = (key: string) => {
    if (ending.signal.aborted) return;
    if (key === CTRL_C) interrupt();
    else if (key === "q") ending.abort();
    else controller.press(key);
  };
  const onResize = () => store.set({ size: sizeOf(stdout) });

  const screen = openScreen(stdout);
  stdout.on("resize", onResize);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  // With `debug`, Ink writes whole frames and moves no cursor.
  const options = { stdin, stdout: screen.frames, debug: true, exitOnCtrlC: false };
  const ink = render(<App store={store} onKey={onKey} />, options);
  try {
    await Promise.race([ink.waitUntilExit(), controller.follow()]);
  } catch (error) {
    if (!ending.signal.aborted) throw error;
  } finally {
    ending.abort();
    ink.unmount();
    screen.close();
    stdout.off("resize", onResize);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  return status;
};
