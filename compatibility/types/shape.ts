/** A position in `PublicTypes.shapes`. Types can refer to themselves, so they cannot simply nest. */
export type ShapeId = number;

export interface Slot {
  readonly type: ShapeId;
  readonly optional?: true;
}

export interface Call {
  readonly parameters: ReadonlyArray<Slot>;
  readonly returns: ShapeId;
}

export interface ObjectShape {
  readonly members: Readonly<Record<string, Slot>>;
  readonly calls?: ReadonlyArray<Call>;
}

/** A type that we do not own, such as `Promise` or `Effect`, is known by its name and its arguments alone. */
export interface ForeignShape {
  readonly foreign: string;
  readonly arguments: ReadonlyArray<ShapeId>;
}

/** A string is a primitive or a literal, as TypeScript prints it. */
export type Shape = string | { readonly anyOf: ReadonlyArray<ShapeId> } | ObjectShape | ForeignShape;

/** The exports of every package, by package and name. */
export interface PublicTypes {
  readonly values: Readonly<Record<string, ShapeId>>;
  readonly types: Readonly<Record<string, ShapeId>>;
  readonly shapes: ReadonlyArray<Shape>;
}
