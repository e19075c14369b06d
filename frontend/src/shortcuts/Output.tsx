import { Listing } from "../../../extension/popup/listing";

/** What a run gave: a script's result, and the files that were saved. */
export function Output({ output, files = [] }: { output?: string; files?: string[] }) {
  return (
    <>
      {output && <Listing label="The result" text={output} />}
      {files.map((path) => (
        <p key={path} class="selectable saved">
          Saved <bdi>{path}</bdi>
        </p>
      ))}
    </>
  );
}
