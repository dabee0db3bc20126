import type { Command, Option } from "commander";

interface Word {
  readonly word: string;
  readonly description: string;
}

export interface Flag {
  /** Its short and long spellings, with their dashes. */
  readonly names: ReadonlyArray<string>;
  readonly description: string;
  /** What may follow it: nothing, a path, one of these words, or (with no words) anything. */
  readonly value: "none" | "file" | ReadonlyArray<string>;
}

/** What can be typed after one command. */
export interface Level {
  /** Such as `pullscope source add`. */
  readonly path: string;
  /** Subcommands, and the choices of its arguments. */
  readonly words: ReadonlyArray<Word>;
  readonly flags: ReadonlyArray<Flag>;
  readonly takesFiles: boolean;
}

const namesAPath = (placeholder: string): boolean => /file|path|dir|folder|checkout/i.test(placeholder);

const firstLine = (text: string): string => text.split("\n", 1)[0] ?? "";

const valueAfter = (option: Option): Flag["value"] => {
  if (!option.required && !option.optional) return "none";
  return option.argChoices ?? (namesAPath(option.flags.slice(option.flags.search(/[<[]/))) ? "file" : []);
};

export const levelsOf = (command: Command, path = command.name()): Array<Level> => {
  const help = command.createHelp();
  const children = help.visibleCommands(command);
  const level: Level = {
    path,
    words: [
      ...children.map((child) => ({ word: child.name(), description: firstLine(child.description()) })),
      ...command.registeredArguments.flatMap(({ argChoices = [], description }) =>
        argChoices.map((word) => ({ word, description: firstLine(description) })),
      ),
    ],
    flags: help.visibleOptions(command).map((option) => ({
      names: [option.short, option.long].filter((name) => name !== undefined),
      description: firstLine(option.description),
      value: valueAfter(option),
    })),
    takesFiles: command.registeredArguments.some((argument) => namesAPath(argument.name())),
  };
  // The built-in `help` is visible but not registered, and has nothing of its own to complete.
  const registered = children.filter((child) => command.commands.includes(child));
  return [level, ...registered.flatMap((child) => levelsOf(child, `${path} ${child.name()}`))];
};
