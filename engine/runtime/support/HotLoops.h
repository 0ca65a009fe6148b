#pragma once

// Hints for the few loops that run for every surface. WebAssembly is built for size, and goes without.

#if defined(__GNUC__) && !defined(__EMSCRIPTEN__)
#define CAIRN_HOT [[gnu::hot, gnu::flatten, gnu::noinline]]
#define CAIRN_UNROLL _Pragma("GCC unroll 8")
#else
#define CAIRN_HOT
#define CAIRN_UNROLL
#endif
