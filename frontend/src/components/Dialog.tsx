import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../bridge";

interface DialogProps {
  title: string;
  /** The main button's text. */
  confirm: string;
  /** A failure is shown in the dialog, which stays open with all that was typed. */
  onConfirm(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, confirm, onConfirm, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      await onConfirm();
      dialog.current?.close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  };
  return (
    <dialog ref={dialog} class="card" aria-labelledby={titleId} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {failure && (
          <p class="notice bad" role="alert">
            {failure}
          </p>
        )}
        <div class="line buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="primary">
            {confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  mono?: boolean;
}

export function Field({ label, hint, value, onInput, placeholder, rows, mono }: FieldProps) {
  const id = useId();
  const shared = {
    id,
    placeholder,
    value,
    class: mono ? "mono" : undefined,
    spellcheck: false,
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {hint && (
        <p class="muted" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
