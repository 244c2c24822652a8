/** AVX-512's masked forms and XOP, about which irlens only warns. */
import type { Upgrade } from './upgrade';

/** Each name starts with one of `starts`, after `avx512.mask.` */
const masked = (starts: string, use: string, kinds: string = ''): Upgrade => ({
  names: `avx512.mask${kinds}.(${starts.trim().split(/\s+/).join('|')})*`,
  use: `${use} with select`,
});

const UNMASKED = 'the unmasked llvm.x86.* intrinsic';

export const X86_MASK_UPGRADES: readonly Upgrade[] = [
  masked('(add|sub|mul|div).p(?!h)', 'fadd, fsub, fmul or fdiv'),
  masked('p(add|sub|mull). pmulu?.dq.', 'add, sub or mul'),
  masked('p?(andn?|x?or).', "'and', 'or' or 'xor'"),
  masked('p(add|sub)u?s.', 'a saturating llvm.*.sat'),
  masked('pm(ax|in)', 'llvm.smax, llvm.umax, llvm.smin or llvm.umin'),
  masked('pabs.', 'llvm.abs'),
  masked('lzcnt.', 'llvm.ctlz'),
  masked('sqrt.p', 'llvm.sqrt'),
  masked('pro[lr]v?. vpsh[lr]dv?.', 'llvm.fshl or llvm.fshr'),
  masked('vpsh[lr]dv.', 'llvm.fshl or llvm.fshr', 'z'),
  masked('vfmadd(sub)?. vfnm(add|sub).', 'llvm.fma'),
  masked('vfmadd(sub)?.', 'llvm.fma', 'z'),
  masked('vfmadd(sub)?. vfmsub(add)?. vfnmsub.', 'llvm.fma', '3'),
  masked('pmov[sz]x pmov.(qd|wb).(256|512)$', 'sext, zext or trunc'),
  masked('cvtu?(dq2p[sd].|qq2pd.|qq2ps.(256|512)$)', 'sitofp or uitofp'),
  masked('(cvtps2pd|vcvtph2ps).(128|256)$', 'fpext'),
  masked(
    `broadcast(.s|[fi](32x[48]|64x[24]).) pbroadcast insert vextract mov(d|sh|sl)dup move.s palignr. valign. perm.d[fi].
     pshuf(.d|[hl].w). shuf.[fip] punpck[hl] unpck[hl]. vpermil.p`,
    'shufflevector',
  ),
  masked(
    `m(ax|in).p[sd] conflict. dbpsadbw. cvtpd2(dq|ps).256$ cvttpd2dq.256$ cvttps2dq.(128|256)$ pack[su]s(dw|wb). pavg
     permvar. pmadd(ubs.w|w.d). pmul(.hr.sw|hu?.w). pmultishift.qb. pshuf.b. ps(ll|ra|rl)(.[dqw]|[iv]) vpermi2var.
     vpermilvar.`,
    UNMASKED,
  ),
  masked('pternlog. vpdp(busd|wssd)s?. vpermt2var. vpmadd52', UNMASKED, 'z?'),
  { names: 'avx512.mask.(fpclass.p[sd]|vpshufbitqmb.)*', use: `${UNMASKED} with 'and'` },
  { names: 'avx512.mask.(cmp.[bwdq]|ucmp.|pcmp(eq|gt).)* avx512.(ptestn?m|cvt[bwdq]2mask.)*', use: 'icmp and bitcast' },
  { names: 'avx512.cmp.p*', use: 'llvm.x86.avx512.mask.cmp' },
  { names: 'avx512.mask.loadu?.*', use: 'llvm.masked.load' },
  { names: 'avx512.mask.store(u.*|.[bwdq].*|.p*|.ss)', use: 'llvm.masked.store' },
  { names: 'avx512.mask.expand.load.*', use: 'llvm.masked.expandload' },
  { names: 'avx512.mask.compress.store.*', use: 'llvm.masked.compressstore' },
  { names: 'avx512.mask.expand.[bwdqp]*', use: 'llvm.x86.avx512.mask.expand' },
  { names: 'avx512.mask.compress.[bwdqp]*', use: 'llvm.x86.avx512.mask.compress' },
  { names: 'avx512.k(andn?|not|or|ortest[cz]|xn?or).w', use: 'logic on vectors of i1' },
  { names: 'avx512.(kunpck|broadcastm)*', use: 'shufflevector' },
  { names: 'avx512.cvtmask2*', use: 'bitcast and sext' },
  { names: 'avx512.cvtusi2sd', use: 'uitofp and insertelement' },
  { names: 'avx512.(pro[lr]|vpsh[lr]d.)* xop.vprot*', use: 'llvm.fshl or llvm.fshr' },
  { names: 'xop.vpcmov(.256)?', use: "'and', 'or' and 'xor'" },
  { names: 'xop.vpcom*', use: 'icmp and sext' },
];
