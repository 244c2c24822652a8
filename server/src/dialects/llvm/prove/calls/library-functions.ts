/** The functions of C's libraries that LLVM's passes know by name, and so may replace or remove. */

const MATHS =
  'a?(?:sin|cos|tan)h?|atan2|sincos|(?:sin|cos)pi|cabs|cbrt|ceil|copysign|erf|exp(?:2|10|m1)?|fabs|fdim|floor|' +
  'fm(?:ax|in)(?:imum_num)?|fmod|frexp|hypot|i?logb|ldexp|log(?:2|10|1p)?|modf|nan|nearbyint|next(?:after|toward)|' +
  'pow|remainder|remquo|rint|round(?:even)?|scalbl?n|sqrt|tgamma|trunc';
const MEMORY =
  '(?:vec_)?(?:[mcv]|pv|re|aligned_)alloc(?:f|array)?|(?:vec_)?free|(?:posix_)?memalign|b(?:cmp|copy|zero)';
const STRINGS =
  'mem(?:c?cpy|pcpy|r?chr|cmp|move|set(?:_pattern\\d+)?)|stpn?cpy|wcslen|ato(?:[fil]|ll)|' +
  'str(?:n?(?:casecmp|cat|cmp|cpy|dup|len)|l(?:cat|cpy)|r?chr|coll|c?spn|pbrk|str|to(?:[dfl]|k|k_r|ld|ll|ull?)|xfrm)';
const FILES =
  'v?(?:f|s|sn)?i?(?:print|scan)f|(?:f?(?:get|put)(?:c|s|char)|fread|fwrite)(?:_unlocked)?|ungetc|perror|rewind|clearerr|' +
  'f(?:close|dopen|eof|error|flush|[gs]etpos|ileno|(?:try|un)?lockfile|seeko?|tello?)(?:64)?|[fp]?open(?:64)?|pclose|' +
  '[fl]?stat(?:vfs)?(?:64)?|p?(?:read|write)|(?:open|close|mk|rm)dir|l?chown|chmod|access|readlink|realpath|remove|rename|' +
  'setv?buf|tmpfile(?:64)?|unlink|utimes?';
const OTHERS =
  'abort|l{0,2}abs|f[fl]sl{0,2}|(?:hton|ntoh)[ls]|is(?:ascii|digit)|toascii|(?:at)?exit|exec[lv][epP]{0,2}|fork|qsort|' +
  'system|ctermid|get(?:env|itimer|login_r|pwnam|timeofday)|setitimer|unsetenv|mktime|times|uname';
/** `new`, `delete`, and the names that are reserved for the run-time library. */
const RESERVED = '(?:_Z(?:n[wa]|d[la])|_[A-Ya-z_]|\\?\\?(?:[23]|_[UV])).*';

const LIBRARY_FUNCTION = new RegExp(`^(?:(?:${MATHS})[fl]?|${[MEMORY, STRINGS, FILES, OTHERS, RESERVED].join('|')})$`);

export const isLibraryFunction = (bareName: string): boolean => LIBRARY_FUNCTION.test(bareName);
