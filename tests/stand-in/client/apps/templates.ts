import { escapeHTML } from "../../common/objects.ts";
import { host, track } from "../host.ts";

/** Our own markup for the two core templates that systems name. */
const CORE = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}</a>
    {{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
      {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></button>
    {{/each}}</footer>`,
};

const compiled = new Map();

/** Registers a template that is not fetched, and returns its path. */
export function defineTemplate(path, source) {
  CORE[path] = source;
  return path;
}

async function compile(path) {
  if (CORE[path]) return Handlebars.compile(CORE[path]);
  const response = path.startsWith("systems/") && (await fetch(path));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path, id = path) {
  if (!compiled.has(path)) compiled.set(path, track(compile(path)));
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices, { hash: { selected, blank, localize, valueAttr, labelAttr } }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object"
      ? [choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key, choice[labelAttr ?? "label"]]
      : [key, choice],
  );
  if (blank !== undefined) options.unshift(["", blank]);
  const html = options.map(([value, label]) => {
    const text = escapeHTML(localize ? game.i18n.localize(label) : label);
    return `<option value="${escapeHTML(value)}"${chosen.includes(String(value)) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(html.join(""));
}

export function registerHelpers() {
  Handlebars.registerHelper({
    selectOptions,
    localize: (key, { hash }) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(key?.toString()),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (condition, yes, no) => (condition ? yes : no),
    object: ({ hash }) => hash,
    numberFormat: (value, { hash }) => (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
    helperMissing(...args) {
      if (args.length > 1) throw new Error(`The stand-in for v${host.generation} has no helper "${args.at(-1).name}".`);
    },
  });
}
