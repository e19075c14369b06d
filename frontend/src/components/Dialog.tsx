import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../bridge";
import { Button } from "./controls";

interface DialogProps {
  title: string;
  /** The main button's text. A dialog that only shows something has none. */
  confirm?: string;
  /** A failure is shown in the dialog, which stays open with all that was typed. */
  onConfirm?(): unknown;
  onClose(): void;
  /** Set while closing would lose what was typed, so that the person is asked first. */
  hasDraft?: boolean;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, confirm, onConfirm, onClose, hasDraft, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [isAsking, setAsking] = useState(false);
  const isBusy = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onConfirm?.();
      finish();
    } catch (error) {
      setFailure(messageOf(error));
    }
    isBusy.current = false;
  };
  const isFinished = useRef(false);
  const finish = () => {
    isFinished.current = true;
    dialog.current?.close();
  };
  // A browser lets a page refuse only the first Escape, so the dialog is opened again instead.
  const closed = () => {
    if (isFinished.current || !hasDraft) return onClose();
    dialog.current?.showModal();
    setAsking(true);
  };
  return (
    <dialog ref={dialog} class={wide ? "card wide" : "card"} aria-labelledby={titleId} onClose={closed}>
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        <div class="stack dialog-body">{children}</div>
        {failure && (
          <p class="notice bad" role="alert">
            {failure}
          </p>
        )}
        {isAsking ? (
          <div class="line buttons" role="alert">
            <p class="grow">Discard your changes?</p>
            <button key="discard" type="button" class="danger" onClick={finish}>
              Discard
            </button>
            <button key="keep" type="button" class="primary" onClick={() => setAsking(false)}>
              Keep editing
            </button>
          </div>
        ) : (
          <div class="line buttons">
            <button type="button" onClick={() => (hasDraft ? setAsking(true) : finish())}>
              {confirm ? "Cancel" : "Close"}
            </button>
            {confirm && (
              <button type="submit" class="primary">
                {confirm}
              </button>
            )}
          </div>
        )}
      </form>
    </dialog>
  );
}

interface ConfirmedProps extends Pick<DialogProps, "title" | "confirm" | "onConfirm" | "children"> {
  /** The text of the button that asks, and what a screen reader says for it. */
  text: ComponentChildren;
  label?: string;
  kind?: "danger" | "plain";
}

/** A button for what cannot be undone. Its children say what will be lost. */
export function Confirmed({ text, label, kind, children, ...asked }: ConfirmedProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} label={label} onPress={() => setOpen(true)}>
        {text}
      </Button>
      {isOpen && (
        <Dialog {...asked} onClose={() => setOpen(false)}>
          <p>{children}</p>
        </Dialog>
      )}
    </>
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
  secret?: boolean;
}

export function Field({ label, hint, value, onInput, placeholder, rows, mono, secret }: FieldProps) {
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
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : secret ? (
        <input type="password" autocomplete="off" {...shared} />
      ) : (
        <input type="text" {...shared} />
      )}
      {hint && (
        <p class="muted" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
