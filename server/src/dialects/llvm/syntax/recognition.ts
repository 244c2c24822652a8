import { LINE_START } from '../../../text/pasting';
import { anyOf } from '../../../text/patterns';

const END_OF_TYPE = anyOf(
  /\b(?:void|i\d+|ptr|half|b?float|double|fp128|x86_\w+|ppc_fp128|token)/,
  /%[-\w$.]+|%"[^"\r\n]*"|[*>}\]]|(?:addrspace|target)\([^()\r\n]*\)/,
);

/** Each is more than a word, as prose and other languages have `define` and `declare` too. */
const SIGNS = [
  new RegExp(String.raw`(?:define|declare)[ \t][^@;=\r\n]{0,400}?${END_OF_TYPE}[ \t]+@(?:"|[-\w$.]+(?:\(|::|<))`),
  /target (?:triple|datalayout) = "/,
  /; ModuleID = '/,
  /(?:[;#] )?\*\*\* IR Dump (?:After|Before|At Start) /,
  /@(?:[-\w$.]+|"[^"\r\n]*") = (?:[a-z_]+(?:\(\w+\))? ){0,8}(?:global|constant) (?:i\d|ptr|half|b?float|double|[[{<%])/,
  /%(?:[-\w$.]+|"[^"\r\n]*") = type (?:<?\{|opaque)/,
];
const SIGN = new RegExp(`${LINE_START}${anyOf(...SIGNS)}`, 'm');

export const looksLikeLlvm = (text: string): boolean => SIGN.test(text);
