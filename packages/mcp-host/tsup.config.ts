import { oneScript } from "../../scripts/one-script.ts";
import { executable } from "../../tsup.base.ts";

const base = executable(["src/main.ts", "src/index.ts", "src/catalog.ts", "src/compiled-code.ts"]);
const script = oneScript({ alias: { "@pullscope/workflows": "./catalog.js" }, external: ["./catalog.js"] });

export default { ...base, esbuildPlugins: [...(base.esbuildPlugins ?? []), script] };
