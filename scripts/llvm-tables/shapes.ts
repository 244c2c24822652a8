/** Writes `llvm.shapes`: the fewest statements that show all the common shapes in what clang and rustc make of a few programs. */
import { writeFileSync } from 'node:fs';
import { nameOfKind } from '../../server/src/dialects/llvm/syntax/grammar';
import { language } from '../../server/src/dialects/llvm/syntax/language';
import { lowered } from '../../server/src/dialects/llvm/syntax/llvm.ohm.generated';
import { ChunkedText } from '../../server/src/syntax/chunked-text';
import { ShapeRecorder } from '../../server/src/syntax/lowering/common-shapes';
import { clang, CPP, rustc } from '../bench/inputs';

const PATH = 'server/src/dialects/llvm/syntax/llvm.shapes';
const HEADING = '# Made by scripts/llvm-tables/shapes.ts. See server/src/syntax/lowering/common-shapes.ts.';
/** Longer statements are made of parts that shorter ones have too. */
const MOST_TOKENS = 48;

/** What the standard library's templates have little of: arrays, floats, bit operations and loops that become vectors. */
const NUMERIC = `
#include <cmath>
#include <cstdio>

struct Image { int width, height; unsigned char *pixels; float gain[4]; };
static const short WEIGHTS[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
int histogram[256];

template <typename T> T mix(T *out, const T *a, const T *b, int count, T share) {
  T sum = 0;
  for (int at = 0; at < count; at++) {
    out[at] = a[at] > b[at] ? a[at] * share - b[at] : -(a[at] + b[at]) / 3;
    sum += out[at] >= 2 || out[at] != share ? out[at] : 1;
  }
  return sum;
}
template float mix(float *, const float *, const float *, int, float);
template double mix(double *, const double *, const double *, int, double);
template int mix(int *, const int *, const int *, int, int);

unsigned blur(Image *image, unsigned seed) {
  for (int y = 1; y < image->height - 1; y++)
    for (int x = 1; x <= image->width - 2; x++) {
      int sum = 0;
      for (int at = 0; at < 9; at++)
        sum += WEIGHTS[at / 3][at % 3] * image->pixels[(y + at / 3 - 1) * image->width + x + at % 3 - 1];
      histogram[(sum >> 4) & 255]++;
      seed = (seed << 5 | seed >> 27) ^ (unsigned)(std::sqrt(sum * 0.5) * image->gain[x & 3]);
    }
  printf("%u %f", seed, image->gain[0]);
  return seed % 7 ? seed : ~seed;
}`;

const FLAGS = [['-O0'], ['-O0', '-g'], ['-O2'], ['-O2', '-g']];

const modules = [
  ...[CPP, NUMERIC].flatMap((source) => FLAGS.map((flags) => clang(source, flags))),
  rustc(['-O']),
  rustc(['-O', '-g']),
];

const lines = new Set<string>();
for (const text of modules)
  for (const { chunk } of ChunkedText.read(language, text).chunks)
    for (const { rule, tokens, firstToken, endToken, isBroken } of chunk.statements)
      if (!isBroken && endToken - firstToken <= MOST_TOKENS)
        lines.add([rule, ...Array.from(tokens.kinds.subarray(firstToken, endToken), nameOfKind)].join(' '));

const recorder = new ShapeRecorder(lowered);
const shortestFirst = [...lines].sort().sort((a, b) => a.length - b.length);
const needed = shortestFirst.filter((line) => recorder.add(line));
writeFileSync(PATH, `${[HEADING, ...needed.sort()].join('\n')}\n`);
