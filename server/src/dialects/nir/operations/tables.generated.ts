// Written by scripts/nir-tables.ts.

export const RELEASE = '26.2.3';

/** The name, the result and the operands. */
export const ALU_OPERATIONS = `alignbyte_amd uint32 uint32 uint32 uint32
amul int int int
andg_ir3 uint uint uint uint
arshift_and_pan int int uint8 uint
arshift_or_pan int int uint8 uint
arshift_xor_pan int int uint8 uint
b2b1 bool1 bool
b2b32 bool32 bool
b2f16 float16 bool
b2f32 float32 bool
b2f64 float64 bool
b2i1 int1 bool
b2i16 int16 bool
b2i32 int32 bool
b2i64 int64 bool
b2i8 int8 bool
b32all_fequal16 bool32x1 floatx16 floatx16
b32all_fequal2 bool32x1 floatx2 floatx2
b32all_fequal3 bool32x1 floatx3 floatx3
b32all_fequal4 bool32x1 floatx4 floatx4
b32all_fequal5 bool32x1 floatx5 floatx5
b32all_fequal8 bool32x1 floatx8 floatx8
b32all_iequal16 bool32x1 intx16 intx16
b32all_iequal2 bool32x1 intx2 intx2
b32all_iequal3 bool32x1 intx3 intx3
b32all_iequal4 bool32x1 intx4 intx4
b32all_iequal5 bool32x1 intx5 intx5
b32all_iequal8 bool32x1 intx8 intx8
b32any_fnequal16 bool32x1 floatx16 floatx16
b32any_fnequal2 bool32x1 floatx2 floatx2
b32any_fnequal3 bool32x1 floatx3 floatx3
b32any_fnequal4 bool32x1 floatx4 floatx4
b32any_fnequal5 bool32x1 floatx5 floatx5
b32any_fnequal8 bool32x1 floatx8 floatx8
b32any_inequal16 bool32x1 intx16 intx16
b32any_inequal2 bool32x1 intx2 intx2
b32any_inequal3 bool32x1 intx3 intx3
b32any_inequal4 bool32x1 intx4 intx4
b32any_inequal5 bool32x1 intx5 intx5
b32any_inequal8 bool32x1 intx8 intx8
b32csel uint bool32 uint uint
b32fcsel_mdg uint bool32 float float
ball_fequal16 bool1x1 floatx16 floatx16
ball_fequal2 bool1x1 floatx2 floatx2
ball_fequal3 bool1x1 floatx3 floatx3
ball_fequal4 bool1x1 floatx4 floatx4
ball_fequal5 bool1x1 floatx5 floatx5
ball_fequal8 bool1x1 floatx8 floatx8
ball_iequal16 bool1x1 intx16 intx16
ball_iequal2 bool1x1 intx2 intx2
ball_iequal3 bool1x1 intx3 intx3
ball_iequal4 bool1x1 intx4 intx4
ball_iequal5 bool1x1 intx5 intx5
ball_iequal8 bool1x1 intx8 intx8
bany_fnequal16 bool1x1 floatx16 floatx16
bany_fnequal2 bool1x1 floatx2 floatx2
bany_fnequal3 bool1x1 floatx3 floatx3
bany_fnequal4 bool1x1 floatx4 floatx4
bany_fnequal5 bool1x1 floatx5 floatx5
bany_fnequal8 bool1x1 floatx8 floatx8
bany_inequal16 bool1x1 intx16 intx16
bany_inequal2 bool1x1 intx2 intx2
bany_inequal3 bool1x1 intx3 intx3
bany_inequal4 bool1x1 intx4 intx4
bany_inequal5 bool1x1 intx5 intx5
bany_inequal8 bool1x1 intx8 intx8
bcsel uint bool1 uint uint
bcsel_pan uint uint uint uint
bf2f float32 uint16
bfdot16 uint16x1 uint16x16 uint16x16
bfdot2 uint16x1 uint16x2 uint16x2
bfdot2_bfadd int16x1 int16x2 int16x2 int16x1
bfdot2_fadd float32x1 int16x2 int16x2 float32x1
bfdot3 uint16x1 uint16x3 uint16x3
bfdot4 uint16x1 uint16x4 uint16x4
bfdot5 uint16x1 uint16x5 uint16x5
bfdot8 uint16x1 uint16x8 uint16x8
bffma uint16 uint16 uint16 uint16
bffma_mixed_intel uint16 float32 uint16 uint16
bfi uint32 uint32 uint32 uint32
bfm uint32 int32 int32
bfmul uint16 uint16 uint16
bfmul_mixed_intel uint16 uint16 float32
bit_count uint32 uint
bitfield_insert uint uint uint int32 int32
bitfield_insert_etna uint uint uint int32x2
bitfield_reverse uint uint
bitfield_select uint uint uint uint
bitnz bool1 uint uint32
bitz bool1 uint uint32
bounds_agx int int int int
byte_perm_amd uint32 uint32 uint32 uint32
cube_amd float32x4 float32x3
e4m3fn2f float32 uint8
e4m3fn_dot4_fadd float32x1 uint32x1 uint32x1 float32x1
e4m3fn_e5m2_dot4_fadd float32x1 uint32x1 uint32x1 float32x1
e5m22f float32 uint8
e5m2_dot4_fadd float32x1 uint32x1 uint32x1 float32x1
extr_agx uint32 uint32 uint32 uint32 uint32
extract_i16 int int int
extract_i8 int int int
extract_u16 uint uint uint
extract_u8 uint uint uint
f16dot2_fadd floatx1 float16x2 float16x2 floatx1
f2bf uint16 float32
f2e4m3fn uint8 float32
f2e4m3fn_sat uint8 float32
f2e4m3fn_satfn uint8 float32
f2e5m2 uint8 float32
f2e5m2_sat uint8 float32
f2f16 float16 float
f2f16_rd float16 float
f2f16_rtne float16 float
f2f16_rtz float16 float
f2f16_ru float16 float
f2f32 float32 float
f2f64 float64 float
f2fmp float16 float32
f2i1 int1 float
f2i16 int16 float
f2i16_sat int16 float
f2i32 int32 float
f2i32_rtne int32 float32
f2i32_sat int32 float
f2i64 int64 float
f2i8 int8 float
f2i8_sat int8 float
f2imp int16 float32
f2snorm_16_v3d uint32 uint32
f2u1 uint1 float
f2u16 uint16 float
f2u16_sat uint16 float
f2u32 uint32 float
f2u32_rtne uint32 float32
f2u32_sat uint32 float
f2u64 uint64 float
f2u8 uint8 float
f2u8_sat uint8 float
f2ump uint16 float32
f2unorm_16_v3d uint32 uint32
fabs float float
fadd float float float
fcanonicalize float float
fceil float float
fclamp_pos float float
fcopysign_pco float float float
fcos float float
fcos_mdg float float
fcos_normalized_2_pi float float
fcsel float32 float32 float32 float32
fcsel_ge float32 float32 float32 float32
fcsel_gt float32 float32 float32 float32
fdiv float float float
fdot16 floatx1 floatx16 floatx16
fdot16_replicated float floatx16 floatx16
fdot2 floatx1 floatx2 floatx2
fdot2_replicated float floatx2 floatx2
fdot3 floatx1 floatx3 floatx3
fdot3_replicated float floatx3 floatx3
fdot4 floatx1 floatx4 floatx4
fdot4_replicated float floatx4 floatx4
fdot5 floatx1 floatx5 floatx5
fdot5_replicated float floatx5 floatx5
fdot8 floatx1 floatx8 floatx8
fdot8_replicated float floatx8 floatx8
fdph floatx1 floatx3 floatx4
fdph_replicated float floatx3 floatx4
feq bool1 float float
feq32 bool32 float float
feq_pan uint float float
fequ bool1 float float
fequ32 bool32 float float
fequ_pan uint float float
fexp2 float float
ffloor float float
ffma float float float float
ffma_weak float float float float
ffmaz float32 float32 float32 float32
ffract float float
fge bool1 float float
fge32 bool32 float float
fge_pan uint float float
fgeu bool1 float float
fgeu32 bool32 float float
fgeu_pan uint float float
find_lsb int32 int
fisfinite bool1 float
fisfinite32 bool32 float
fisnormal bool1 float
flog2 float float
flrp float float float float
flt bool1 float float
flt32 bool32 float float
flt_pan uint float float
fltu bool1 float float
fltu32 bool32 float float
fltu_pan uint float float
fmad float float float float
fmadz float32 float32 float32 float32
fmax float float float
fmax_agx uint32 uint32 uint32
fmin float float float
fmin_agx uint32 uint32 uint32
fmod float float float
fmul float float float
fmul_rtz float32 float32 float32
fmulz float32 float32 float32
fneg float float
fneo bool1 float float
fneo32 bool32 float float
fneo_pan uint float float
fneu bool1 float float
fneu32 bool32 float float
fneu_pan uint float float
ford bool1 float float
ford32 bool32 float float
ford_pan uint float float
fpow float float float
fquantize2f16 float32 float32
frcp float float
frem float float float
frexp_exp int32 float
frexp_sig float float
fround_even float float
frsq float float
fsat float float
fsat_signed float float
fsign float float
fsin float float
fsin_agx float float
fsin_mdg float float
fsin_normalized_2_pi float float
fsqrt float float
fsub float float float
fsum2 floatx1 floatx2
fsum3 floatx1 floatx3
fsum4 floatx1 floatx4
ftrunc float float
funord bool1 float float
funord32 bool32 float float
funord_pan uint float float
i2f16 float16 int
i2f32 float32 int
i2f64 float64 int
i2fmp float16 int32
i2i1 int1 int
i2i16 int16 int
i2i32 int32 int
i2i64 int64 int
i2i8 int8 int
i2imp int16 int32
i32csel_ge int32 int32 int32 int32
i32csel_gt int32 int32 int32 int32
iabs int int
iadd int int int
iadd3 int int int int
iadd_sat int int int
iand uint uint uint
ibfe int32 int32 uint32 uint32
ibitfield_extract int int int32 int32
icsel_eqz int int int int
idiv int int int
ieq bool1 int int
ieq32 bool32 int int
ieq_pan uint int int
ifind_msb int32 int32
ifind_msb_rev int32 int32
ige bool1 int int
ige32 bool32 int int
ige_pan uint int int
ihadd int int int
ilea_agx uint64 uint64 int32 uint32
ilt bool1 int int
ilt32 bool32 int int
ilt_pan uint int int
imad int int int int
imad24_ir3 int32 int32 int32 int32
imadsh_mix16 int32 int32 int32 int32
imadshl_agx int int int int int
imax int int int
imin int int int
imod int int int
imsubshl_agx int int int int int
imul int int int
imul24 int32 int32 int32
imul24_relaxed int32 int32 int32
imul_2x32_64 int64 int32 int32
imul_32x16 int32 int32 int32
imul_high int int int
ine bool1 int int
ine32 bool32 int int
ine_pan uint int int
ineg int int
inot int int
insert_u16 uint uint uint
insert_u8 uint uint uint
interleave uint32 uint uint
ior uint uint uint
irem int int int
irhadd int int int
ishl int int uint32
ishr int int uint32
isign int int
isub int int int
isub_sat int int int
ixor uint uint uint
ldexp float float int32
ldexp16_pan float16 float16 int16
lea_nv uint uint uint uint32
lrot_and_pan uint uint uint8 uint
lrot_or_pan uint uint uint8 uint
lrot_xor_pan uint uint uint8 uint
lshift_and_pan uint uint uint8 uint
lshift_or_pan uint uint uint8 uint
lshift_xor_pan uint uint uint8 uint
mov uint uint
mqsad_4x8 uint32x4 uint32x1 uint32x2 uint32x4
msad_4x8 uint32 uint32 uint32 uint32
pack_2x16_to_snorm_2x8_v3d uint32 uint32
pack_2x16_to_unorm_10_2_v3d uint32 uint32
pack_2x16_to_unorm_2x10_v3d uint32 uint32
pack_2x16_to_unorm_2x8_v3d uint32 uint32
pack_2x32_to_2x16_v3d uint32x1 uint32x1 uint32x1
pack_32_2x16 uint32x1 uint16x2
pack_32_2x16_split uint32 uint16 uint16
pack_32_4x8 uint32x1 uint8x4
pack_32_4x8_split uint32 uint8 uint8 uint8 uint8
pack_32_to_r11g11b10_v3d uint32 uint32 uint32
pack_4x16_to_4x8_v3d uint32 uint32 uint32
pack_64_2x32 uint64x1 uint32x2
pack_64_2x32_split uint64 uint32 uint32
pack_64_4x16 uint64x1 uint16x4
pack_double_2x32_dxil uint64x1 uint32x2
pack_half_2x16 uint32x1 float32x2
pack_half_2x16_rtz_split uint32x1 float32x1 float32x1
pack_half_2x16_split uint32x1 float32x1 float32x1
pack_sint_2x16 int32x1 int32x2
pack_snorm_2x16 uint32x1 floatx2
pack_snorm_4x8 uint32x1 float32x4
pack_uint_2x16 uint32x1 uint32x2
pack_uint_32_to_r10g10b10a2_v3d uint32 uint32 uint32
pack_unorm_2x16 uint32x1 floatx2
pack_unorm_4x8 uint32x1 float32x4
pack_uvec2_to_uint uint32x1 uint32x2
pack_uvec4_to_uint uint32x1 uint32x4
prmt_nv uint32 uint32 uint32 uint32
rrot_and_pan uint uint uint8 uint
rrot_or_pan uint uint uint8 uint
rrot_xor_pan uint uint uint8 uint
rshift_and_pan uint uint uint8 uint
rshift_or_pan uint uint uint8 uint
rshift_xor_pan uint uint uint8 uint
sdot_2x16_iadd int32 uint32 uint32 int32
sdot_2x16_iadd_sat int32 uint32 uint32 int32
sdot_4x8_iadd int32 uint32 uint32 int32
sdot_4x8_iadd_sat int32 uint32 uint32 int32
seq float float float
sge float float float
shfr uint32 uint32 uint32 uint32
shlg_ir3 uint uint uint32 uint
shlm_ir3 uint uint uint32 uint
shrg_ir3 uint uint uint32 uint
shrm_ir3 uint uint uint32 uint
slt float float float
sne float float float
snorm2f_16_v3d uint32 uint32
sudot_4x8_iadd int32 uint32 uint32 int32
sudot_4x8_iadd_sat int32 uint32 uint32 int32
u2f16 float16 uint
u2f32 float32 uint
u2f64 float64 uint
u2fmp float16 uint32
u2u1 uint1 uint
u2u16 uint16 uint
u2u32 uint32 uint
u2u64 uint64 uint
u2u8 uint8 uint
uabs_isub uint int int
uabs_usub uint uint uint
uadd64_32 uint32x2 uint32x1 uint32x1 uint32x1
uadd_carry uint uint uint
uadd_sat uint uint uint
ubfe uint32 uint32 uint32 uint32
ubitfield_extract uint uint int32 int32
uclz uint32 uint32
udiv uint uint uint
udiv_aligned_4 uint uint
udot_2x16_uadd uint32 uint32 uint32 uint32
udot_2x16_uadd_sat uint32 uint32 uint32 uint32
udot_4x8_uadd uint32 uint32 uint32 uint32
udot_4x8_uadd_sat int32 uint32 uint32 uint32
ufind_msb int32 uint
ufind_msb_rev int32 uint
uge bool1 uint uint
uge32 bool32 uint uint
uge_pan uint uint uint
uhadd uint uint uint
ulea_agx uint64 uint64 uint32 uint32
ult bool1 uint uint
ult32 bool32 uint uint
ult_pan uint uint uint
umad24 uint32 uint32 uint32 uint32
umad24_relaxed uint32 uint32 uint32 uint32
umad64_32 uint32x2 uint32x1 uint32x1 uint32x1 uint32x1
umax uint uint uint
umax_4x8_vc4 int32 int32 int32
umin uint uint uint
umin_4x8_vc4 int32 int32 int32
umod uint uint uint
umul24 int32 int32 int32
umul24_relaxed uint32 uint32 uint32
umul_16x16 uint32 uint32 uint32
umul_2x32_64 uint64 uint32 uint32
umul_32x16 uint32 uint32 uint32
umul_high uint uint uint
umul_unorm_4x8_vc4 uint32 uint32 uint32
unorm2f_16_v3d uint32 uint32
unpack_32_2x16 uint16x2 uint32x1
unpack_32_2x16_split_x uint16 uint32
unpack_32_2x16_split_y uint16 uint32
unpack_32_4x8 uint8x4 uint32x1
unpack_64_2x32 uint32x2 uint64x1
unpack_64_2x32_split_x uint32 uint64
unpack_64_2x32_split_y uint32 uint64
unpack_64_4x16 uint16x4 uint64x1
unpack_double_2x32_dxil uint32x2 uint64x1
unpack_half_2x16 float32x2 uint32x1
unpack_half_x_dxil float32 uint32
unpack_snorm_2x16 float32x2 uint32x1
unpack_snorm_4x8 float32x4 uint32x1
unpack_unorm_2x16 float32x2 uint32x1
unpack_unorm_4x8 float32x4 uint32x1
urhadd uint uint uint
urol uint uint uint32
uror uint uint uint32
usadd_4x8_vc4 int32 int32 int32
ushr uint uint uint32
ussub_4x8_vc4 int32 int32 int32
usub_borrow uint uint uint
usub_sat uint uint uint
vec16 uintx16 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1
vec2 uintx2 uintx1 uintx1
vec3 uintx3 uintx1 uintx1 uintx1
vec4 uintx4 uintx1 uintx1 uintx1 uintx1
vec5 uintx5 uintx1 uintx1 uintx1 uintx1 uintx1
vec8 uintx8 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1 uintx1`;

