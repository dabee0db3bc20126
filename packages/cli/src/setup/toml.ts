import { parse, patch } from "@decimalturn/toml-patch";
import { appendBlock, type Format, isTable, SERVER, Unusable, withFields } from "./format.ts";

/** The fields are strings and lists of strings, which JSON and TOML spell alike. */
const spell = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(spell).join(", ")}]` : JSON.stringify(value);

const isValid = (text: string): boolean => {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
};

export const format: Format = {
  parse: (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new Unusable(`it is not valid TOML${isTable(error) && error.line ? ` (line ${error.line})` : ""}`);
    }
  },

  setFields: (text, section, fields) => {
    const lines = Object.entries(fields).map(([key, value]) => `${key} = ${spell(value)}`);
    const appended = appendBlock(text, [`[${section}.${SERVER}]`, ...lines].join("\n"));
    // A new table cannot follow an entry that exists already, or servers written as one inline table.
    return isValid(appended) ? appended : patch(text, withFields(parse(text), section, fields));
  },
};
