export const placeInFile = (path: string, line: number | null): string => (line === null ? path : `${path}:${line}`);
