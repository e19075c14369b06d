// A button often gives way to another: Pause to Resume, one request to the next. So only the first of a run of presses counts.

/** How long a request's buttons wait, so that a press meant for what was there before cannot answer it. */
export const READING_MS = 500;

export function ignoreRepeatedPresses(): void {
  const ignoreIf = (isRepeat: boolean, event: Event) => {
    if (!isRepeat || !(event.target as Element).closest?.("button:not([data-repeats]), label")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => ignoreIf(event.detail > 1, event), true);
  addEventListener("keydown", (event) => ignoreIf(event.repeat && /^(Enter| )$/.test(event.key), event), true);
}

/** Says how long a request has left, or nothing for one with no limit. */
export function timeLeft(expires?: string): string {
  if (!expires) return "";
  const seconds = Math.max(0, Math.ceil((Date.parse(expires) - Date.now()) / 1000));
  return `With no answer, it is refused in ${seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`}.`;
}
