const POISON_OTHERWISE = 'Otherwise it is poison, or with noundef undefined behaviour.';

/** What the attributes of parameters, arguments and results say. */
export const VALUE_ATTRIBUTES: Readonly<Record<string, string>> = {
  align: `The pointer is a multiple of this many bytes. ${POISON_OTHERWISE}`,
  alignstack: 'If the value is passed on the stack, it asks for this alignment in bytes.',
  allocalign: 'This argument is the alignment of the memory that the function allocates.',
  allocptr: 'This is the pointer that the function frees or reallocates.',
  byref: 'The pointer leads to an argument of this type in memory, which is not copied and may be read-only.',
  byval: 'The callee gets its own copy of the value of this type that the pointer leads to.',
  captures: 'Limits what the callee may keep of this pointer.',
  dead_on_return:
    'The caller does not rely on what this memory holds after the call, so last stores to it may be dropped.',
  dead_on_unwind: 'If the call unwinds, the caller does not rely on what this memory holds.',
  dereferenceable:
    'This many bytes can be read at the pointer, even ahead of need. Otherwise the behaviour is undefined. ' +
    'It implies noundef, and nonnull wherever null is no valid address.',
  dereferenceable_or_null: 'The pointer is null, or this many bytes can be read at it.',
  elementtype: 'Tells an intrinsic or inline assembly what type the pointer leads to.',
  immarg: 'The argument must be a literal integer or float. Only intrinsics have it.',
  inalloca: "The argument already lies on the stack, in the caller's latest alloca inalloca. The call may free it.",
  initializes:
    'Before it returns, the function writes these bytes, and it does not read them first. ' +
    'Each pair is an offset from the pointer and the offset just past the end.',
  inreg: 'The target passes the value in a special way, usually in a register.',
  nest: 'The static chain of a nested function, which a trampoline can supply.',
  noalias:
    "While the function runs, memory that is used through this pointer and is written at all is used through no unrelated pointer, as with C's restrict.",
  'result noalias': "The result points to fresh memory that the caller can reach in no other way, as malloc's does.",
  nocapture:
    'The callee keeps no copy of this pointer, or of its address, past the call. From LLVM 21 on it is written captures(none).',
  noext: 'The integer is not extended to fill its register, so the high bits may be anything.',
  nofpclass: `The value is in none of these classes of floats. ${POISON_OTHERWISE}`,
  nofree: 'The callee does not free this pointer.',
  nonnull: `The pointer is not null. ${POISON_OTHERWISE}`,
  noundef: 'No bit of the value is undef or poison. Otherwise the behaviour is undefined.',
  preallocated:
    'The argument is passed by value, in memory from llvm.call.preallocated.arg that the caller has filled.',
  range: `The value is at least the first number and below the second, wrapping round. ${POISON_OTHERWISE}`,
  readnone: 'The function neither reads nor writes through this pointer. It may through others.',
  readonly: 'The function does not write through this pointer. It may through others.',
  returned: 'The function always returns this argument.',
  signext: "The value is sign-extended as far as the target's ABI asks. The call and the function must agree on this.",
  sret: "The pointer leads to the caller's memory for a result of this type, which the function fills in.",
  swiftasync: "Swift's context of an asynchronous function.",
  swifterror:
    "Swift's slot for a thrown error, which may live in a register. It can only be loaded, stored and passed on.",
  swiftself: "Swift's self or context.",
  writable: 'The bytes that are dereferenceable can also be written on entry, with no trap and no race.',
  writeonly: 'The function may write through this pointer, but does not read what was there.',
  zeroext: "The value is zero-extended as far as the target's ABI asks. The call and the function must agree on this.",
};
