declare module 'virtual:analyzed-examples' {
  const examples: import('./examples.ts').AnalyzedExample[];
  export default examples;
}
