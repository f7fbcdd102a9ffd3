// A file as people save it gives the result of the clean one.
// RUN: pleat-opt %s -o %t.clean
// RUN: FileCheck %s < %t.clean

// RUN: sed 's/$/\r/' %s | pleat-opt | diff %t.clean -
// RUN: tr '\n' '\r' < %s | pleat-opt | diff %t.clean -
// RUN: sed '1s/^/\xEF\xBB\xBF/' %s | pleat-opt | diff %t.clean -
// RUN: sed 's/  /\t/' %s | pleat-opt | diff %t.clean -
// RUN: head -c -1 %s | pleat-opt | diff %t.clean -
// RUN: iconv -f UTF-8 -t LATIN1 %s | pleat-opt | diff %t.clean -

// RUN: pleat-opt /dev/null | FileCheck %s --check-prefix=EMPTY
// RUN: printf '// no end of line' | pleat-opt | FileCheck %s --check-prefix=EMPTY
// EMPTY:      module {
// EMPTY-NEXT: }

// RUN: iconv -f UTF-8 -t UTF-16 %s | not pleat-opt 2>&1 | FileCheck %s --check-prefix=WIDE
// RUN: iconv -f UTF-8 -t UTF-16BE %s | not pleat-opt 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: error: this is UTF-16, and Pleat reads UTF-8; convert it with 'iconv

// RUN: printf '\033[1mmodule {}' | not pleat-opt 2>&1 | FileCheck %s --check-prefix=COLOURS
// COLOURS: error: unexpected escape character; the text may have colour codes in it

// CHECK: func.func @"a \22b\22\0A\00\FF"(%arg0: i32) -> i32 {
func.func @"a \"b\"\n\00\FF"(%x: i32) -> i32 { // Größe
  return %x : i32
}
