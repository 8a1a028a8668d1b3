// Writes the API reference: each comment of a header as prose, and the declarations under it as code.
import { oneLine } from "./queries.mjs";

/** @import {Api, Declaration, Header} from "./description.js" */

/** The order in which a newcomer needs the headers. One that is not listed comes last. */
const ORDER = `base world factions weapons classes ships objects facts commands events orders custom settings priorities
  routes decisions draw parts shipwright state transfer maths sim trace scenario`.split(/\s+/);

/**
 * Puts names in backticks, and escapes what Markdown would act on. An indented example stays as it is.
 * @param {string} text
 */
const prose = (text) => text.split("\n\n").map((paragraph) => paragraph.startsWith("    ") ? paragraph
  : paragraph.replace(/`[^`]*`|\b(vh|VH)_[\w*]*(\(\))?|[*|<]/g,
    (token) => token.length === 1 ? `\\${token}` : token[0] === "`" ? token : `\`${token}\``)).join("\n\n");

/** Without VH_API, and with the later lines of a call moved left by as much. @param {Declaration} declaration */
const code = ({ source }) => source.startsWith("VH_API ") ? source.replace(/^(VH_API | {7})/gm, "") : source;

/** @param {Api} api @param {Header} header */
function section(api, { name, contents }) {
  const declarations = [...api.typedefs, ...api.enums, ...api.structs, ...api.calls];
  /** @type {(string | Declaration[])[]} */
  const blocks = [];
  for (const item of contents) {
    const last = blocks.at(-1);
    const found = "declares" in item && declarations.find((each) => each.name === item.declares);
    // A call without a comment shares that of the calls before it.
    if (found && !found.doc && "result" in found && Array.isArray(last) && "result" in last[0]) last.push(found);
    else if (found) blocks.push([found]);
    else if ("note" in item) blocks.push(item.note);
  }
  /** @param {Declaration | Api["enums"][0]} each */
  const title = (each) =>
    `\`${"members" in each ? each.members[0].name + (each.members[1] ? " ..." : "") : each.name}\``;
  return [`## ${name}`, ...blocks.flatMap((block) => typeof block === "string" ? [prose(block)]
    : [`### ${block.map(title).join(", ")}`, prose(block[0].doc), ["```c", ...block.map(code), "```"].join("\n")])];
}

/** @param {Header} header */
function tableRow({ name, contents: [first] }) {
  if (!("note" in first)) throw new Error(`${name} must open with a comment that says what it is for`);
  const sentence = oneLine(first.note.split("\n\n")[0]).replace(/\. .*|:$/, ".");
  return `| [${name}](#${name.replace(".", "")}) | ${prose(sentence)} |`;
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function pageFiles(api, notice) {
  /** @param {Header} header */
  const rank = ({ name }) => ORDER.indexOf(name.slice(0, -2)) + 1 || ORDER.length + 1;
  const headers = api.headers.toSorted((a, b) => rank(a) - rank(b));
  return {
    "docs/reference/api.md": [
      `<!-- ${notice} -->`, "# API reference", "",
      "Every declaration in [include/voidhelm](../../include/voidhelm). [Embedding](../how-to/embed.md) is",
      "the guide. `<voidhelm/voidhelm.h>` includes all but the simulator, the trace writer and the scenario",
      "reader, which are libraries of their own.", "",
      "| Header | Holds |", "|---|---|", ...headers.map(tableRow),
      ...headers.flatMap((header) => section(api, header)).filter(Boolean).flatMap((block) => ["", block]),
    ],
  };
}
