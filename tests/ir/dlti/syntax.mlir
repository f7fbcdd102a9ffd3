// Each kind of list is read and printed.
// RUN: pleat-opt %s | pleat-opt | FileCheck %s

// CHECK: dlti.dl_spec = #dlti.dl_spec<index = 32 : i64, "dlti.endianness" = "little">
// CHECK-SAME: dlti.map = #dlti.map<"lanes" = 4 : i64>
// CHECK-SAME: #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : i64>>
module attributes {
  dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32>, "dlti.endianness" = "little">,
  dlti.map = #dlti.map<"lanes" = 4>,
  dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096>>
} {}
