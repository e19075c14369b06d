import type { ComponentChildren, ComponentProps } from "preact";
import type { Model } from "./model";

/** Its name says what it acts on. With another name it is another button, so it does not inherit the focus. */
export function Button({ name, ...props }: ComponentProps<"button"> & { name: string }) {
  return <button type="button" key={name} data-key={name} {...props} />;
}

export function Row({ title, detail, children }: { title: string; detail?: string; children: ComponentChildren }) {
  return (
    <div class="line">
      <div class="grow">
        <p class={detail ? "title clip" : "title"} title={title}>
          {title}
        </p>
        {detail && <p class="muted">{detail}</p>}
      </div>
      {children}
    </div>
  );
}

export function Failure({ failure }: Model) {
  return failure ? (
    <p class="notice bad" role="alert">
      {failure}
    </p>
  ) : null;
}
