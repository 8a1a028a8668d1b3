// The one type map: what each meaning of a C type is in each language.

/** @import {Variable} from "./description.js" */

/**
 * `$` stands for the variable's `of`. `luaCodec` and `jsCodec` name the code that converts a value
 * at run time, in scalars.lua and structs.ts.
 */
const COLUMNS = /** @type {const} */ (["csharp", "lua", "luaCodec", "typescript", "jsCodec"]);

/** @type {Record<string, string[]>} */
const TYPES = {
  double:   ["double", "number",          "double",   "number",  "f64"],
  int32_t:  ["int",    "integer",         "int32_t",  "number",  "i32"],
  uint32_t: ["uint",   "integer",         "uint32_t", "number",  "u32"],
  uint64_t: ["ulong",  "voidhelm.Uint64", "uint64_t", "number",  "u64"],
  seed:     ["ulong",  "voidhelm.Uint64", "uint64_t", "bigint",  "bigint"],
  hash:     ["ulong",  "string",          "hash",     "string",  "hash"],
  id:       ["$Id",    "voidhelm.Id",     "vh_id",    "Id",      "u64"],
  switch:   ["bool",   "boolean",         "bool",     "boolean", "boolean"],
  enum:     ["$",      "voidhelm.$",      "$",        "$",       "word"],
  flags:    ["$",      "integer",         "$",        "$[]",     "flags"],
  string:   ["string", "string",          "char",     "string",  "string"],
  struct:   ["$",      "voidhelm.$",      "@",        "$",       "struct"],
  class:    ["$",      "voidhelm.$",      "",         "$",       ""],
  pointer:  ["IntPtr", "string",          "char",     "",        "pointer"],
  void:     ["void",   "",                "",         "void",    ""],
};

/** `@` in the table stands for the C type. @param {typeof COLUMNS[number]} column @param {Variable} variable */
export function typeIn(column, { name, type, of = "", c }) {
  if (!(type in TYPES)) throw new Error(`${name} has the type ${c.name}, which types.mjs lacks`);
  return TYPES[type][COLUMNS.indexOf(column)].replace("$", of).replace("@", c.name);
}
