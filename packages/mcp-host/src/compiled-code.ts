// Compiling is a third of a short command. Node's own compile cache will not do: Node 20 has none, and it keeps a
// module as it was before it ran, without the functions that V8 compiles at their first call.
import { channel } from "node:diagnostics_channel";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

// An `import` of these would also load all that they otherwise load at first use.
const { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { cachedDataVersionTag } = process.getBuiltinModule("node:v8");

/** Publish here before changing a V8 flag: code that is saved after that is of no use to the next start. */
export const FLAGS_WILL_CHANGE = channel("pullscope:v8-flags");

/** The exit statuses of a failure and of a usage error. */
const STOPPED_EARLY = [1, 2];

/** A cache is only ever a saving, so a full disk or a missing file stops nothing. */
const ifPossible = <A>(work: () => A): A | undefined => {
  try {
    return work();
  } catch {
    return undefined;
  }
};

/** What is read from here is run, so nobody else may be able to write to it. Windows gives each user a temp folder. */
const privateFolder = (): string | undefined => {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `pullscope-code-${user ?? "cache"}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  return user === undefined || (stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0)
    ? folder
    : undefined;
};

const saveOnce = (script: Script, file: string, build: Buffer): void => {
  const scratch = `${file}.${process.pid}`;
  const save = () => {
    process.off("exit", atExit);
    FLAGS_WILL_CHANGE.unsubscribe(save);
    ifPossible(() => {
      writeFileSync(scratch, Buffer.concat([build, script.createCachedData()]), { flush: true });
      renameSync(scratch, file);
    });
    ifPossible(() => rmSync(scratch, { force: true }));
  };
  // A command that stopped early has compiled little of what it usually needs.
  const atExit = (status: number) => !STOPPED_EARLY.includes(status) && save();
  process.on("exit", atExit);
  FLAGS_WILL_CHANGE.subscribe(save);
};

/** The script's `import()` of a package outside it has become `require`, which takes no URL and has another error code. */
const requireAsImport = (from: URL) => {
  const require = createRequire(from);
  return (id: string): unknown => {
    try {
      return require(id.startsWith("file:") ? fileURLToPath(id) : id);
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "MODULE_NOT_FOUND")
        error.code = "ERR_MODULE_NOT_FOUND";
      throw error;
    }
  };
};

/** Runs the script that scripts/one-script.ts builds, with the code that V8 compiled when `command` first ran. For our executables only. */
export const runWithCompiledCode = (url: URL, command: string): void => {
  const source = readFileSync(url);
  // V8 checks only the length of the source, so its first line holds its hash.
  const build = source.subarray(0, source.indexOf("\n"));
  const folder = process.env.NODE_DISABLE_COMPILE_CACHE ? undefined : ifPossible(privateFolder);
  const file = folder && join(folder, `${command}-${cachedDataVersionTag()}`);
  const kept = file ? ifPossible(() => readFileSync(file)) : undefined;
  const cachedData = kept?.subarray(0, build.length).equals(build) ? kept.subarray(build.length) : undefined;
  const script = new Script(source.toString(), { filename: fileURLToPath(url), cachedData });
  if (file && (cachedData === undefined || script.cachedDataRejected)) saveOnce(script, file, build);

  script.runInThisContext()(requireAsImport(url), url.href);
};
