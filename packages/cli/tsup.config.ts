import { executable } from "../../tsup.base.ts";

export default executable(["src/main.ts"]);
