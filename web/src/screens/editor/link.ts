import { Refusal } from "../../backend";

/**
 * A link holds a scenario's file after its #: `position=`, the format's number, a dot, and the file's UTF-8 in
 * zlib's format as base64url. Links are stored by those who are sent them, so a format never changes.
 */
const format = 1;

/** No position that the editor makes comes near either. The first bounds what a link can inflate to before it is refused. */
const mostCharacters = 16_000;
const mostBytes = 256 * 1024;

function refuse(message: string): never {
  throw new Refusal({ code: "invalid", message });
}

const tooLarge = "This link holds more than a position can.";
const damaged = "This link is damaged or cut off. Ask for it again, and copy all of it.";

/** What stands after the # of a link to a scenario. */
export async function fragmentOf(record: string): Promise<string> {
  const packed = new Response(new Blob([record]).stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(
    Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `position=${format}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The fragment in a pasted link, whatever host that was made for. A mail may have broken it into lines. */
export const fragmentIn = (pasted: string) => /position=\d+\.[\w-]*/.exec(pasted.replace(/\s/g, ""))?.[0];

async function inflate(data: string): Promise<string> {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostBytes) output.error(new RangeError());
      else output.enqueue(chunk);
    },
  });
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(reader).text().catch(() => refuse(size > mostBytes ? tooLarge : damaged));
}

/** The scenario in a fragment. A full stop or a bracket from the sentence round a link is passed over. Throws a Refusal. */
export async function recordIn(fragment: string): Promise<string> {
  const [, version, data = ""] = /^position=(\d+)\.([\w-]*)/.exec(fragment) ?? refuse(damaged);
  if (Number(version) !== format) refuse("This link was made by a newer Nuclear Risk. Open it where it was made.");
  if (data.length > mostCharacters) refuse(tooLarge);
  // One character is less than a byte.
  if (data.length % 4 === 1) refuse(damaged);
  return inflate(data);
}
