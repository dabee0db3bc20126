import { homedir } from "node:os";
import { resolve } from "node:path";
import { TOOL_NAME_STYLES, type ToolNameStyle } from "@pullscope/core/tool-names";
import { Argument, type Command, Option } from "commander";
import { addCommand } from "../command.ts";
import { print, printJson } from "../output.ts";
import { CLIENTS, type ClientName } from "../setup/clients.ts";
import { launchOfThisCopy } from "../setup/launch.ts";

interface Flags {
  readonly json?: true;
  readonly write?: true;
  readonly file?: string;
  readonly readOnly?: true;
  readonly offline?: true;
  readonly toolNames?: ToolNameStyle;
}

const TOKEN_NOTE =
  "No token is stored: the server uses GH_TOKEN, GITLAB_TOKEN and BITBUCKET_TOKEN from the client's environment, or the login of gh or glab.";

const setUp = async (name: ClientName, flags: Flags): Promise<void> => {
  const { showEntry, writeEntry } = await import("../setup/merge.ts");
  const client = CLIENTS[name];
  const path = resolve(flags.file ?? client.file({ platform: process.platform, home: homedir(), env: process.env }));
  const launch = launchOfThisCopy([
    ...(flags.readOnly ? ["--read-only"] : []),
    ...(flags.offline ? ["--offline"] : []),
    ...(flags.toolNames ? ["--tool-names", flags.toolNames] : []),
  ]);
  const setup = await (flags.write ? writeEntry(client, launch, path) : showEntry(client, launch));
  if (flags.json) return printJson({ client: name, path, ...setup });

  const outcome = {
    printed: `Add this to ${path}, or run again with --write.`,
    created: `Created ${path}. Restart ${client.title} to load Pullscope.`,
    updated: `Updated ${path}. Restart ${client.title} to load Pullscope.`,
    unchanged: `${path} already starts this copy of Pullscope.`,
  }[setup.status];
  print(flags.write ? outcome : setup.snippet);
  process.stderr.write(`${[...(flags.write ? [] : [outcome]), TOKEN_NOTE, ...setup.warnings].join("\n")}\n`);
};

export const addSetup = (program: Command): void => {
  addCommand(program, "setup", "Print an MCP client's entry for Pullscope, or add it", "setup claude-code --write")
    .addArgument(new Argument("<client>", "the MCP client").choices(Object.keys(CLIENTS)))
    .option("--write", "merge the entry into the client's file, keeping everything else")
    .option("--file <file>", "another file of that client, such as a project's")
    .option("--read-only", "serve only tools that write nothing locally")
    .option("--offline", "serve only tools that use no network")
    .addOption(new Option("--tool-names <style>", "how the tools' names are listed").choices(TOOL_NAME_STYLES))
    .showHelpAfterError(`Name one of ${Object.keys(CLIENTS).join(", ")}. Run it with --help for more.`)
    .action(setUp);
};
