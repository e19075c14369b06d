import { Listing } from "../../../extension/popup/listing";
import { shortPath, useAccount } from "../account";

/** What a run gave: a script's result, and the files that were saved. */
export function Output({ output, files = [] }: { output?: string; files?: string[] }) {
  return (
    <>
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
