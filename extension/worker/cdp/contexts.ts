// Knows which site each of a tab's script contexts belongs to. A script's address does not tell: any page may load it.
import type { Protocol } from "devtools-protocol";

type Context = { frame?: string; origin?: string };
type Contexts = Map<number, Context>;

/** By tab, then by debugger target; the tab's own target is "". */
const tabs = new Map<number, Map<string, Contexts>>();

export function forgetContexts(tab: number): void {
  tabs.delete(tab);
}

export function followContexts(tab: number, method: string, params: unknown, target: string = ""): void {
  switch (method) {
    case "Runtime.executionContextCreated":
      add(tab, target, (params as Protocol.Runtime.ExecutionContextCreatedEvent).context);
      break;
    case "Runtime.executionContextDestroyed":
      tabs
        .get(tab)
        ?.get(target)
        ?.delete((params as Protocol.Runtime.ExecutionContextDestroyedEvent).executionContextId);
      break;
    case "Runtime.executionContextsCleared":
      tabs.get(tab)?.delete(target);
      break;
    case "Target.detachedFromTarget":
      tabs.get(tab)?.delete((params as Protocol.Target.DetachedFromTargetEvent).sessionId);
  }
}

function add(tab: number, target: string, { id, origin, auxData }: Protocol.Runtime.ExecutionContextDescription): void {
  const targets = tabs.get(tab) ?? new Map<string, Contexts>();
  const contexts: Contexts = targets.get(target) ?? new Map();
  const named = auxData?.isDefault && /^(https?|file):/.test(origin);
  contexts.set(id, { frame: auxData?.frameId, origin: named ? origin : undefined });
  tabs.set(tab, targets.set(target, contexts));
}

/**
 * The origin of a context's frame, or without a context, those of all the target's frames.
 * It is empty where that is not known, as in a sandboxed frame.
 */
export function originsOf(tab: number, target: string | undefined, context: number | undefined): string[] {
  const contexts = tabs.get(tab)?.get(target ?? "");
  const frame = context === undefined ? undefined : contexts?.get(context)?.frame;
  const origins = new Set<string>();
  for (const each of contexts?.values() ?? []) {
    if (each.origin && (context === undefined || each.frame === frame)) origins.add(each.origin);
  }
  return [...origins];
}

export function originOfFrame(tab: number, target: string | undefined, frame: string): string | undefined {
  const contexts = [
    ...(tabs
      .get(tab)
      ?.get(target ?? "")
      ?.values() ?? []),
  ];
  return contexts.find((each) => each.frame === frame && each.origin)?.origin;
}

/** The debugger's sessions for the tab's out-of-process frames. */
export function targetsOf(tab: number): string[] {
  return [...(tabs.get(tab)?.keys() ?? [])].filter(Boolean);
}
