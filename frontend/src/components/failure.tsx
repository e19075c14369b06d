import { CircleAlert, Info, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../bridge";

interface Toast {
  message: string;
  undo?(): unknown;
}

let show: ((toast?: Toast) => void) | undefined;

/** Runs something that the person asked for. A failure is shown to them, and the answer is false. */
export async function attempt(action: () => unknown): Promise<boolean> {
  show?.(undefined);
  try {
    await action();
    return true;
  } catch (error) {
    show?.({ message: messageOf(error) });
    return false;
  }
}

/** Says what was just done, with a way back. */
export function offerUndo(message: string, undo: () => unknown): void {
  show?.({ message, undo });
}

/** The last failure, or what can be undone. It stays until it is dismissed or something else is tried. */
export function FailureToast() {
  const [toast, setToast] = useState<Toast>();
  useEffect(() => {
    show = setToast;
  }, []);
  if (!toast) return null;
  const { message, undo } = toast;
  return (
    <div class={undo ? "toast notice banner" : "toast notice bad banner"} role={undo ? "status" : "alert"}>
      {undo ? <Info size={18} /> : <CircleAlert size={18} />}
      <p class="grow">{message}</p>
      {undo && (
        <button type="button" onClick={() => attempt(undo)}>
          Undo
        </button>
      )}
      <button
        type="button"
        class="plain"
        aria-label={undo ? "Dismiss" : "Dismiss the error"}
        onClick={() => setToast(undefined)}
      >
        <X size={16} />
      </button>
    </div>
  );
}
