import { singleLine } from "@pullscope/core";
import type { HealthCheck } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT } from "../exit.ts";
import { print, printJson } from "../output.ts";
import { requireAnswer, withSession } from "../session.ts";
import { paint, verdict } from "../terminal/style.ts";

/** Not a table, which would cut a path or a remedy short. */
const checkView = ({ check, status, detail, remedy, host }: HealthCheck): string => {
  const line = `${paint(verdict(status).colour, status.padEnd(8))} ${check.padEnd(11)} ${host ? `${host}: ` : ""}${singleLine(detail)}`;
  return remedy === undefined ? line : `${line}\n${" ".repeat(21)}${singleLine(remedy)}`;
};

export const addDoctor = (program: Command): void => {
  addCommand(program, "doctor", "Check the token, rate limit, git, engine and corpus", "doctor").action(
    (flags: JsonFlag) =>
      withSession(async ({ pullscope, options }) => {
        const checks = requireAnswer(await pullscope.diagnose(options)).data;
        if (flags.json) printJson({ checks });
        else print(checks.map(checkView).join("\n"));
        return checks.some(({ status }) => status === "failed") ? EXIT.failed : EXIT.complete;
      }),
  );
};
