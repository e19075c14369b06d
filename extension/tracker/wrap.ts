// biome-ignore lint/suspicious/noExplicitAny: it stands for any of the platform's functions.
type Native = (...args: any[]) => any;

/** Replaces a method with a proxy of it, which keeps its name, length and native look. */
export function wrap<T extends object, K extends keyof T>(
  owner: T | undefined,
  name: K,
  around: (call: Native, args: unknown[], self: T) => unknown,
): void {
  const original = owner?.[name];
  if (!owner || typeof original !== "function") return;
  owner[name] = new Proxy(original, {
    apply: (target, self, args) => around((...given) => Reflect.apply(target, self, given), args, self),
  });
}
