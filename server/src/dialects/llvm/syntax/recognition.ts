import { LINE_START } from '../../../text/pasting';

/** Each is more than a word, as prose and other languages have `define` and `declare` too. */
const SIGNS = [
  /(?:define|declare)[ \t](?:[^@;=\r\n]{0,400}?(?:\b(?:void|i\d+|ptr|half|b?float|double|fp128|x86_\w+|ppc_fp128|token)|%[-\w$.]+|%"[^"\r\n]*"|[*>}\]]|(?:addrspace|target)\([^()\r\n]*\)))[ \t]+@(?:"|[-\w$.]+(?:\(|::|<))/,
  /target (?:triple|datalayout) = "/,
  /; ModuleID = '/,
  /(?:[;#] )?\*\*\* IR Dump (?:After|Before|At Start) /,
  /@(?:[-\w$.]+|"[^"\r\n]*") = (?:[a-z_]+(?:\(\w+\))? ){0,8}(?:global|constant) (?:i\d|ptr|half|b?float|double|[[{<%])/,
  /%(?:[-\w$.]+|"[^"\r\n]*") = type (?:<?\{|opaque)/,
];
const SIGN = new RegExp(`${LINE_START}(?:${SIGNS.map(({ source }) => source).join('|')})`, 'm');

export const looksLikeLlvm = (text: string): boolean => SIGN.test(text);
