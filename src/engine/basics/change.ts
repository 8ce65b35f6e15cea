/**
 * One value of the battle, before and after. Within an array, a step of the path is an element's id;
 * an array of strings is a set, and its member's value is whether it is there.
 */
export interface Change {
  path: string[];
  before: unknown;
  after: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const hasId = (element: unknown, id: string): boolean => isObject(element) && element.id === id;

export function valueAt(root: unknown, path: readonly string[]): unknown {
  let node = root;
  for (let depth = 0; depth < path.length; depth++) {
    const step = path[depth] ?? "";
    if (!Array.isArray(node)) node = isObject(node) ? node[step] : undefined;
    else node = depth === path.length - 1 ? node.includes(step) : node.find((element) => hasId(element, step));
  }
  return node;
}

/** A copy that shares everything off the path. A path that leads nowhere changes nothing. */
export function withValue<T>(root: T, path: readonly string[], value: unknown): T {
  // The callers' paths name fields of T, so the copy has T's shape.
  return replaced(root, path, 0, value) as T;
}

function replaced(node: unknown, path: readonly string[], depth: number, value: unknown): unknown {
  const step = path[depth];
  if (step === undefined) return value;
  if (Array.isArray(node)) {
    if (depth === path.length - 1)
      return [...node.filter((member) => member !== step), ...(value ? [step] : [])].sort();
    return node.map((element) => (hasId(element, step) ? replaced(element, path, depth + 1, value) : element));
  }
  if (!isObject(node) || !Object.hasOwn(node, step)) return node;
  const copy = { ...node };
  copy[step] = replaced(node[step], path, depth + 1, value);
  return copy;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const holds = (key: string) => same(a[key], b[key]);
  return Object.keys(a).every(holds) && Object.keys(b).every((key) => Object.hasOwn(a, key) || holds(key));
}

/** Whether each field of `a` that is not free has the very same value in `b`. */
export function agreeExcept<T extends object>(a: T, b: T, isFree: (field: string) => boolean): boolean {
  for (const field in a) if (a[field] !== b[field] && !isFree(field)) return false;
  return true;
}

export const reversed = ({ path, before, after }: Change): Change => ({ path, before: after, after: before });

/** The net effect of several changes in turn. */
export function merged(changes: readonly Change[]): Change[] {
  const byPath = new Map<string, Change>();
  for (const change of changes) {
    const key = change.path.join("\n");
    const first = byPath.get(key) ?? change;
    byPath.set(key, { path: change.path, before: first.before, after: change.after });
  }
  return [...byPath.values()].filter((change) => !same(change.before, change.after));
}
