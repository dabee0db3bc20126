#!/usr/bin/env node
import { runWithCompiledCode } from "./compiled-code.ts";

const onlyPrints = process.argv.some((word) => ["--help", "-h", "--version"].includes(word));

if (onlyPrints) await import("./run.ts");
else runWithCompiledCode(new URL("./run.cjs", import.meta.url), "server");
