/** The time for one pair, and how many times a loop may go round. */
export const DEFAULT_SECONDS = 10;
export const MOST_SECONDS = 86_400;
export const DEFAULT_UNROLL = 16;
export const MOST_UNROLL = 4096;
