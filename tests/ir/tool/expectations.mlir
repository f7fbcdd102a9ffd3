// The modes of --verify-diagnostics. The input is written here, so that this file expects nothing.
// DEFINE: %{verify} = sed 's/EXPECT/expected/g' | pleat-opt --verify-diagnostics
// DEFINE: %{fails} = sed 's/EXPECT/expected/g' | not pleat-opt --verify-diagnostics

// RUN: echo '%%0 = arith.constant 300 : i8' | %{verify}=only-expected
// RUN: echo '%%0 = arith.constant 300 : i8' | %{fails}=all
// RUN: echo '// EXPECT-error {{absent}}' | %{fails}=only-expected

// RUN: echo '// an EXPECT-value; EXPECT-error {{absent}}' | %{fails} 2>&1 | FileCheck %s
// RUN: printf '// \0 EXPECT-error {{absent}}' | %{fails} 2>&1 | FileCheck %s
// CHECK: "absent" was not produced

// RUN: printf 'module @a {}\nmodule @a {} // EXPECT-error {{a}}' | %{fails} 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NOTE
// NOTE: <stdin>:1:1: error: unexpected note

// RUN: not pleat-opt %s --verify-diagnostics=some 2>&1 | FileCheck %s --check-prefix=MODE
// MODE: takes 'all' or 'only-expected', not 'some'
