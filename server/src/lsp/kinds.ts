/** The first choice that a client declared, or else the last, which must be from the protocol's first version. */
export const knownKind = <Kind>(choices: readonly Kind[], declared: readonly Kind[] | undefined): Kind =>
  choices.find((kind) => declared?.includes(kind)) ?? choices[choices.length - 1];
