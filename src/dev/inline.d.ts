/** Vite gives such a file as its text. */
declare module '*.css?inline' {
  const text: string;
  export default text;
}
