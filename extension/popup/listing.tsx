/** A script, or what one gave. */
export function Listing({ label, text }: { label: string; text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it.
    <section class="listing" tabIndex={0} aria-label={label}>
      {text}
    </section>
  );
}
