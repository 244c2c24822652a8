import { NO_FINDINGS } from '../../rewrite/finding-cache';
import type { Finding } from '../../rewrite/rule';
import type { Problem } from '../../text/problem';
import type { LlvmChange } from './edits/change';
import { LlvmUnit } from './module/unit';

/** A unit of a file that pasting has garbled. Whatever else is wrong follows from that, so only the cause is told. */
export class GarbledUnit extends LlvmUnit {
  /** Set in the first unit that shows it. */
  cause: Problem | undefined;

  override problems(): readonly Problem[] {
    return this.cause ? [this.cause] : [];
  }

  override findings(): readonly Finding<LlvmChange>[] {
    return NO_FINDINGS;
  }
}
