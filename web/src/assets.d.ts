declare module "*.css";

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.nrisk" {
  const text: string;
  export default text;
}
