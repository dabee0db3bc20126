export const ENGINES = ["sqljs", "native"];
