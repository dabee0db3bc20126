import {
  type ASTNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type FragmentSpreadNode,
  Kind,
  type NameNode,
  type OperationDefinitionNode,
  parse,
  print,
  type SelectionNode,
  stripIgnoredCharacters,
  type VariableNode,
  visit,
} from "graphql";

/** A named query, as text that holds it and its fragments, with the types of its result and variables. */
export interface Operation<Data, Variables> {
  readonly name: string;
  readonly source: string;
  /** Never set: it only carries the types. */
  readonly types?: (variables: Variables) => Data;
}

/** One operation, and the fragments that it may spread. */
export interface Query {
  readonly operation: OperationDefinitionNode;
  readonly fragments: ReadonlyMap<string, FragmentDefinitionNode>;
}

export const queryOf = (source: string): Query => {
  const { definitions } = parse(source, { noLocation: true });
  const operation = definitions.find((definition) => definition.kind === Kind.OPERATION_DEFINITION);
  if (operation === undefined) throw new Error("The text holds no operation. Run the codegen script.");
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  return { operation, fragments: new Map(fragments.map((fragment) => [fragment.name.value, fragment])) };
};

const nameNode = (value: string): NameNode => ({ kind: Kind.NAME, value });

const responseKey = (field: FieldNode): string => (field.alias ?? field.name).value;

type Mention = VariableNode | FragmentSpreadNode;

const knownMentions = new WeakMap<ASTNode, ReadonlyArray<Mention>>();

/** The variables and spreads written in a node, in order. Visiting is slow, and a fragment is asked about many times. */
const mentionsIn = (node: ASTNode): ReadonlyArray<Mention> => {
  const known = knownMentions.get(node);
  if (known) return known;
  const mentions: Array<Mention> = [];
  const add = (mention: Mention) => void mentions.push(mention);
  visit(node, { Variable: add, FragmentSpread: add });
  knownMentions.set(node, mentions);
  return mentions;
};

/** The fragments and variables that a node uses, directly or through fragments. */
const usedBy = (root: ASTNode, all: Query["fragments"]) => {
  const fragments = new Set<FragmentDefinitionNode>();
  const variables = new Set<string>();
  const walk = (node: ASTNode): void => {
    for (const { kind, name } of mentionsIn(node)) {
      if (kind === Kind.VARIABLE) {
        variables.add(name.value);
        continue;
      }
      const fragment = all.get(name.value);
      if (fragment === undefined || fragments.has(fragment)) continue;
      fragments.add(fragment);
      walk(fragment);
    }
  };
  walk(root);
  return { fragments, variables };
};

const compact = (node: ASTNode): string => stripIgnoredCharacters(print(node));

/** GraphQL refuses a document with a fragment or a variable that nothing uses. */
const sourceOf = ({ operation, fragments }: Query): string => {
  const used = usedBy(operation.selectionSet, fragments);
  const variableDefinitions = operation.variableDefinitions?.filter(({ variable }) =>
    used.variables.has(variable.name.value),
  );
  const definitions = [{ ...operation, variableDefinitions }, ...used.fragments];
  return compact({ kind: Kind.DOCUMENT, definitions });
};

export interface FieldId {
  /** Absent for a field of any type. */
  readonly type?: string;
  /** The field's name, or its alias. */
  readonly field: string;
}

const TYPENAME: FieldNode = { kind: Kind.FIELD, name: nameNode("__typename") };

/**
 * Removes fields. There is no schema at run time, so a field's parent type is known only directly under a fragment;
 * anywhere else it goes by name or alias alone, and only with `anywhere`.
 */
