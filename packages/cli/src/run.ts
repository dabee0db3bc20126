import { CommanderError } from "commander";
import { programOf } from "./command.ts";
import { EXIT, Stop } from "./exit.ts";
import { note, readerLeft } from "./output.ts";

/** Time for a command to close the corpus and set its own exit status. */
const WIND_DOWN_MS = 2_000;

const exitSoon = () => setTimeout(() => process.exit(), WIND_DOWN_MS).unref();

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") {
    note(`Cannot write the output: ${error.message}`);
    process.exit(EXIT.failed);
  }
  readerLeft.abort();
  exitSoon();
});
// When stderr itself is closed, there is nowhere to say so.
process.stderr.on("error", () => {});

/** The commands whose start-up is felt most start without the others and their libraries. */
const loadProgram = async (name: string | undefined) => {
  if (name === "pr") return programOf([(await import("./commands/pr.ts")).addPr]);
  if (name === "mcp") return programOf([(await import("./commands/mcp.ts")).addMcp]);
  if (name === "portfolio") return programOf([(await import("./commands/portfolio.ts")).addPortfolio]);
  if (name === "sync") return programOf([(await import("./commands/sync.ts")).addSync]);
  return (await import("./program.ts")).createProgram();
};

const run = async () => {
  try {
    await (await loadProgram(process.argv[2])).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.complete : EXIT.usage;
    } else {
      note(error instanceof Error ? error.message : String(error));
      process.exitCode = error instanceof Stop ? error.status : EXIT.failed;
    }
  }

  // A connection that is still being made cannot be aborted, and must not keep the process once its output is written.
  process.stdout.write("", () => process.stderr.write("", exitSoon));
};

// This is also bundled as a script, which cannot await at its top.
void run();
