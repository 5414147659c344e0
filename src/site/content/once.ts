/** Makes each value once in a build, where many routes ask for it. While the site is served for editing, pages change. */
export function oncePerBuild<Args extends unknown[], Value>(
  keyOf: (...args: Args) => string,
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  if (import.meta.env.DEV) return make;
  const made = new Map<string, Value>();
  return (...args) => {
    const key = keyOf(...args);
    if (!made.has(key)) made.set(key, make(...args));
    return made.get(key) as Value;
  };
}
