// Looks up in the scenario's JSON Schema which keys and words may stand at a place, and their help.
import { plainWord } from '../text/document';
import type { Level } from './cursor';

/** The part of JSON Schema that `voidhelm schema` uses. */
export interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  allOf?: Schema[];
  anyOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  description?: string;
}

type Siblings = Level['siblings'];

export interface Key {
  name: string;
  help: string;
  isRequired: boolean;
}

/** A condition on a sibling, such as `order: attack`, is tested. Any other is left open. */
function branchesOf(schema: Schema, siblings: Siblings): (Schema | undefined)[] {
  const tests = Object.entries(schema.if?.properties ?? {});
  if (tests.length === 0) return [schema.then, schema.else];
  const holds = tests.every(([key, test]) => plainWord(siblings.get(plainWord(key)) ?? '') === plainWord(String(test.const)));
  return [holds ? schema.then : schema.else];
}

/** Everything that the schema says of one place. */
export class Rules {
  constructor(private readonly root: Schema, private readonly schemas: Schema[] = [root]) {}

  at(path: readonly Level[]): Rules {
    return path.reduce<Rules>((rules, level) => rules.inside(level), this);
  }

  get help(): string {
    const all = this.expanded();
    const usual = all.find((schema) => schema.default !== undefined)?.default;
    const description = this.schemas.findLast((schema) => schema.description)?.description ?? '';
    return usual === undefined ? description : `${description}\nDefault: ${Array.isArray(usual) ? `[${usual.join(', ')}]` : String(usual)}`;
  }

  /** The keys of a mapping here, less those that its siblings rule out. */
  keys(siblings: Siblings = new Map()): Key[] {
    const all = this.expanded(siblings);
    const required = all.flatMap((schema) => schema.required ?? []);
    return [...new Set(all.flatMap((schema) => Object.keys(schema.properties ?? {})))].flatMap((name) => {
      const rules = this.inside({ key: name, siblings });
      return rules.schemas.some(({ type }) => type === 'null') ? [] : [{ name, help: rules.help, isRequired: required.includes(name) }];
    });
  }

  /** The fixed words, each with its help if it has any. */
  words(): Map<string, string> {
    const words = new Map<string, string>();
    for (const schema of this.expanded()) {
      if (typeof schema.const === 'string') words.set(schema.const, schema.description ?? '');
      // A switch has many spellings, of which two are enough to offer.
      for (const word of schema.enum?.includes(true) ? ['true', 'false'] : (schema.enum ?? [])) {
        if (word !== null) words.set(String(word), '');
      }
    }
    return words;
  }

  private inside({ key, siblings }: Level): Rules {
    const inner = this.expanded(siblings).flatMap(({ items, properties, additionalProperties }) => {
      if (key === undefined) return items ?? [];
      const known = Object.entries(properties ?? {}).find(([name]) => plainWord(name) === plainWord(key));
      return known?.[1] ?? (typeof additionalProperties === 'object' ? additionalProperties : []);
    });
    return new Rules(this.root, inner);
  }

  private expanded(siblings: Siblings = new Map()): Schema[] {
    // A set's loop also visits what is added to it on the way.
    const all = new Set(this.schemas);
    for (const schema of all) {
      const referred = this.root.definitions?.[schema.$ref?.split('/').pop() ?? ''];
      for (const part of [referred, ...(schema.allOf ?? []), ...(schema.anyOf ?? []), ...branchesOf(schema, siblings)]) {
        if (part) all.add(part);
      }
    }
    return [...all];
  }
}