/** The name, the number of sources and the number of results. */
export const INTRINSICS = `abort 1 0
accept_ray_intersection 0 0
addr_mode_is 1 1
al2p_nv 1 1
ald_nv 2 1
alpha_to_coverage 1 1
alphatst_pco 3 1
as_uniform 1 1
ast_nv 3 0
atest_pan 2 1
atomic_add_gen_prim_count_amd 1 0
atomic_add_gs_emit_prim_count_amd 1 0
atomic_add_shader_invocation_count_amd 1 0
atomic_add_xfb_prim_count_amd 1 0
atomic_counter_add 2 1
atomic_counter_add_deref 2 1
atomic_counter_and 2 1
atomic_counter_and_deref 2 1
atomic_counter_comp_swap 3 1
atomic_counter_comp_swap_deref 3 1
atomic_counter_exchange 2 1
atomic_counter_exchange_deref 2 1
atomic_counter_inc 1 1
atomic_counter_inc_deref 1 1
atomic_counter_max 2 1
atomic_counter_max_deref 2 1
atomic_counter_min 2 1
atomic_counter_min_deref 2 1
atomic_counter_or 2 1
atomic_counter_or_deref 2 1
atomic_counter_post_dec 1 1
atomic_counter_post_dec_deref 1 1
atomic_counter_pre_dec 1 1
atomic_counter_pre_dec_deref 1 1
atomic_counter_read 1 1
atomic_counter_read_deref 1 1
atomic_counter_xor 2 1
atomic_counter_xor_deref 2 1
ballot 1 1
ballot_bit_count_exclusive 1 1
ballot_bit_count_inclusive 1 1
ballot_bit_count_reduce 1 1
ballot_bitfield_extract 2 1
ballot_find_lsb 1 1
ballot_find_msb 1 1
ballot_relaxed 1 1
bar_break_nv 2 1
bar_set_nv 0 1
bar_sync_nv 2 0
barrier 0 0
begin_invocation_interlock 0 0
bindgen_return 1 0
bindless_image_agx 1 1
bindless_image_atomic 4 1
bindless_image_atomic_swap 5 1
bindless_image_descriptor_amd 1 1
bindless_image_fence_kk 1 0
bindless_image_format 1 1
bindless_image_fragment_mask_load_amd 2 1
bindless_image_levels 1 1
bindless_image_load 4 1
bindless_image_load_raw_intel 2 1
bindless_image_order 1 1
bindless_image_samples 1 1
bindless_image_samples_identical 2 1
bindless_image_size 2 1
bindless_image_sparse_load 4 1
bindless_image_store 5 0
bindless_image_store_block_agx 3 0
bindless_image_store_raw_intel 3 0
bindless_image_texel_address 3 1
bindless_resource_ir3 1 1
bindless_sampler_agx 2 1
blend2_pan 4 0
blend_pan 3 0
blend_return_pan 0 0
brcst_active_ir3 2 1
btd_retire_intel 0 0
btd_spawn_intel 2 0
btd_stack_push_intel 0 0
bvh64_intersect_ray_amd 6 1
bvh8_intersect_ray_amd 7 1
bvh_stack_rtn_amd 3 1
cmat_binary_op 3 0
cmat_bitcast 2 0
cmat_construct 2 0
cmat_convert 2 0
cmat_copy 2 0
cmat_extract 2 1
cmat_insert 4 0
cmat_length 0 1
cmat_load 3 0
cmat_load_shared_nv 2 1
cmat_mov_transpose_nv 1 1
cmat_muladd 4 0
cmat_muladd_amd 3 1
cmat_muladd_nv 3 1
cmat_scalar_op 3 0
cmat_store 3 0
cmat_transpose 2 0
cmat_unary_op 2 0
convert_alu_types 1 1
convert_cmat_intel 1 1
copy_deref 2 0
copy_fs_outputs_nv 0 0
copy_global_to_uniform_ir3 1 0
copy_push_const_to_uniform_ir3 1 0
copy_ubo_to_uniform_ir3 2 0
cube_ssel_pan 3 1
cube_tsel_pan 3 1
cubeface_pan 3 1
ddx 1 1
ddx_coarse 1 1
ddx_fine 1 1
ddy 1 1
ddy_coarse 1 1
ddy_fine 1 1
debug_break 0 0
decl_reg 0 1
demote 0 0
demote_if 1 0
demote_samples 1 0
deref_atomic 2 1
deref_atomic_swap 3 1
deref_buffer_address 1 1
deref_buffer_array_length 1 1
deref_implicit_array_length 1 1
deref_mode_is 1 1
deref_texture_src 1 1
dma_flush_pco 1 1
dma_ld_pco 1 1
dma_ld_shregs_pco 3 0
dma_st_pco 1 0
dma_st_shregs_pco 3 0
dma_st_tiled_pco 2 0
doorbell_agx 1 0
dpas_intel 3 1
dpp16_shift_amd 1 1
dummy_load_store_pco 0 0
elect 0 1
elect_any_ir3 0 1
emit_primitive_poly 4 0
emit_vertex 0 0
emit_vertex_nv 1 1
emit_vertex_with_counter 2 0
emitpix_pco 2 0
end_invocation_interlock 0 0
end_primitive 0 0
end_primitive_nv 1 1
end_primitive_with_counter 2 0
enqueue_node_payloads 1 0
exclusive_scan 1 1
exclusive_scan_clusters_ir3 2 1
execute_callable 2 0
execute_closest_hit_amd 7 0
execute_miss_amd 1 0
export_agx 1 0
export_amd 1 0
export_dual_src_blend_amd 2 0
export_row_amd 2 0
fence_helper_exit_agx 0 0
fence_mem_to_tex_agx 0 0
fence_pbe_to_tex_agx 0 0
fence_pbe_to_tex_pixel_agx 0 0
final_primitive_nv 1 0
finalize_incoming_node_payload 1 1
first_invocation 0 1
flush_tile_buffer_pco 2 0
frag_store_pco 1 0
fs_out_nv 1 0
gds_atomic_add_amd 3 1
get_ssbo_size 1 1
get_ubo_size 1 1
global_atomic 2 1
global_atomic_2x32 2 1
global_atomic_agx 3 1
global_atomic_amd 3 1
global_atomic_nv 3 1
global_atomic_pco 1 1
global_atomic_swap 3 1
global_atomic_swap_2x32 3 1
global_atomic_swap_agx 4 1
global_atomic_swap_amd 4 1
global_atomic_swap_nv 3 1
global_atomic_swap_pco 1 1
ignore_ray_intersection 0 0
imadsp_nv 3 1
image_atomic 4 1
image_atomic_swap 5 1
image_deref_atomic 4 1
image_deref_atomic_swap 5 1
image_deref_descriptor_amd 1 1
image_deref_fence_kk 1 0
image_deref_format 1 1
image_deref_fragment_mask_load_amd 2 1
image_deref_levels 1 1
image_deref_load 4 1
image_deref_load_info_nv 1 1
image_deref_load_param_intel 1 1
image_deref_load_raw_intel 2 1
image_deref_order 1 1
image_deref_samples 1 1
image_deref_samples_identical 2 1
image_deref_size 2 1
image_deref_sparse_load 4 1
image_deref_store 5 0
image_deref_store_block_agx 3 0
image_deref_store_raw_intel 3 0
image_deref_texel_address 3 1
image_descriptor_amd 1 1
image_fence_kk 1 0
image_format 1 1
image_fragment_mask_load_amd 2 1
image_heap_atomic 4 1
image_heap_atomic_swap 5 1
image_heap_descriptor_amd 1 1
image_heap_fence_kk 1 0
image_heap_format 1 1
image_heap_fragment_mask_load_amd 2 1
image_heap_levels 1 1
image_heap_load 4 1
image_heap_load_param_intel 1 1
image_heap_load_raw_intel 2 1
image_heap_order 1 1
image_heap_samples 1 1
image_heap_samples_identical 2 1
image_heap_size 2 1
image_heap_sparse_load 4 1
image_heap_store 5 0
image_heap_store_block_agx 3 0
image_heap_store_raw_intel 3 0
image_heap_texel_address 3 1
image_levels 1 1
image_load 4 1
image_load_raw_intel 2 1
image_order 1 1
image_samples 1 1
image_samples_identical 2 1
image_size 2 1
image_sparse_load 4 1
image_store 5 0
image_store_block_agx 3 0
image_store_raw_intel 3 0
image_texel_address 3 1
inclusive_scan 1 1
inclusive_scan_clusters_ir3 1 1
initialize_node_payloads 3 0
interp_deref_at_centroid 1 1
interp_deref_at_offset 2 1
interp_deref_at_sample 2 1
interp_deref_at_vertex 2 1
inverse_ballot 1 1
ipa_nv 2 1
is_helper_invocation 0 1
is_null_descriptor 1 1
is_sparse_resident_zink 1 1
is_sparse_texels_resident 1 1
is_subgroup_invocation_lt_amd 1 1
isberd_nv 1 1
isbewr_nv 2 0
isp_feedback_pco 2 0
lane_permute_16_amd 3 1
last_invocation 0 1
launch_mesh_workgroups 1 0
launch_mesh_workgroups_with_payload_deref 2 0
ldc_nv 2 1
ldcx_nv 2 1
ldtram_nv 0 1
lea_attr_pan 3 1
lea_buf_pan 2 1
lea_tex_pan 2 1
load_aa_line_width 0 1
load_abort_buffer_address 0 1
load_abort_buffer_size 0 1
load_accel_struct_amd 0 1
load_active_samples_agx 0 1
load_active_subgroup_count_agx 0 1
load_active_subgroup_invocation_agx 0 1
load_agx 2 1
load_alpha_reference_amd 0 1
load_alpha_to_coverage_enable_ir3 0 1
load_amplification_id_kk 0 1
load_api_sample_mask_agx 0 1
load_attrib_clamp_agx 1 1
load_attribute_pan 3 1
load_attribute_payload_intel 1 1
load_back_face_agx 0 1
load_barycentric_at_offset 1 1
load_barycentric_at_offset_nv 1 1
load_barycentric_at_sample 1 1
load_barycentric_centroid 0 1
load_barycentric_coord_at_offset 1 1
load_barycentric_coord_at_sample 1 1
load_barycentric_coord_centroid 0 1
load_barycentric_coord_pixel 0 1
load_barycentric_coord_sample 0 1
load_barycentric_model 0 1
load_barycentric_optimize_amd 0 1
load_barycentric_pixel 0 1
load_barycentric_sample 0 1
load_base_global_invocation_id 0 1
load_base_instance 0 1
load_base_vertex 0 1
load_base_workgroup_id 0 1
load_blend_const_color_a_float 0 1
load_blend_const_color_aaaa8888_unorm 0 1
load_blend_const_color_b_float 0 1
load_blend_const_color_g_float 0 1
load_blend_const_color_r_float 0 1
load_blend_const_color_rgba 0 1
load_blend_const_color_rgba8888_unorm 0 1
load_blend_descriptor_pan 0 1
load_blend_input_pan 0 1
load_btd_global_arg_addr_intel 0 1
load_btd_local_arg_addr_intel 0 1
load_btd_resume_sbt_addr_intel 0 1
load_btd_shader_type_intel 0 1
load_btd_stack_id_intel 0 1
load_buffer_amd 4 1
load_buffer_ptr_deref 1 1
load_buffer_ptr_kk 0 1
load_call_return_address_amd 0 1
load_callable_sbt_addr_intel 0 1
load_callable_sbt_stride_intel 0 1
load_clamp_vertex_color_amd 0 1
load_clear_value_pan 0 1
load_clip_half_line_width_amd 0 1
load_clip_z_coeff 0 1
load_cluster_num_pco 0 1
load_coalesced_input_count 0 1
load_coeff_pco 1 1
load_coefficients_agx 1 1
load_color0_amd 0 1
load_color1_amd 0 1
load_const_buf_base_addr_lvp 1 1
load_const_ir3 1 1
load_constant 1 1
load_constant_agx 2 1
load_constant_base_ptr 0 1
load_core_count_arm 0 1
load_core_id 0 1
load_core_max_id_arm 0 1
load_coverage_mask_intel 0 1
load_cull_any_enabled_amd 0 1
load_cull_back_face_enabled_amd 0 1
load_cull_ccw_amd 0 1
load_cull_front_face_enabled_amd 0 1
load_cull_line_viewport_xy_scale_and_offset_amd 0 1
load_cull_mask 0 1
load_cull_mask_and_flags_amd 0 1
load_cull_small_line_precision_amd 0 1
load_cull_small_lines_enabled_amd 0 1
load_cull_small_triangle_precision_amd 0 1
load_cull_small_triangles_enabled_amd 0 1
load_cull_triangle_viewport_xy_scale_and_offset_amd 0 1
load_cumulative_coverage_pan 0 1
load_debug_log_desc_amd 0 1
load_depth_never_agx 0 1
load_depth_texture_kk 1 1
load_deref 1 1
load_deref_block_intel 1 1
load_deref_transpose_amd 1 1
load_descriptor_set_agx 0 1
load_draw_id 0 1
load_esgs_vertex_stride_amd 0 1
load_exported_agx 0 1
load_face_ccw_pco 0 1
load_fb_layers_v3d 0 1
load_fb_render_area_pan 0 1
load_fbfetch_image_desc_amd 0 1
load_fbfetch_image_fmask_desc_amd 0 1
load_fep_w_v3d 0 1
load_first_vertex 0 1
load_fixed_point_size_agx 0 1
load_flat_mask 0 1
load_force_vrs_rates_amd 0 1
load_frag_coord 0 1
load_frag_coord_gmem_ir3 0 1
load_frag_coord_unscaled_ir3 0 1
load_frag_coord_w 0 1
load_frag_coord_w_rcp 0 1
load_frag_coord_xy 0 1
load_frag_coord_z 0 1
load_frag_invocation_count 0 1
load_frag_offset_ir3 1 1
load_frag_shading_rate 0 1
load_frag_shading_rate_intel 0 1
load_frag_size 0 1
load_frag_size_ir3 1 1
load_from_texture_handle_agx 1 1
load_front_face 0 1
load_front_face_fsign 0 1
load_front_face_op_pco 0 1
load_fs_coeffs_pco 0 1
load_fs_config_intel 0 1
load_fs_input_interp_deltas 1 1
load_fs_meta_pco 0 1
load_fs_start_intel 0 1
load_fs_z_c0_intel 0 1
load_fs_z_c_intel 0 1
load_fully_covered 0 1
load_geometry_param_buffer_poly 0 1
load_global 1 1
load_global_2x32 1 1
load_global_amd 2 1
load_global_base_ptr 0 1
load_global_block_intel 1 1
load_global_bounded 3 1
load_global_constant 1 1
load_global_constant_bounded 3 1
load_global_constant_offset 2 1
load_global_constant_uniform_block_intel 1 1
load_global_cvt_pan 2 1
load_global_etna 2 1
load_global_intel 1 1
load_global_invocation_id 0 1
load_global_invocation_index 0 1
load_global_nv 3 1
load_global_offset 2 1
load_global_size 0 1
load_global_tr_amd 2 1
load_global_transpose_amd 1 1
load_gmem_frag_offset_ir3 1 1
load_gmem_frag_scale_ir3 1 1
load_gs_header_ir3 0 1
load_gs_vertex_offset_amd 0 1
load_gs_wave_id_amd 0 1
load_heap_descriptor 1 1
load_helper_arg_hi_agx 0 1
load_helper_arg_lo_agx 0 1
load_helper_invocation 0 1
load_helper_op_id_agx 0 1
load_hit_attrib_amd 0 1
load_hs_out_patch_data_offset_amd 0 1
load_hs_patch_stride_ir3 0 1
load_idvs_output_buf_index_pan 0 1
load_incoming_ray_payload_amd 0 1
load_index_size_poly 0 1
load_indirect_address_intel 0 1
load_initial_edgeflags_amd 0 1
load_inline_data_intel 1 1
load_input 1 1
load_input_attachment_conv_pan 1 1
load_input_attachment_coord 1 1
load_input_attachment_target_pan 1 1
load_input_topology_poly 0 1
load_input_vertex 2 1
load_instance_id 0 1
load_instance_num_pco 0 1
load_interpolated_input 2 1
load_intersection_opaque_amd 0 1
load_invocation_id 0 1
load_is_first_fan_agx 0 1
load_is_indexed_draw 0 1
load_kernel_input 1 1
load_layer_id 0 1
load_lds_ngg_gs_out_vertex_base_amd 0 1
load_leaf_opaque_intel 0 1
load_leaf_procedural_intel 0 1
load_line_coord 0 1
load_line_width 0 1
load_local_invocation_id 0 1
load_local_invocation_index 0 1
load_local_invocation_index_intel 0 1
load_local_pixel_agx 1 1
load_local_shared_r600 1 1
load_lshs_vertex_stride_amd 0 1
load_max_polygon_intel 0 1
load_merged_wave_info_amd 0 1
load_mesh_view_count 0 1
load_mesh_view_indices 1 1
load_msaa_rate_intel 0 1
load_multisampled_pan 0 1
load_noperspective_varyings_pan 0 1
load_num_subgroups 0 1
load_num_vertices 0 1
load_num_vertices_per_primitive_amd 0 1
load_num_workgroups 0 1
load_ordered_id_amd 0 1
load_outgoing_ray_payload_amd 0 1
load_output 1 1
load_packed_passthrough_primitive_amd 0 1
load_packed_sample_location_pco 1 1
load_param 0 1
load_patch_vertices_in 0 1
load_per_draw_ptr_kk 0 1
load_per_primitive_input 1 1
load_per_primitive_output 2 1
load_per_vertex_input 2 1
load_per_vertex_output 2 1
load_per_view_output 2 1
load_persp_center_rhw_ir3 0 1
load_pipeline_stat_query_enabled_amd 0 1
load_pixel_coord 0 1
load_pixel_coord_intel 0 1
load_pixel_local 1 1
load_point_coord 0 1
load_point_coord_maybe_flipped 1 1
load_poly_line_smooth_enabled 0 1
load_polygon_stipple_agx 1 1
load_polygon_stipple_buffer_amd 0 1
load_preamble 0 1
load_prim_gen_query_enabled_amd 0 1
load_prim_xfb_query_enabled_amd 0 1
load_primitive_id 0 1
load_primitive_id_modulo_r600 0 1
load_primitive_id_raw_r600 0 1
load_primitive_location_ir3 0 1
load_printf_buffer_address 0 1
load_printf_buffer_size 0 1
load_provoking_last 0 1
load_provoking_vtx_amd 0 1
load_provoking_vtx_in_prim_amd 0 1
load_ps_iter_mask_amd 0 1
load_push_constant 1 1
load_push_constant_zink 1 1
load_push_data_intel 1 1
load_r600_per_vertex_input 1 1
load_rasterization_primitive_amd 0 1
load_rasterization_samples_amd 0 1
load_rasterization_stream 0 1
load_raw_output_pan 1 1
load_raw_vertex_id_pan 0 1
load_raw_vertex_offset_pan 0 1
load_ray_base_mem_addr_intel 0 1
load_ray_flags 0 1
load_ray_geometry_index 0 1
load_ray_hit_kind 0 1
load_ray_hit_sbt_addr_intel 0 1
load_ray_hit_sbt_stride_intel 0 1
load_ray_hw_stack_size_intel 0 1
load_ray_instance_custom_index 0 1
load_ray_launch_id 0 1
load_ray_launch_size 0 1
load_ray_miss_sbt_addr_intel 0 1
load_ray_miss_sbt_stride_intel 0 1
load_ray_num_dss_rt_stacks_intel 0 1
load_ray_object_direction 0 1
load_ray_object_origin 0 1
load_ray_object_to_world 0 1
load_ray_payload_ptr_amd 0 1
load_ray_query_global_intel 0 1
load_ray_sw_stack_size_intel 0 1
load_ray_t_max 0 1
load_ray_t_min 0 1
load_ray_tracing_stack_base_lvp 0 1
load_ray_triangle_vertex_positions 0 1
load_ray_world_direction 0 1
load_ray_world_origin 0 1
load_ray_world_to_object 0 1
load_reg 1 1
load_reg_indirect 2 1
load_rel_patch_id_ir3 0 1
load_reloc_const_intel 0 1
load_resource_heap_data 1 1
load_resume_shader_address_amd 0 1
load_return_param_amd 0 1
load_ring_attr_amd 0 1
load_ring_attr_offset_amd 0 1
load_ring_es2gs_offset_amd 0 1
load_ring_esgs_amd 0 1
load_ring_gs2vs_offset_amd 0 1
load_ring_gsvs_amd 0 1
load_ring_mesh_scratch_amd 0 1
load_ring_mesh_scratch_offset_amd 0 1
load_ring_task_draw_amd 0 1
load_ring_task_payload_amd 0 1
load_ring_tess_factors_amd 0 1
load_ring_tess_factors_offset_amd 0 1
load_ring_tess_offchip_amd 0 1
load_ring_tess_offchip_offset_amd 0 1
load_ro_sink_address_poly 0 1
load_root_agx 0 1
load_rt_arg_scratch_offset_amd 0 1
load_rt_conversion_pan 0 1
load_rt_descriptors_amd 0 1
load_rt_dynamic_descriptors_amd 0 1
load_rt_heap_resource_amd 0 1
load_rt_heap_sampler_amd 0 1
load_rt_push_constants_amd 0 1
load_sample_id 0 1
load_sample_mask 0 1
load_sample_mask_in 0 1
load_sample_pos 0 1
load_sample_pos_from_id 1 1
load_sample_pos_or_center 0 1
load_sample_positions_agx 0 1
load_sample_positions_amd 2 1
load_sample_positions_pan 0 1
load_sampler_handle_agx 1 1
load_sampler_handle_kk 1 1
load_sampler_lod_parameters 1 1
load_samples_log2_agx 0 1
load_savmsk_vm_pco 0 1
load_sbt_base_amd 0 1
load_sbt_offset_amd 0 1
load_sbt_stride_amd 0 1
load_scalar_arg_amd 0 1
load_scalar_arg_wg_div_amd 0 1
load_scratch 1 1
load_scratch_base_ptr 0 1
load_scratch_intel 1 1
load_scratch_nv 2 1
load_shader_call_data_offset_lvp 0 1
load_shader_index 0 1
load_shader_indirect_data_intel 1 1
load_shader_output_pan 0 1
load_shader_part_tests_zs_agx 0 1
load_shader_record_ptr 0 1
load_shared 1 1
load_shared2_amd 1 1
load_shared_base_ptr 0 1
load_shared_block_intel 1 1
load_shared_ir3 1 1
load_shared_lock_nv 1 1
load_shared_nv 2 1
load_shared_reg_alloc_size_pco 0 1
load_shared_uniform_block_intel 1 1
load_simd_width_intel 0 1
load_slot_num_pco 0 1
load_sm_count_nv 0 1
load_sm_id_nv 0 1
load_smp_meta_pco 1 1
load_smp_state_pco 1 1
load_ssbo 2 1
load_ssbo_address 2 1
load_ssbo_block_intel 2 1
load_ssbo_intel 2 1
load_ssbo_ir3 3 1
load_ssbo_uniform_block_intel 2 1
load_stack 0 1
load_stat_query_address_poly 0 1
load_streamout_buffer_amd 0 1
load_streamout_config_amd 0 1
load_streamout_offset_amd 0 1
load_streamout_write_index_amd 0 1
load_subgroup_eq_mask 0 1
load_subgroup_ge_mask 0 1
load_subgroup_gt_mask 0 1
load_subgroup_id 0 1
load_subgroup_id_shift_ir3 0 1
load_subgroup_invocation 0 1
load_subgroup_le_mask 0 1
load_subgroup_lt_mask 0 1
load_subgroup_size 0 1
load_sysval_agx 0 1
load_sysval_nv 0 1
load_task_payload 1 1
load_task_ring_entry_amd 0 1
load_tcs_header_ir3 0 1
load_tcs_in_param_base_r600 0 1
load_tcs_mem_attrib_stride 0 1
load_tcs_num_patches_amd 0 1
load_tcs_out_param_base_r600 0 1
load_tcs_primitive_mode_amd 0 1
load_tcs_rel_patch_id_r600 0 1
load_tcs_tess_factor_base_r600 0 1
load_tcs_tess_levels_to_tes_amd 0 1
load_tess_config_intel 0 1
load_tess_coord 0 1
load_tess_coord_xy 0 1
load_tess_factor_base_ir3 0 1
load_tess_level_inner 0 1
load_tess_level_inner_default 0 1
load_tess_level_outer 0 1
load_tess_level_outer_default 0 1
load_tess_param_base_ir3 0 1
load_tess_param_buffer_poly 0 1
load_tess_rel_patch_id_amd 0 1
load_tex_meta_pco 1 1
load_tex_pan 2 1
load_tex_sprite_mask_agx 0 1
load_tex_state_pco 1 1
load_texture_handle_agx 1 1
load_texture_handle_kk 1 1
load_texture_scale 1 1
load_texture_size_etna 1 1
load_tile_coord_pco 0 1
load_tile_image 2 1
load_tile_pan 3 1
load_tile_res_pan 3 1
load_tiled_offset_pco 0 1
load_tlb_color_brcm 1 1
load_topology_id_intel 0 1
load_ttmp_register_amd 0 1
load_ttmp_register_wg_div_amd 0 1
load_typed_buffer_amd 4 1
load_uav_ir3 2 1
load_ubo 2 1
load_ubo_uniform_block_intel 2 1
load_ubo_vec4 2 1
load_uniform 1 1
load_urb_input_handle_indexed_intel 1 1
load_urb_input_handle_intel 0 1
load_urb_lsc_intel 1 1
load_urb_output_handle_intel 0 1
load_urb_vec4_intel 2 1
load_use_float_frag_coord_xy_amd 0 1
load_use_quad_pos_amd 0 1
load_use_sample_mask_in_amd 0 1
load_user_clip_plane 0 1
load_user_data_amd 0 1
load_uvs_index_agx 0 1
load_var_buf_flat_pan 1 1
load_var_buf_pan 2 1
load_var_flat_pan 1 1
load_var_pan 2 1
load_var_special_pan 1 1
load_vbo_base_agx 1 1
load_vbo_stride_agx 1 1
load_vector_arg_amd 0 1
load_vertex_id 0 1
load_vertex_id_zero_base 0 1
load_vertex_param_buffer_poly 0 1
load_view_index 0 1
load_viewport_offset 0 1
load_viewport_scale 0 1
load_viewport_x_offset 0 1
load_viewport_x_scale 0 1
load_viewport_y_offset 0 1
load_viewport_y_scale 0 1
load_viewport_z_offset 0 1
load_viewport_z_scale 0 1
load_vs_outputs_poly 0 1
load_vs_primitive_stride_ir3 0 1
load_vs_vertex_stride_ir3 0 1
load_vtxin_pco 1 1
load_vulkan_descriptor 1 1
load_warp_id_arm 0 1
load_warp_id_nv 0 1
load_warp_max_id_arm 0 1
load_warps_per_sm_nv 0 1
load_work_dim 0 1
load_workgroup_id 0 1
load_workgroup_index 0 1
load_workgroup_num_input_primitives_amd 0 1
load_workgroup_num_input_vertices_amd 0 1
load_workgroup_size 0 1
load_xfb_address 0 1
load_xfb_index_buffer 0 1
load_xfb_size 0 1
load_xfb_state_address_gfx12_amd 0 1
masked_swizzle_amd 1 1
match_any_nv 1 1
mbcnt_amd 2 1
memcpy_deref 3 0
mutex_pco 0 0
nop 0 0
nop_amd 0 0
optimization_barrier_sgpr_amd 1 1
optimization_barrier_vgpr_amd 1 1
ordered_add_loop_gfx12_amd 4 1
ordered_xfb_counter_add_gfx11_amd 2 1
overwrite_tes_arguments_amd 4 0
overwrite_vs_arguments_amd 2 0
pack_pco 1 1
parallel_copy 2 1
pck_prog_pco 2 1
pin_cx_handle_nv 1 0
preamble_end_ir3 0 0
preamble_start_ir3 0 1
prefetch_sam_ir3 2 0
prefetch_tex_ir3 1 0
prefetch_ubo_ir3 1 0
printf 1 1
printf_abort 0 0
quad_ballot_agx 1 1
quad_broadcast 2 1
quad_swap_diagonal 1 1
quad_swap_horizontal 1 1
quad_swap_vertical 1 1
quad_swizzle_amd 1 1
quad_vote_all 1 1
quad_vote_any 1 1
r600_indirect_vertex_at_index 1 1
ray_intersection_ir3 4 1
read_first_invocation 1 1
read_getlast_ir3 1 1
read_invocation 2 1
read_invocation_cond_ir3 2 1
reduce 1 1
reduce_clusters_ir3 1 1
report_ray_intersection 2 1
resbase_ir3 1 1
resource_intel 4 1
ro_to_rw_poly 1 1
rotate 2 1
rq_confirm_intersection 1 0
rq_generate_intersection 2 0
rq_initialize 8 0
rq_load 1 1
rq_proceed 1 1
rq_terminate 1 0
rt_execute_callable 2 0
rt_resume 0 0
rt_return_amd 0 0
rt_trace_ray 11 0
sample_mask_agx 2 0
select_vertex_poly 1 0
sendmsg_amd 1 0
set_next_call_pc_amd 2 0
set_vertex_and_primitive_count 3 0
shader_clock 0 1
shared_append_amd 0 1
shared_atomic 2 1
shared_atomic_nv 3 1
shared_atomic_swap 3 1
shared_atomic_swap_nv 3 1
shared_consume_amd 0 1
shuffle 2 1
shuffle_down 2 1
shuffle_down_intel 3 1
shuffle_down_uniform_ir3 2 1
shuffle_intel 2 1
shuffle_up 2 1
shuffle_up_intel 3 1
shuffle_up_uniform_ir3 2 1
shuffle_xor 2 1
shuffle_xor_uniform_ir3 2 1
sleep_amd 0 0
smp_coeffs_pco 3 1
smp_pco 3 1
smp_raw_pco 3 1
smp_write_pco 3 0
sparse_residency_code_and 2 1
ssa_bar_nv 1 0
ssbo_atomic 3 1
ssbo_atomic_ir3 4 1
ssbo_atomic_swap 4 1
ssbo_atomic_swap_ir3 5 1
ssbo_descriptor_amd 1 1
stack_map_agx 2 0
stack_unmap_agx 1 1
store_agx 3 0
store_buffer_amd 5 0
store_clip_distance_kk 1 0
store_combined_output_pan 5 0
store_const_ir3 1 0
store_deref 2 0
store_deref_block_intel 2 0
store_global 2 0
store_global_2x32 2 0
store_global_amd 3 0
store_global_block_intel 2 0
store_global_cvt_pan 3 0
store_global_etna 3 0
store_global_intel 2 0
store_global_nv 3 0
store_global_offset 3 0
store_global_psiz_pan 2 0
store_hit_attrib_amd 1 0
store_incoming_ray_payload_amd 1 0
store_local_pixel_agx 3 0
store_local_shared_r600 2 0
store_outgoing_ray_payload_amd 1 0
store_output 2 0
store_param_amd 1 0
store_per_primitive_output 3 0
store_per_primitive_payload_intel 1 0
store_per_vertex_output 3 0
store_per_view_output 3 0
store_pixel_local 2 0
store_preamble 1 0
store_preamble_dynamic 2 0
store_raw_output_pan 1 0
store_reg 2 0
store_reg_indirect 3 0
store_render_target_intel 6 0
store_scalar_arg_amd 1 0
store_scratch 2 0
store_scratch_intel 2 0
store_scratch_nv 3 0
store_shared 2 0
store_shared2_amd 2 0
store_shared_block_intel 2 0
store_shared_ir3 2 0
store_shared_nv 3 0
store_shared_unlock_nv 2 1
store_ssbo 3 0
store_ssbo_block_intel 3 0
store_ssbo_intel 3 0
store_ssbo_ir3 4 0
store_stack 1 0
store_task_payload 2 0
store_tf_r600 1 0
store_tile_pan 4 0
store_tlb_sample_color_v3d 2 0
store_urb_lsc_intel 2 0
store_urb_vec4_intel 4 0
store_uvs_agx 2 0
store_vector_arg_amd 1 0
store_zs_agx 3 0
strict_wqm_coord_amd 1 1
subfm_nv 3 1
suclamp_nv 2 1
sueau_nv 3 1
suldga_nv 3 1
sustga_nv 4 0
task_payload_atomic 2 1
task_payload_atomic_swap 3 1
terminate 0 0
terminate_if 1 0
terminate_ray 0 0
test_fs_config_intel 0 1
texc0_pan 3 1
texc1_pan 4 1
texc2_pan 5 1
texs_2d_pan 2 1
texs_cube_pan 3 1
trace_ray 11 0
trace_ray_intel 2 0
unit_test_assert_eq 2 0
unit_test_divergent_input 0 1
unit_test_output 1 0
unit_test_uniform_input 0 1
unpack_pco 1 1
unpin_cx_handle_nv 1 0
use 1 0
uvsw_write_pco 2 0
vild_nv 1 1
vote_all 1 1
vote_any 1 1
vote_feq 1 1
vote_ieq 1 1
vulkan_resource_index 1 1
vulkan_resource_reindex 2 1
wop_pco 0 0
write_invocation_amd 3 1
xfb_counter_sub_gfx11_amd 1 0
zs_emit_pan 3 1`;
