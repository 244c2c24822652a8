import { lastAtOrBefore } from '../text/span';
import type { Node } from './node';

/** A place in a function, as far as what is known there goes. */
export type Point = number;

interface History<Origin> {
  readonly points: Point[];
  readonly versions: Node<Origin>[];
}

/** Which version of each value is in force during a walk of the dominator tree, and was at each earlier point of it. */
export class Scopes<Origin> {
  now: Point = 0;
  private readonly histories = new Map<Node<Origin>, History<Origin>>();
  private readonly replaced: Node<Origin>[] = [];

  readonly current = this.latestOf.bind(this);

  at(subject: Node<Origin>, point: Point): Node<Origin> {
    const history = this.histories.get(subject);
    if (!history) return subject;
    return history.versions[lastAtOrBefore(history.points.length, (at) => history.points[at], point)] ?? subject;
  }

  install(version: Node<Origin>): void {
    this.replaced.push(this.current(version.subject));
    this.record(version);
  }

  /** Grows with each `install`; give it to `restore` to undo those that came later. */
  get depth(): number {
    return this.replaced.length;
  }

  restore(depth: number): void {
    if (depth < this.depth) for (const version of this.replaced.splice(depth).reverse()) this.record(version);
  }

  private latestOf(subject: Node<Origin>): Node<Origin> {
    return this.histories.get(subject)?.versions.at(-1) ?? subject;
  }

  private record(version: Node<Origin>): void {
    const history = this.histories.get(version.subject);
    this.now++;
    if (!history) return void this.histories.set(version.subject, { points: [this.now], versions: [version] });
    history.points.push(this.now);
    history.versions.push(version);
  }
}
