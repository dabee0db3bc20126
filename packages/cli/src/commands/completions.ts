import { Argument, type Command } from "commander";
import { addCommand } from "../command.ts";
import { SCRIPTS } from "../completions/scripts.ts";
import { levelsOf } from "../completions/tree.ts";
import { print, printJson } from "../output.ts";

export const addCompletions = (program: Command): void => {
  addCommand(
    program,
    "completions",
    "Print a shell's completion script",
    "completions fish > ~/.config/fish/completions/pullscope.fish",
    "completions bash > ~/.local/share/bash-completion/completions/pullscope",
  )
    .addArgument(new Argument("<shell>", "the shell").choices(Object.keys(SCRIPTS)))
    .action((shell: keyof typeof SCRIPTS, flags: { json?: true }) => {
      const script = SCRIPTS[shell](levelsOf(program));
      if (flags.json) printJson({ shell, script });
      else print(script);
    });
};
