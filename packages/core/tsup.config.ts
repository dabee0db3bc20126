import { library } from "../../tsup.base.ts";

export default library([
  "src/index.ts",
  "src/guidance.ts",
  "src/json-gauge.ts",
  "src/safe-text.ts",
  "src/tool-names.ts",
  "src/user-text.ts",
  "src/logs/index.ts",
]);
