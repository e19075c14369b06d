import { Check, Copy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { copyText } from "../bridge";
import { attempt } from "./failure";

interface ButtonProps {
  /** A failure is shown to the person. While it runs, further presses are ignored. */
  onPress(): unknown;
  kind?: "primary" | "danger" | "plain";
  /** What a screen reader says, where the visible text is not enough. */
  label?: string;
  busyText?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ onPress, kind, label, busyText, disabled, children }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  // Not disabled while busy: that would drop the keyboard's focus.
  const press = async () => {
    if (busy) return;
    setBusy(true);
    await attempt(onPress);
    setBusy(false);
  };
  return (
    <button type="button" class={kind} aria-label={label} aria-busy={busy} disabled={disabled} onClick={press}>
      {busy && busyText ? busyText : children}
    </button>
  );
}

/** Shows what the bridge says, never what was merely asked for. */
export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): unknown }) {
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => attempt(() => onChange(!on))}
    />
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: [value: T, text: string][];
  onChange(value: T): unknown;
}

export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>) {
  const change = async (select: HTMLSelectElement) => {
    if (!(await attempt(() => onChange(select.value as T)))) select.value = value;
  };
  return (
    <select aria-label={label} value={value} onChange={(event) => change(event.currentTarget)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface CopyableProps {
  text: string;
  /** A shorter form to show. */
  shown?: string;
  what: string;
  children?: ComponentChildren;
}

/** A path or a command, with a button that copies it. */
export function Copyable({ text, shown = text, what, children }: CopyableProps) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div class="line">
      <code class="path grow">{shown}</code>
      <Button
        label={`${copied ? "Copied" : "Copy"} ${what}`}
        onPress={() => copyText(text).then(() => setCopied(true))}
      >
        {copied ? <Check size={14} /> : <Copy size={14} />}
        {copied ? "Copied" : "Copy"}
      </Button>
      {children}
    </div>
  );
}
