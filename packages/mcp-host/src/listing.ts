// The build replaces this file with its values, so that a server can list its tools without loading them.
import { INSTRUCTIONS, listTools } from "@pullscope/workflows";

export const instructions = INSTRUCTIONS;

export const tools = listTools();
