import { execFileSync, spawnSync } from "node:child_process";
import { Option } from "commander";
import { describe, expect, it } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { temporaryFolder, writeFiles } from "../../../test-support/world.ts";
import { SCRIPTS } from "../src/completions/scripts.ts";
import { levelsOf } from "../src/completions/tree.ts";
import { createProgram } from "../src/program.ts";

const program = createProgram();
program
  .command("zoo")
  .description("It's $(new): `odd` \\")
  .command("feed")
  .addOption(new Option("-m, --meal <meal>").choices(["hay", "fish"]))
  .addOption(new Option("--hidden").hideHelp());

/** Each asks a real shell. Outside a line editor zsh cannot list matches, so there the listing functions print. */
const ASK = {
  bash: (line) => [
    "-c",
    `. ./script; COMP_WORDS=(${line
      .split(" ")
      .map((word) => `'${word}'`)
      .join(" ")})
     COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _pullscope; printf '%s\\n' "\${COMPREPLY[@]}"`,
  ],
  zsh: (line) => [
    "-fc",
    `compdef() {}; compadd() { shift; print -l -- \${(M)@:#$PREFIX*} }; _describe() { compadd -- \${\${(P)2}%%:*} }
     . ./script; words=("\${(@s: :)1}"); CURRENT=$#words; PREFIX=$words[-1]; _pullscope`,
    "zsh",
    line,
  ],
  fish: (line) => ["--no-config", "-c", `source script; complete -C '${line}'`],
};

for (const [shell, ask] of Object.entries(ASK)) {
  describe.skipIf(spawnSync(shell, ["--version"]).status !== 0)(shell, () => {
    it.each([
      ["pullscope zo", ["zoo"]],
      ["pullscope zoo fe", ["feed"]],
      ["pullscope zoo feed --h", ["--help"]],
      ["pullscope zoo feed -m ", ["fish", "hay"]],
      ["pullscope setup --write claude", ["claude-code", "claude-desktop"]],
      ["pullscope pr --cursor ", []],
    ])("completes %j", (line, expected) => {
      const cwd = temporaryFolder();
      writeFiles(cwd, { script: SCRIPTS[shell](levelsOf(program)) });
      const output = execFileSync(shell, ask(line), {
        cwd,
        env: { PATH: process.env.PATH, HOME: cwd },
        encoding: "utf8",
      });
      expect((output.match(/^\S+/gm) ?? []).sort()).toEqual(expected);
    });
  });
}

it("prints a script that names every command, and refuses another shell", async () => {
  const env = { HOME: temporaryFolder() };
  const { script } = JSON.parse((await runCli(["completions", "zsh", "--json"], { env })).stdout);
  for (const command of createProgram().commands) expect(script).toContain(`'pullscope ${command.name()}'`);
  expect(await runCli(["completions", "csh"], { env })).toMatchObject({ status: 2, stdout: "" });
});
