import { type Command, Option } from "commander";

export interface JsonFlag {
  readonly json?: true;
}

/** Adds a command with what each has: an example in its help, and `--json`. */
export const addCommand = (parent: Command, signature: string, description: string, ...examples: Array<string>) =>
  parent
    .command(signature)
    .description(description)
    .option("--json", "print the result as JSON")
    .addHelpText("after", `\nExample:\n${examples.map((example) => `  pullscope ${example}`).join("\n")}`);

/** Flags that were not given stay out of a tool's input, which refuses an undefined value. */
export const given = <A extends object>(input: A): { [Key in keyof A]: Exclude<A[Key], undefined> } =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)) as never;

export const choice = (flags: string, description: string, values: ReadonlyArray<string>): Option =>
  new Option(flags, description).choices(values);

export const kindOption = (): Option => choice("--kind <kind>", "default: both", ["issue", "pull_request", "both"]);

/** For an option that may be repeated, or given as a list with commas. */
export const collect = (value: string, earlier: ReadonlyArray<string> = []): Array<string> => [
  ...earlier,
  ...value.split(",").flatMap((part) => part.trim() || []),
];
