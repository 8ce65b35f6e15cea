const MOST_KNOWN = 1000;

/** What `work` gave for this key, if it is still in `known`, which is emptied whenever it is full. */
export function keptIn<T extends NonNullable<unknown>>(
  known: Map<string, T>,
  key: string,
  work: (key: string) => T,
  most = MOST_KNOWN,
): T {
  let answer = known.get(key);
  if (answer === undefined) {
    if (known.size >= most) known.clear();
    known.set(key, (answer = work(key)));
  }
  return answer;
}

/** Keeps the answers of a pure reader of short texts, for what an overlay reads thousands of times. */
export function remembered<T extends NonNullable<unknown>>(read: (typed: string) => T, most?: number) {
  const known = new Map<string, T>();
  return (typed: string): T => keptIn(known, typed, read, most);
}

/** Keeps what is worked out from a value that never changes, for as long as that value lives. Callers share the answer. */
export function rememberedFor<Key extends object, T extends NonNullable<unknown>>(work: (key: Key) => T) {
  const known = new WeakMap<Key, T>();
  // The same one is often asked about many times in a row, and a WeakMap is slow.
  let latestKey: Key | undefined;
  let latest: T | undefined;
  return (key: Key): T => {
    if (key === latestKey && latest !== undefined) return latest;
    let answer = known.get(key);
    if (answer === undefined) known.set(key, (answer = work(key)));
    latestKey = key;
    return (latest = answer);
  };
}

const LATELY = 4;

/** As `rememberedFor`, but for only the latest few values. It suits those that each write replaces, which clog a WeakMap. */
export function rememberedLately<Key extends object, T>(work: (key: Key) => T) {
  const lately: { key: Key; answer: T }[] = [];
  return (key: Key): T => {
    for (const each of lately) if (each.key === key) return each.answer;
    const answer = work(key);
    if (lately.unshift({ key, answer }) > LATELY) lately.pop();
    return answer;
  };
}
