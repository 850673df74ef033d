declare module "*.css";

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.nrisk" {
  const text: string;
  export default text;
}
