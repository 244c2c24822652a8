/** Z3's WebAssembly loader. The build copies it beside the bundle, since it starts threads from its own file. */
declare module 'z3-solver/build/z3-built' {
  const load: unknown;
  export default load;
}
