import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";

const AT_FIRST_USE = `export class AjvJsonSchemaValidator {
  getValidator(schema) {
    this.real ??= new (require("./ajv-provider.js").AjvJsonSchemaValidator)();
    return this.real.getValidator(schema);
  }
}`;

/** The MCP SDK starts Ajv with every server and client, for features that we do not use. This starts it at first use. */
export const lazyAjv: Plugin = {
  name: "lazy-ajv",
  setup(build) {
    build.onResolve({ filter: /^\.\.\/validation\/ajv-provider\.js$/ }, ({ path, resolveDir }) => ({
      path: "ajv-provider",
      namespace: "lazy-ajv",
      pluginData: dirname(join(resolveDir, path)),
    }));
    build.onLoad({ filter: /./, namespace: "lazy-ajv" }, ({ pluginData }) => ({
      contents: AT_FIRST_USE,
      resolveDir: pluginData,
    }));
  },
};
