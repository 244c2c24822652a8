// How other releases of Mesa differ from the one that the tables come from.

const anyOf = (...names: string[]): RegExp => new RegExp(`^(?:${names.join('|')})$`);

/** Operations that older releases print. Their results are unknown, and their operands are not checked. */
export const RETIRED_OPERATION = anyOf(
  '[if]mov|f(?:not|and|or|xor)|fne(?:32)?|[if]2b(?:1|8|16|32)?|b2[if]|[iu]2f|f2[iu]|b2b(?:8|16)|b(?:8|16)csel',
  'fdd[xy](?:_fine|_coarse|_must_abs_mali)?',
  '(?:flt|fge|feq|fneu|ilt|ige|ieq|ine|ult|uge)(?:8|16)',
  'b(?:8|16)(?:all_[fi]equal|any_[fi]nequal)\\d+|f(?:all_equal|any_nequal)\\d+',
  'unpack_half_2x16(?:_split_[xy])?(?:_flush_to_zero)?',
  'cube_face_(?:coord|index)(?:_amd)?|cube_r600|f(?:sin|cos)_(?:amd|r600)|f(?:sat_signed|clamp_pos)_mali',
  'sad_u8x4|umul_low|mull_u|interleave_agx|fdot_replicated\\d',
  '(?:load|store|copy)_var|interp_var_at_\\w+|var_atomic_\\w+',
  // Texture operations had no result type at first.
  'tex|tx[bldfs]|txf_ms(?:_mcs)?|lod|tg4|query_levels|texture_samples|samples_identical',
);

export const RETIRED_INTRINSIC = anyOf(
  'discard(?:_if)?|(?:scoped|control|group_memory)_barrier|memory_barrier(?:_\\w+)?',
  '(?:deref|ssbo|shared|global|task_payload|image|image_deref|bindless_image)_atomic_\\w+',
  'load_work_group_id|load_num_work_groups|load_local_group_size|load_\\w+_id_zero_base',
  'get_buffer_size|load_smem_amd',
);

/** What serves one driver comes and goes with it. */
export const VENDOR_NAME = /\w+_(?:amd|agx|intel|ir3|nv|pan|mdg|pco|v3d|vc4|etna|dxil|r600|mali)$/;

/** ALU operations whose widths are not the same in every release. */
export const CHANGEABLE_OPERATION = anyOf(VENDOR_NAME.source, 'ifind_msb_rev|fquantize2f16');

/** Many intrinsics gain or lose a source in some release. These have kept theirs. */
export const SETTLED_INTRINSIC = anyOf(
  '(?:load|store|copy)_deref|(?:load|store)_(?:ssbo|shared|global|scratch|output|reg)',
  'load_(?:ubo|uniform|input|interpolated_input|push_constant|vulkan_descriptor)|vulkan_resource_index',
  'load_(?:local|global)_invocation_(?:id|index)|load_(?:workgroup|subgroup)_(?:id|size)|load_subgroup_invocation',
  'load_num_(?:workgroups|subgroups)|reduce|(?:in|ex)clusive_scan|shuffle(?:_xor|_up|_down)?|ballot|elect',
  'read_(?:first_)?invocation|vote_(?:any|all)|quad_broadcast|(?:terminate|demote)(?:_if)?',
);
