import { CircleAlert, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Parent {
  children?: ComponentChildren;
}

/** A view's title. Children are its main buttons. */
export function Heading({ title, lead, children }: Parent & { title: string; lead: string }) {
  return (
    <header class="line">
      <div class="grow">
        <h1>{title}</h1>
        <p class="lead">{lead}</p>
      </div>
      {children}
    </header>
  );
}

/** A titled card of rows. */
export function Section({ title, children }: Parent & { title: string }) {
  return (
    <section class="section" aria-label={title}>
      <h2>{title}</h2>
      <div class="card">{children}</div>
    </section>
  );
}

interface RowProps extends Parent {
  icon?: LucideIcon;
  title: ComponentChildren;
  detail?: ComponentChildren;
}

/** One setting or one item. Children are its controls. */
export function Row({ icon: Icon, title, detail, children }: RowProps) {
  return (
    <div class="row">
      {Icon && (
        <span class="tile">
          <Icon size={18} />
        </span>
      )}
      <div class="grow">
        <div class="row-title">{title}</div>
        {detail && <div class="muted">{detail}</div>}
      </div>
      {children}
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: Parent & { icon: LucideIcon; title: string; text: string }) {
  return (
    <div class="empty">
      <span class="tile info">
        <Icon size={18} />
      </span>
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

interface BannerProps extends Parent {
  icon?: LucideIcon;
  tone?: "warn" | "bad";
  title: string;
  text?: ComponentChildren;
  /** What stands between the text and the buttons. */
  more?: ComponentChildren;
}

/** Something to notice. Children are its buttons. */
export function Banner({ icon: Icon = CircleAlert, tone, title, text, more, children }: BannerProps) {
  return (
    <div class={`notice banner ${tone ?? ""}`} role={tone && "alert"}>
      <Icon size={18} />
      <div class="grow">
        <p class="row-title">{title}</p>
        {text && <p>{text}</p>}
        {more && <div class="stack actions">{more}</div>}
        {children && <div class="line wrap actions">{children}</div>}
      </div>
    </div>
  );
}
