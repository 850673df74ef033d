import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend, type Download } from "../backend";
import { Problem, useAttempt } from "../ui/attempt";

type DownloadLinkProps = Pick<ComponentProps<"a">, "class" | "title" | "aria-label" | "children"> & {
  tableKey: string;
};

/** A link that downloads a table's finished game. */
export function DownloadLink({ tableKey, ...link }: DownloadLinkProps) {
  const [download, setDownload] = useState<Download>();
  const { run, refusal } = useAttempt();
  useEffect(() => void run(async () => setDownload(await backend.savedGame(tableKey))), [tableKey]);
  useEffect(() => () => download && URL.revokeObjectURL(download.href), [download]);
  return refusal ? <Problem refusal={refusal} /> : <a {...link} href={download?.href} download={download?.fileName} />;
}
