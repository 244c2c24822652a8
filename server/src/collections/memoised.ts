interface Memory<Key> {
  get(key: Key): unknown;
  has(key: Key): boolean;
  set(key: Key, answer: unknown): unknown;
}

/** The answer that is kept under a key. The first time, it is computed from the subject. */
export function remembered<Key, Subject, Value>(
  answers: Memory<Key>,
  key: Key,
  compute: (subject: Subject) => Value,
  subject: Subject,
): Value {
  const known = answers.get(key);
  if (known !== undefined || answers.has(key)) return known as Value;
  const answer = compute(subject);
  answers.set(key, answer);
  return answer;
}

/** Calls `compute` once for each object, and keeps the answer for as long as that object lives. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => remembered(answers, key, compute, key);
}
