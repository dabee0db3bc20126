export { ModelError } from "./errors.ts";
export { loadModel, type Model } from "./model.ts";
export { DEFAULT_MODEL, type ModelOptions } from "./options.ts";
