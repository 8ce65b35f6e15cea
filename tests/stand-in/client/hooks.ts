const listeners = new Map();
let lastId = 0;

function run(hook, entry, args) {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`A listener of the "${hook}" hook threw:`, error);
  }
}

export const Hooks = {
  get events() {
    return Object.fromEntries(listeners);
  },
  on(hook, fn, { once = false } = {}) {
    listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, fn, once }]);
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    const others = (listeners.get(hook) ?? []).filter(({ id, fn }) => id !== which && fn !== which);
    listeners.set(hook, others);
  },
  call: (hook, ...args) => (listeners.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of listeners.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
};
