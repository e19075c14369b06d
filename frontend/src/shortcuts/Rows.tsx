import type { RowResult, RowState } from "../../../extension/wire";
import "../styles/shortcuts.css";

const MAX_SHOWN = 500;

const badges: Record<RowState, [tone: string, text: string]> = {
  pending: ["", "To send"],
  running: ["info", "Running"],
  done: ["good", "Done"],
  stopped: ["bad", "Not sent"],
  unknown: ["warn", "Check the site"],
  skipped: ["", "Left out"],
};

/** With fields it is a preview of the rows' values, and otherwise it has their results. */
export function Rows({ rows, fields }: { rows: RowResult[]; fields?: string[] }) {
  const shown = rows.filter((row, at) => at < MAX_SHOWN || row.state === "unknown" || row.state === "stopped");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it.
    <section class="card rows selectable" tabIndex={0} aria-label={fields ? "Preview" : "Results"}>
      <table>
        <thead>
          <tr>
            {["Line", "State", ...(fields ?? ["Why"])].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, line, state, values, stopped }) => (
            <tr key={row}>
              <td>{line}</td>
              <td>
                <span class={`badge ${badges[state][0]}`}>{badges[state][1]}</span>
              </td>
              {(fields ? (values ?? []) : [stopped]).map((cell, at) => (
                <td key={at}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && <p class="muted">And {rows.length - shown.length} more.</p>}
    </section>
  );
}
