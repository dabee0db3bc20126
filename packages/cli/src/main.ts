#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, Stop } from "./exit.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`Cannot write the output: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? undefined : EXIT.failed);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.usage;
  } else {
    process.stderr.write(`${error instanceof Error ? error.message : String(error)}\n`);
    process.exitCode = error instanceof Stop ? error.status : EXIT.failed;
  }
}
