declare module "*.css";

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.nrisk" {
  const text: string;
  export default text;
}

declare module "*.wat" {
  const assembled: Uint8Array<ArrayBuffer>;
  export default assembled;
}
