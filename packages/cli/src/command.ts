import { withoutCredentialsInText } from "@pullscope/core/safe-text";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { withoutPasswords } from "./input.ts";

export interface JsonFlag {
  readonly json?: true;
}

export const programOf = (commands: ReadonlyArray<(program: Command) => void>): Command => {
  const program = new Command("pullscope")
    .description("The facts you need to pick an issue and land a pull request. It never writes to a forge.")
    .version(manifest.version)
    .showHelpAfterError("Run it with --help to see what it takes.")
    .addHelpText("after", "\nExit status: 0 complete, 1 failed, 2 usage, 3 partial or unknown, 4 found (with --check).")
    // A usage error quotes the word that it could not place, which may be a remote.
    .configureOutput({ outputError: (text, write) => write(withoutCredentialsInText(text)) })
    .exitOverride();
  for (const add of commands) add(program);
  return program;
};

/** Adds a command with what each has: an example in its help, and `--json`. */
export const addCommand = (parent: Command, signature: string, description: string, ...examples: Array<string>) =>
  parent
    .command(signature)
    .description(description)
    .option("--json", "print the result as JSON")
    .addHelpText("after", `\nExample:\n${examples.map((example) => `  pullscope ${example}`).join("\n")}`);

/** Leaves out the flags that were not given, since the type of an optional argument has no `undefined`. */
export const given = <A extends object>(input: A): { [Key in keyof A]: Exclude<A[Key], undefined> } =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)) as never;

export const choice = (flags: string, description: string, values: ReadonlyArray<string>): Option =>
  new Option(flags, description).choices(values);

export const kindOption = (): Option => choice("--kind <kind>", "default: both", ["issue", "pull_request", "both"]);

/** For an option that may be repeated, or given as a list with commas. */
export const collect = (value: string, earlier: ReadonlyArray<string> = []): Array<string> => [
  ...earlier,
  ...withoutPasswords(value)
    .split(",")
    .flatMap((part) => part.trim() || []),
];