export const withoutFields = (source: string, fields: ReadonlyArray<FieldId>, anywhere: boolean): string => {
  if (fields.length === 0) return source;
  const query = queryOf(source);
  const keeps = (selection: SelectionNode, type: string | undefined): boolean =>
    selection.kind !== Kind.FIELD ||
    !fields.some((id) =>
      anywhere
        ? [selection.name.value, responseKey(selection)].includes(id.field) &&
          (type === undefined || (id.type ?? type) === type)
        : id.field === responseKey(selection) && type === id.type,
    );
  const prune = <Node extends ASTNode>(root: Node): Node =>
    visit(root, {
      SelectionSet: (set, _key, parent) => {
        const type = parent && "typeCondition" in parent ? parent.typeCondition?.name.value : undefined;
        const selections = set.selections.filter((selection) => keeps(selection, type));
        if (selections.length === set.selections.length) return undefined;
        return { ...set, selections: selections.length > 0 ? selections : [TYPENAME] };
      },
    });
  return sourceOf({
    operation: prune(query.operation),
    fragments: new Map([...query.fragments].map(([name, fragment]) => [name, prune(fragment)])),
  });
};

/** Puts a placeholder where each of these fields stood, so that the reply shows every place that lacks one. */
export const withPlaceholders = (source: string, fields: ReadonlyArray<string>): string => {
  if (fields.length === 0) return source;
  const { operation, fragments } = queryOf(source);
  const mark = <Node extends ASTNode>(root: Node): Node =>
    visit(root, {
      Field: (field) =>
        fields.includes(field.name.value)
          ? { ...TYPENAME, alias: nameNode(`lacks_${field.name.value}_as_${responseKey(field)}`) }
          : undefined,
    });
  return sourceOf({
    operation: mark(operation),
    fragments: new Map([...fragments].map(([name, fragment]) => [name, mark(fragment)])),
  });
};

/** What a key of a reply stands in for, if it is a placeholder. */
export const placeholderOf = (key: string) => {
  const [, field, responseKey] = /^lacks_(\w+?)_as_(\w+)$/.exec(key) ?? [];
  return field && responseKey ? { field, responseKey } : undefined;
};

const ITEM = "item";
/** Stands for an item's index at the end of a name. */
const INDEX = "__INDEX__";

export const itemAlias = (index: number): string => `${ITEM}${index}`;

export const itemVariable = (name: string, index: number): string => `${name}${index}`;

/** The response key of the one root field of an operation that is to be batched. */
export const rootKey = (query: Query): string => responseKey(rootField(query));

const rootField = ({ operation }: Query): FieldNode => {
  const [field, ...others] = operation.selectionSet.selections;
  if (field?.kind !== Kind.FIELD || others.length > 0) throw new Error("A batched operation needs one root field.");
  return field;
};

/**
 * Clones the root field `count` times, each clone with its own copy of the `own` variables. A fragment that uses one
 * of those is inlined into each clone; all others stay shared.
 */
export const batched = (query: Query, own: ReadonlyArray<string>, count: number): string => {
  const { operation, fragments } = query;
  const template = visit(rootField(query), {
    FragmentSpread: (spread) => {
      const fragment = fragments.get(spread.name.value);
      if (fragment === undefined) return;
      const { variables } = usedBy(fragment, fragments);
      if (!own.some((name) => variables.has(name))) return;
      const { typeCondition, selectionSet } = fragment;
      return { kind: Kind.INLINE_FRAGMENT, typeCondition, selectionSet, directives: spread.directives };
    },
  });
  const renamed = <Node extends ASTNode>(node: Node): Node =>
    visit(node, {
      Variable: {
        leave: (variable) =>
          own.includes(variable.name.value) ? { ...variable, name: nameNode(variable.name.value + INDEX) } : undefined,
      },
    });
  // Printing is slow, so one item is printed, and its text is copied.
  const copies = (node: ASTNode): string => {
    const text = compact(renamed(node));
    const indexes = text.includes(INDEX) ? count : 1;
    return Array.from({ length: indexes }, (_, index) => text.replaceAll(INDEX, `${index}`)).join(" ");
  };
  const used = usedBy(template, fragments);
  const variables = operation.variableDefinitions?.filter(({ variable }) => used.variables.has(variable.name.value));
  const parameters = variables?.length ? `(${variables.map(copies).join(" ")})` : "";
  const items = copies({ ...template, alias: nameNode(ITEM + INDEX) });
  return `query ${operation.name?.value ?? ""}${parameters}{${items}}${[...used.fragments].map(compact).join("")}`;
};
