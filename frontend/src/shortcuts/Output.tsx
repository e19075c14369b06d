import { Listing } from "../../../extension/popup/listing";
import type { RowResult } from "../../../extension/wire";
import { shortPath, useAccount } from "../account";

/** What a run gave: a script's warnings and result, and the files that were saved. */
export function Output({ output, files = [], warnings = [] }: Pick<RowResult, "output" | "files" | "warnings">) {
  return (
    <>
      {[...new Set(warnings)].map((warning) => (
        <p key={warning} class="selectable">
          {warning}
        </p>
      ))}
      {output && <Listing label="The result" text={output} />}
      {files.length > 0 && <SavedFiles paths={files} />}
    </>
  );
}

function SavedFiles({ paths }: { paths: string[] }) {
  const { value: account } = useAccount();
  return paths.map((path) => (
    <p key={path} class="selectable saved">
      Saved <bdi>{shortPath(path, account)}</bdi>
    </p>
  ));
}
