import { renamedTo, type Upgrade } from './upgrade';

export const WASM_UPGRADES: readonly Upgrade[] = [
  { names: 'fma.*', since: 16, ...renamedTo('wasm.relaxed.madd') },
  { names: 'fms.*', since: 16, ...renamedTo('wasm.relaxed.nmadd') },
  { names: 'laneselect.*', since: 16, ...renamedTo('wasm.relaxed.laneselect') },
  { names: 'dot.i8x16.i7x16.signed', since: 16, ...renamedTo('wasm.relaxed.dot.i8x16.i7x16.signed') },
  { names: 'dot.i8x16.i7x16.add.signed', since: 16, ...renamedTo('wasm.relaxed.dot.i8x16.i7x16.add.signed') },
];
