// A file that Pleat has written opens, whole, in every later release. inputs/ has one such file for
// each form of the output, beside the text that it was written from. Never write them anew.
// DEFINE: %{read} = pleat-opt %fixed --allow-unregistered-dialect --mlir-print-debuginfo
// RUN: %{read} %S/inputs/version-6.mlir > %t
// RUN: %{read} %S/inputs/version-6.mlirbc | diff %t -

// The properties of a user's op are stored by name, so the file opens without its dialect too.
// RUN: pleat-opt %S/inputs/version-6.mlirbc --allow-unregistered-dialect --emit-bytecode \
// RUN:   | %{read} | diff %t -
// RUN: mlir-opt %S/inputs/version-6.mlirbc --allow-unregistered-dialect | grep '"fixed.constant"'
