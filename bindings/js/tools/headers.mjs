// Asks clang what the public headers declare, and how their structs lie on wasm32.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, clang, filesUnder, root, targetFlags } from './clang.mjs';

const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);
const descendants = (node) => [node, ...(node.inner ?? []).flatMap(descendants)];

function commentOf(node) {
  const lines = children(node, 'FullComment').flatMap(descendants);
  return lines
    .map((line) => line.text ?? '')
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}

function readConstants(declaration) {
  let value = -1;
  return children(declaration, 'EnumConstantDecl').map((constant) => {
    const given = descendants(constant).find((node) => node.kind === 'ConstantExpr');
    value = given ? Number(given.value) : value + 1;
    return [constant.name, value];
  });
}

function readStruct(declaration, layouts) {
  const layout = layouts.find((text) => text.includes(` 0 | struct ${declaration.name}\n`));
  const fields = children(declaration, 'FieldDecl').map((field) => ({
    name: field.name,
    type: field.type.qualType,
    // Members of members are indented further.
    offset: Number(layout.match(new RegExp(`(\\d+) \\| {3}\\S.*\\b${field.name}\\n`))[1]),
    comment: commentOf(field),
  }));
  return { name: declaration.name, size: Number(layout.match(/sizeof=(\d+)/)[1]), fields };
}

function readFunction(declaration) {
  return {
    name: declaration.name,
    result: declaration.type.qualType.split('(')[0].trim(),
    parameters: children(declaration, 'ParmVarDecl').map((each) => [each.name, each.type.qualType]),
  };
}

export async function readHeaders() {
  const source = join(cache, 'headers.c');
  const headers = filesUnder(join(root, 'include'), '.h');
  writeFileSync(source, headers.map((path) => `#include "${path}"\n`).join(''));
  const dump = (what) =>
    clang(...targetFlags, '-fsyntax-only', '-fparse-all-comments', '-Xclang', what, source);
  const [tree, records] = await Promise.all(
    ['-ast-dump=json', '-fdump-record-layouts-complete'].map(dump),
  );
  const unit = JSON.parse(tree);
  const layouts = records.split('*** Dumping AST Record Layout');
  const ours = (kind) => children(unit, kind).filter((node) => node.name?.startsWith('vh_'));
  return {
    constants: children(unit, 'EnumDecl').flatMap(readConstants),
    structs: ours('RecordDecl')
      .filter((node) => node.completeDefinition)
      .map((node) => readStruct(node, layouts)),
    functions: ours('FunctionDecl')
      .filter((node) => node.storageClass !== 'static')
      .map(readFunction),
  };
}
