import { Decompress } from "fzstd";

/** Unpacks the Go programs. They are an eighth smaller as zstd than as gzip, but browsers have no stream for that. */
export function unzstd(): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array> {
  let decoder: Decompress;
  return new TransformStream({
    start(output) {
      decoder = new Decompress((chunk) => output.enqueue(chunk));
    },
    transform: (chunk) => decoder.push(chunk),
    flush: () => decoder.push(new Uint8Array(), true),
  });
}
