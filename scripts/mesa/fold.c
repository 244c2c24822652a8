// Reads lines of "OPERATION WIDTH HEX,HEX,..." and prints what Mesa's constant folder makes of each.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "nir.h"
#include "nir_constant_expressions.h"

static unsigned bits_of(nir_alu_type type, unsigned width) {
  unsigned fixed = nir_alu_type_get_type_size(type);
  return fixed ? fixed : width;
}

int main(void) {
  char name[64], list[256];
  unsigned width;
  while (scanf("%63s %u %255s", name, &width, list) == 3) {
    unsigned op = 0;
    while (op < nir_num_opcodes && strcmp(nir_op_infos[op].name, name)) op++;
    if (op == nir_num_opcodes) {
      fprintf(stderr, "This Mesa has no operation %s\n", name);
      return 1;
    }
    const nir_op_info *info = &nir_op_infos[op];

    nir_const_value operands[NIR_ALU_MAX_INPUTS], *sources[NIR_ALU_MAX_INPUTS], result = {0};
    char *rest = list;
    for (unsigned at = 0; at < info->num_inputs; at++) {
      uint64_t value = strtoull(rest + (at > 0), &rest, 16);
      operands[at] = nir_const_value_for_raw_uint(value, bits_of(info->input_types[at], width));
      sources[at] = &operands[at];
    }

    nir_component_mask_t poison = 0;
    nir_eval_const_opcode(op, &result, &poison, 1, width, sources, 0);
    if (poison) puts("poison");
    else printf("%" PRIx64 "\n", nir_const_value_as_uint(result, bits_of(info->output_type, width)));
  }
}
