import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  API,
  type Checker,
  ObjectFlags,
  type Signature,
  SymbolFlags,
  type Type,
  TypeFlags,
  type Symbol as TypeSymbol,
} from "typescript/sync";
import type { Call, PublicTypes, Shape, ShapeId, Slot } from "./shape.ts";

const ROOT = join(import.meta.dirname, "../..");

/** Each entry's source file, by the name under which programs import it. */
export const publicEntries = (): Record<string, string> => ({
  ...Object.fromEntries(
    globSync("packages/*/package.json", { cwd: ROOT })
      .sort()
      .flatMap((path) => {
        const { name, exports = {} } = JSON.parse(readFileSync(join(ROOT, path), "utf8"));
        return Object.entries<Record<string, string>>(exports).flatMap(([subpath, targets]) => {
          const source = targets["pullscope-source"];
          return source === undefined ? [] : [[name + subpath.slice(1), join(ROOT, dirname(path), source)]];
        });
      }),
  ),
  "Pullscope.call": join(import.meta.dirname, "tools.ts"),
});

const isForeign = (symbol: TypeSymbol | undefined): boolean =>
  symbol !== undefined &&
  symbol.declarations.length > 0 &&
  symbol.declarations.every(({ path }) => /node_modules|\/lib\.[\w.]+\.d\.ts$/.test(path));

/** Of all that our schemas, errors and services inherit from Effect, these say something about our own types. */
const TELLING_MEMBERS = ["Type", "Service", "_tag"];

const makeReader = (checker: Checker) => {
  const shapes: Array<Shape> = [];
  const ids = new Map<number, ShapeId>();

  const slot = (type: Type, optional: boolean): Slot => ({ type: idOf(type), ...(optional ? { optional } : {}) });

  const callOf = (signature: Signature): Call => ({
    parameters: signature.getParameters().map((parameter, position) => {
      const declaration = parameter.valueDeclaration?.resolve();
      const marks = ["questionToken", "initializer", "dotDotDotToken"];
      const optional = declaration !== undefined && marks.some((mark) => Reflect.get(declaration, mark));
      return slot(signature.getTypeParameterAtPosition(position), optional);
    }),
    returns: idOf(signature.getReturnType()),
  });

  const objectOf = (type: Type): Shape => {
    const members = type
      .getProperties()
      .filter((member) => member.name !== "prototype" && (!isForeign(member) || TELLING_MEMBERS.includes(member.name)))
      .map((member) => [member.name, slot(checker.getTypeOfSymbol(member), (member.flags & SymbolFlags.Optional) > 0)]);
    const index = type.getStringIndexType();
    const calls = [...type.getCallSignatures(), ...type.getConstructSignatures()].map(callOf);
    return {
      members: Object.fromEntries([...members, ...(index ? [["[key]", slot(index, false)]] : [])]),
      ...(calls.length > 0 ? { calls } : {}),
    };
  };

  const shapeOf = (type: Type): Shape => {
    if (type.isUnionType()) return { anyOf: type.getTypes().map(idOf) };
    if (type.flags & TypeFlags.Instantiable) return "generic";
    if (!type.isObjectType() && !type.isIntersectionType()) return checker.typeToString(type);
    const symbol = type.getSymbol();
    const schemaType = type.getProperty("ast") && type.getProperty("Type");
    if (schemaType && isForeign(symbol)) {
      return { members: { Type: slot(checker.getTypeOfSymbol(schemaType), false) } };
    }
    const named =
      type.isObjectType() && (type.objectFlags & (ObjectFlags.ClassOrInterface | ObjectFlags.Reference)) > 0;
    if (!type.isTupleType() && !(named && isForeign(symbol))) return objectOf(type);
    const parts = type.isTypeReference() ? checker.getTypeArguments(type) : [];
    return { foreign: symbol?.name ?? "tuple", arguments: parts.map(idOf) };
  };

  const idOf = (type: Type): ShapeId => {
    const known = ids.get(type.id);
    if (known !== undefined) return known;
    // The place is taken first, so that a type which holds itself finds it.
    const id = shapes.push("unread") - 1;
    ids.set(type.id, id);
    shapes[id] = shapeOf(type);
    return id;
  };

  return { shapes, idOf };
};

/** Asks the compiler for the type of each export, down to its last member. */
export const readPublicTypes = (entries = publicEntries()): PublicTypes => {
  const api = new API({ cwd: ROOT });
  try {
    const { options } = api.parseConfigFile(join(ROOT, "tsconfig.json"));
    const program = api.createProgram(Object.values(entries), options);
    const { checker } = program.getProject();
    const { shapes, idOf } = makeReader(checker);
    const values: Record<string, ShapeId> = {};
    const types: Record<string, ShapeId> = {};
    for (const [entry, path] of Object.entries(entries)) {
      const file = program.getSourceFile(path);
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`${path} is not a module.`);
      for (const exported of checker.getExportsOfModule(module)) {
        const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        const name = `${entry} ${exported.name}`;
        if (symbol.flags & SymbolFlags.Value) values[name] = idOf(checker.getTypeOfSymbol(symbol));
        if (symbol.flags & SymbolFlags.Type) types[name] = idOf(checker.getDeclaredTypeOfSymbol(symbol));
      }
    }
    return { values, types, shapes };
  } finally {
    api.close();
  }
};
