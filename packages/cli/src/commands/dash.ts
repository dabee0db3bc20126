import type { Command } from "commander";
import { addCommand, type JsonFlag } from "../command.ts";
import { dashJson, dashStatus, readDashData } from "../dash/data.ts";
import { EXIT, Stop } from "../exit.ts";
import { printJson } from "../output.ts";
import { withSession } from "../session.ts";

const printSnapshot = () =>
  withSession(async (session) => {
    const snapshot = await readDashData(session);
    printJson(dashJson(snapshot));
    return dashStatus(snapshot);
  });

export const addDash = (program: Command): void => {
  addCommand(
    program,
    "dash",
    "Open a dashboard of your pull requests, ranked issues, sources and jobs",
    "dash",
    "dash --json",
  ).action(async (flags: JsonFlag) => {
    if (flags.json) return printSnapshot();
    const { stdin, stdout, env } = process;
    if (!stdin.isTTY || !stdout.isTTY || env.TERM === "dumb") {
      throw new Stop(
        EXIT.usage,
        "The dashboard needs an interactive terminal. For its data, run: pullscope dash --json",
      );
    }
    // Ink takes this for an order to load its debugger.
    if (env.DEV === "true") delete env.DEV;
    const { runDashboard } = await import("../dash/run.tsx");
    return withSession((session) => runDashboard(session, { stdin, stdout, env }));
  });
};
