// Questions that every emitter asks of the description.
import { ARGUMENT_ENUMS } from "./names.mjs";

/** @import {Api, Call, Enum, Parameter, Struct} from "./description.js" */
/** @typedef {{all: Parameter[], inputs: Parameter[], output?: Parameter}} Arguments */
/** @typedef {Call & Arguments & {owner: string, methodName: string}} Method */

/** @param {string} doc */
export const oneLine = (doc) => doc.replace(/\s+/g, " ");

/** @param {Api} api @param {string} name */
export const structNamed = (api, name) => api.structs.find((struct) => struct.name === name);

/** @param {Api} api @param {Struct} struct */
export const initOf = (api, struct) => api.calls.find(({ name }) => name === struct.init);

/** @param {Struct} struct */
export const visibleFields = ({ fields }) => fields.filter((field) => !field.hidden);

/** @param {Enum} group */
export const hasWords = ({ kind }) => kind === "enum" || kind === "flags";

/** With those of the enum that it includes. @param {Api} api @param {Enum} group */
export const membersOf = (api, { includes, members }) =>
  [...(api.enums.find(({ name }) => name === includes)?.members ?? []), ...members];

/** Corrects the enums in ARGUMENT_ENUMS, for the languages in which a member is a word. @param {Api} api */
export function correctArgumentEnums(api) {
  for (const { name, parameters } of api.calls)
    if (name in ARGUMENT_ENUMS) Object.assign(parameters[0], { type: "enum", of: ARGUMENT_ENUMS[name] });
}

/** The calls that become methods. `all` leaves out the counts and sizes. @param {Api} api @returns {Method[]} */
export const methodsOf = (api) => api.calls.flatMap((call) => {
  if (!call.method) return [];
  const all = call.parameters.filter(({ role }) => !["self", "count", "capacity", "size", "out count"].includes(role));
  const [output, second] = all.filter(({ role }) => role.startsWith("out"));
  const odd = all.find(({ role }) => role === "other") ?? second
    ?? (output && call.result.of !== "Status" && call.result.type !== "switch" ? output : undefined);
  if (odd) throw new Error(`${call.name}: \`${odd.name}\` fits no pattern in bindings/generator/README.md`);
  const inputs = all.filter((argument) => argument !== output);
  return [{ ...call, owner: call.method.owner, methodName: call.method.name, all, inputs, output }];
});
