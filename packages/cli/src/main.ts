#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, Stop } from "./exit.ts";
import { note, readerLeft } from "./output.ts";
import { createProgram } from "./program.ts";

/** Time for a command to close the corpus and set its own exit status. */
const WIND_DOWN_MS = 2_000;

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") {
    note(`Cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  }
  readerLeft.abort();
  setTimeout(() => process.exit(), WIND_DOWN_MS).unref();
});
// When stderr itself is closed, there is nowhere to say so.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.usage;
  } else {
    note(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof Stop ? error.status : EXIT.failed;
  }
}
