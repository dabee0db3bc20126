export { type FileOptions, fileLayer } from "./file-layer.ts";
export { nativeAvailable } from "./native-connection.ts";
export { processState, thisProcess } from "./processes.ts";
