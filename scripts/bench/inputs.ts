import { execFileSync } from 'node:child_process';

export interface Input {
  /** What names it on the command line. */
  readonly id: string;
  readonly name: string;
  /** Throws when the compiler that it needs is not installed. */
  make(): string;
}

/** The standard library's templates give about 10 MB of optimised IR with debug info. */
export const CPP = `
#include <algorithm>
#include <iostream>
#include <map>
#include <regex>
#include <set>
#include <string>
#include <vector>

int main(int, char **arguments) {
  const std::regex word(arguments[1]);
  std::map<std::string, std::set<long>> places;
  std::string line;
  for (long number = 1; std::getline(std::cin, line); number++)
    if (std::smatch match; std::regex_search(line, match, word)) places[match.str()].insert(number);
  std::vector<std::pair<size_t, std::string>> ranked;
  for (const auto &[text, lines] : places) ranked.emplace_back(lines.size(), text);
  std::sort(ranked.rbegin(), ranked.rend());
  for (const auto &[count, text] : ranked) std::cout << count << ' ' << text << '\\n';
}`;

const RUST = `
use std::collections::{BTreeMap, HashMap};

fn main() {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for line in std::io::stdin().lines() {
        for word in line.unwrap().split_whitespace() {
            *counts.entry(word.to_lowercase()).or_default() += 1;
        }
    }
    let mut by_count: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (word, count) in counts {
        by_count.entry(count).or_default().push(word);
    }
    for (count, mut words) in by_count {
        words.sort();
        println!("{count}: {}", words.join(" "));
    }
}`;

const compile = (command: string, args: readonly string[], input: string): string =>
  execFileSync(command, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

export const clang = (source: string, flags: readonly string[] = ['-O2', '-g']): string =>
  compile('clang++-22', [...flags, '-S', '-emit-llvm', '-xc++', '-', '-o', '-'], source);

export const rustc = (flags: readonly string[]): string =>
  compile('rustc', [...flags, '--edition=2021', '--emit=llvm-ir=-', '-'], RUST);

/** 50,000 lines: a row of counted loops that feed each other. */
function hugeFunction(): string {
  const loop = (at: number): string => `b${at + 1}:
  %i${at} = phi i32 [ 0, %b${at} ], [ %next${at}, %b${at + 1} ]
  %slot${at} = getelementptr i32, ptr %data, i32 %i${at}
  %item${at} = load i32, ptr %slot${at}
  %low${at} = and i32 %item${at}, 255
  %sum${at + 1} = add i32 %sum${at}, %low${at}
  store i32 %sum${at + 1}, ptr %slot${at}
  %next${at} = add nuw i32 %i${at}, 1
  %more${at} = icmp ult i32 %next${at}, 100
  br i1 %more${at}, label %b${at + 1}, label %b${at + 2}
`;
  const loops = Array.from({ length: 5000 }, (_, at) => loop(at)).join('');
  return `define i32 @huge(ptr %data, i32 %sum0) {\nb0:\n  br label %b1\n${loops}b5001:\n  ret i32 %sum5000\n}\n`;
}

export const INPUTS: readonly Input[] = [
  { id: 'debug', name: 'clang++ -O2 -g', make: () => clang(CPP) },
  { id: 'plain', name: 'clang++ -O0', make: () => clang(CPP, ['-O0']) },
  { id: 'huge', name: 'one huge function', make: hugeFunction },
  { id: 'rust', name: 'rustc -O -g', make: () => rustc(['-O', '-g']) },
  {
    id: 'small',
    name: 'a small file',
    make: () => clang('int sum(int *a, int n) { int s = 0; while (n--) s += *a++ & 255; return s; }'),
  },
];
