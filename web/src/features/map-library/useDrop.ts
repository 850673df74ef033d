import { useEffect, useState } from "preact/hooks";
import { droppedFiles } from "./added";

/** Whether files are being held over the page. Without `onDrop` it does not listen. */
export function useDrop(onDrop?: (files: Promise<File[]>) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    if (!onDrop) return;
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, held: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", () => setHovering(true));
    on("dragleave", ({ relatedTarget }) => setHovering(!!relatedTarget));
    on("drop", (_, held) => {
      setHovering(false);
      onDrop(droppedFiles(held));
    });
    return () => listening.abort();
  }, [onDrop]);
  return hovering;
}
