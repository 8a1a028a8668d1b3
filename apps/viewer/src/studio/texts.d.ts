// The bundler gives these files as text when they are imported `with { type: 'text' }`.
declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.html' {
  const text: string;
  export default text;
}
