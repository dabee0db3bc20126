// What the server's script loads at the first call. It stays a module, which index.js shares.
export { createPullscope } from "@pullscope/workflows";
