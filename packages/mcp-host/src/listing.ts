// The bundles hold this file's values in its place, so that a server lists its tools before it has loaded them.
import { INSTRUCTIONS, listTools } from "@pullscope/workflows";

export const instructions = INSTRUCTIONS;

export const tools = listTools();
