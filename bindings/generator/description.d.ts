// The format of bindings/api.json, the description of the C API that every generated file comes from.

/** A C type. `name` has no `const` and no stars, and `length` is that of an array. */
export interface CType { name: string; stars: number; const?: true; length?: number }

/** A size or an offset, in bytes. */
export interface Bytes { bits64: number; wasm32: number }

/** A field, a parameter or a result. A result has the name of its function. */
export interface Variable {
  name: string;
  c: CType;
  /** What it means: a key of TYPES in types.mjs. */
  type: string;
  /** Which enum, struct or class it is, or which kind of id. */
  of?: string;
}

export interface Field extends Variable {
  doc: string;
  offset: Bytes;
  /** For a list: the fields that hold its length, and the size of one entry. */
  count?: string;
  size?: string;
  /** Padding, or the count or size of a list of structs. The user of a binding does not see it. */
  hidden?: true;
}

/** How a parameter passes. `count`, `capacity` and `size` belong to the argument before them. */
export type Role =
  | "self" | "value" | "struct" | "array" | "bytes" | "count" | "capacity" | "size"
  | "out value" | "out struct" | "out array" | "out text" | "out bytes" | "out count" | "other";

export interface Parameter extends Variable {
  role: Role;
  /** The size of its struct is passed too. */
  sized?: true;
  /** It may be 0 or null. */
  optional?: true;
}

export interface Declaration {
  name: string;
  header: string;
  /** core, sim, trace or scenario. */
  library: string;
  /** The comment above it, with its line breaks. */
  doc: string;
  /** Its text in the header. */
  source: string;
}

export interface Struct extends Declaration {
  size: Bytes;
  fields: Field[];
  /** The function that gives it its defaults. */
  init?: string;
}

export interface Member {
  name: string;
  value: number;
  doc: string;
  /** Its name in lower case, less the enum's prefix. */
  word: string;
  /** For a kind of event: the enum of its `detail`. */
  detail?: string;
}

/** An enum, or a numeric macro. One of the kind "constants" holds plain numbers, such as limits. */
export interface Enum extends Declaration {
  kind: "enum" | "flags" | "constants" | "macro";
  prefix: string;
  members: Member[];
  /** Another enum, whose members are values of this one too. */
  includes?: string;
}

export interface Call extends Declaration {
  result: Variable;
  parameters: Parameter[];
  /** The class that has it as a method, or "Library", and its name there. Absent if written by hand. */
  method?: { owner: string; name: string };
}

/** Another name for a type, or for a pointer to a function. An opaque struct has neither. */
export interface Typedef extends Declaration {
  alias?: CType;
  callback?: { result: CType; parameters: CType[] };
}

/** `contents` has the names of its declarations, and the comments that stand alone, in order. */
export interface Header { name: string; contents: ({ declares: string } | { note: string })[] }

export interface Api {
  headers: Header[];
  typedefs: Typedef[];
  enums: Enum[];
  structs: Struct[];
  calls: Call[];
}
