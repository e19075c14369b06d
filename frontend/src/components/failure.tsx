import { CircleAlert, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../bridge";

let show: ((message: string) => void) | undefined;

/** Runs something that the person asked for. A failure is shown to them, and the answer is false. */
export async function attempt(action: () => unknown): Promise<boolean> {
  show?.("");
  try {
    await action();
    return true;
  } catch (error) {
    show?.(messageOf(error));
    return false;
  }
}

/** The last failure. It stays until it is dismissed or something else is tried. */
export function FailureToast() {
  const [message, setMessage] = useState("");
  useEffect(() => {
    show = setMessage;
  }, []);
  if (!message) return null;
  return (
    <div class="toast notice bad banner" role="alert">
      <CircleAlert size={18} />
      <p class="grow">{message}</p>
      <button type="button" class="plain" aria-label="Dismiss the error" onClick={() => setMessage("")}>
        <X size={16} />
      </button>
    </div>
  );
}
