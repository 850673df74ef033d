import { checkMapFiles } from "../mapFiles";

/** A map's files as the form that uploads them. Throws a Refusal. */
export function formOf(files: File[]): FormData {
  // The server checks too, but a browser cannot read a refusal while it is still uploading.
  checkMapFiles(files);
  const form = new FormData();
  for (const file of files) form.append("file", file, file.name);
  return form;
}
