import { defineConfig } from "tsup";
import { oneScript } from "../../scripts/one-script.ts";
import { executable } from "../../tsup.base.ts";

const base = executable(["src/main.ts"]);

export default defineConfig({
  ...base,
  // main.ts gives the commands that need these to the modules.
  esbuildPlugins: [...(base.esbuildPlugins ?? []), oneScript({ external: ["../dash/run.tsx", "../setup/merge.ts"] })],
  // Leaves out React's development build.
  env: { NODE_ENV: "production" },
  esbuildOptions: (options, context) => {
    base.esbuildOptions?.(options, context);
    // Ink imports this optional peer only when DEV=true.
    options.external = [...(options.external ?? []), "react-devtools-core"];
  },
});
