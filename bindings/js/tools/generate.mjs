// Writes the headers' structs, constants and functions as TypeScript.
import { meanings, words } from './vocabulary.mjs';

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const typeName = (name) => camel(name.replace(/^vh/, ''));

const scalars = {
  double: 'f64',
  uint32_t: 'u32',
  int32_t: 'i32',
  vh_status: 'i32',
  uint64_t: 'u64',
  vh_id: 'u64',
};

function meaningOf(meaning) {
  if (meaning === 'boolean') return { kind: 'boolean', script: 'boolean' };
  const of = meaning.replace('[]', '');
  return { kind: of === meaning ? 'word' : 'flags', of, script: meaning };
}

/** How a field is stored, and its type in TypeScript. Pointers of no use there have none. */
function describeField({ name, type }, [next, afterNext]) {
  const [, element, length] = type.match(/^(char|double) ?\[(\d+)\]$/) ?? [];
  const [, listed] = type.match(/^const (vh_\w+) \*$/) ?? [];
  if (name === 'seed' && type === 'uint64_t') return { kind: 'bigint', script: 'bigint' };
  if (type in scalars) return { kind: scalars[type], script: type === 'vh_id' ? 'Id' : 'number' };
  if (element === 'char') return { kind: 'characters', length: Number(length), script: 'string' };
  if (element) return { kind: 'doubles', length: Number(length), script: 'number[]' };
  if (type === 'const char *') return { kind: 'string', script: 'string' };
  if (listed && next?.name.endsWith('_count') && afterNext?.name.endsWith('_size')) {
    const of = typeName(listed);
    return { kind: 'list', of, countAt: next.offset, sizeAt: afterNext.offset, script: `${of}[]` };
  }
  if (/\*$|_fn$/.test(type)) return { kind: 'pointer' };
  if (/^vh_\w+$/.test(type)) return { kind: 'struct', of: typeName(type), script: typeName(type) };
  throw new Error(`the field ${name} has the type ${type}, which the binding cannot convert`);
}

function describeStruct({ name, size, fields }) {
  const meant = meanings[typeName(name)] ?? {};
  const all = fields.map((field, index) => ({
    name: camel(field.name),
    comment: field.comment,
    offset: field.offset,
    ...(field.type === 'uint32_t' && meant[camel(field.name)]
      ? meaningOf(meant[camel(field.name)])
      : describeField(field, fields.slice(index + 1))),
  }));
  const implied = all.flatMap((field) => [field.countAt, field.sizeAt]);
  const kept = all.filter(
    (field) => !/^(reserved|spare)/.test(field.name) && !implied.includes(field.offset),
  );
  return { name: typeName(name), size, init: `${name}_init`, fields: kept };
}

/** Throws if the vocabulary names what the headers lack. */
function checkMeanings(structs) {
  for (const [struct, fields] of Object.entries(meanings))
    for (const [name, meaning] of Object.entries(fields)) {
      const known = structs.find((each) => each.name === struct)?.fields ?? [];
      if (!known.some((field) => field.name === name && field.script === meaning))
        throw new Error(`vocabulary.mjs names ${struct}.${name}, which is no uint32_t field`);
    }
}

function wordTable([name, pattern], constants) {
  const entries = constants.flatMap(([constant, value]) => {
    const word = constant.match(pattern)?.slice(1).find(Boolean);
    return word ? [[word.toLowerCase(), value]] : [];
  });
  if (!entries.length) throw new Error(`vocabulary.mjs: no constant matches ${pattern}`);
  return [name, Object.fromEntries(entries)];
}

function declareStruct({ name, fields }) {
  const members = fields
    .filter((field) => field.script)
    .map(({ name, script, comment }) => {
      return `${comment ? `  /** ${comment} */\n` : ''}  ${name}: ${script};\n`;
    });
  return `export interface ${name} {\n${members.join('')}}`;
}

function layoutOf({ name, size, init, fields }) {
  const stored = fields.map(({ name, offset, kind, of, length, countAt, sizeAt }) => [
    name,
    { offset, kind, of, length, countAt, sizeAt },
  ]);
  return [name, { size, init, fields: Object.fromEntries(stored) }];
}

function declareFunction({ name, result, parameters }) {
  const passed = (type) => (scalars[type] === 'u64' ? 'bigint' : type === 'void' ? type : 'number');
  const list = parameters.map(([parameter, type]) => `${parameter}: ${passed(type)}`);
  return `  ${name}(${list.join(', ')}): ${passed(result)};`;
}

export function generate(headers) {
  const structs = headers.structs.map(describeStruct);
  checkMeanings(structs);
  const table = (name, entries) =>
    `export const ${name} = ${JSON.stringify(Object.fromEntries(entries))} as const;`;
  const constants = headers.constants.map(([name, value]) => [name.slice('VH_'.length), value]);
  return [
    '// Made from the C headers by tools/generate.mjs.',
    'export type Id = number;',
    table('constants', constants),
    table(
      'words',
      Object.entries(words).map((entry) => wordTable(entry, headers.constants)),
    ),
    table('layouts', structs.map(layoutOf)),
    ...Object.keys(words).map((name) => `export type ${name} = keyof typeof words.${name};`),
    ...structs.map(declareStruct),
    `export interface Structs {\n${structs.map(({ name }) => `  ${name}: ${name};\n`).join('')}}`,
    `export interface Functions {\n${headers.functions.map(declareFunction).join('\n')}\n}\n`,
  ].join('\n');
}
