// RUN: pleat-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{the field 'offset' is missing}}
#a = #llvm.tbaa_member<#llvm.tbaa_root>

// -----

// expected-error @+1 {{the name of a field that has no value yet}}
#a = #llvm.loop_licm<disable = true, disable = false>

// -----

// expected-error @+1 {{the field 'tag' cannot hold "DW_TAG_thing"}}
#a = #llvm.di_basic_type<tag = DW_TAG_thing, name = "a">

// -----

// expected-error @+1 {{the field 'line' cannot hold 4294967296}}
#a = #llvm.di_module<line = 4294967296>

// -----

// expected-error @+1 {{'Shiny' is no case}}
#a = #llvm.di_subprogram<subprogramFlags = "Definition|Shiny">

// -----

// expected-error @+1 {{the field 'tag' cannot hold "DW_TAG_type"}}
#a = #llvm.di_basic_type<tag = DW_TAG_type, name = "only the start or the end of other tags">

// -----

// expected-error @+1 {{is no operation of DWARF}}
#a = #llvm.di_expression<[DW_OP_lit32]>

// -----

// expected-error @+1 {{a feature starts with}}
#a = #llvm.target_features<["sse"]>

// -----

// expected-error @+1 {{the flag 'CG Profile' cannot be 1}}
#a = #llvm.mlir.module_flag<error, "CG Profile", 1>

// -----

// expected-error @+1 {{does not name an llvm.comdat_selector}}
llvm.func @f() comdat(@a::@b)

// -----

// expected-error @+1 {{must be no_inline}}
llvm.func @f() attributes {optimize_none}

// -----

// expected-error @+1 {{must be zero}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @+1 {{does not name the definition of an llvm.func}}
llvm.mlir.ifunc @f : !llvm.func<void ()>, !llvm.ptr @missing

// -----

// expected-error @+1 {{has the malformed item}}
module attributes {llvm.data_layout = "#"} {}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{array<llvm.alias_scope>}}
  %0 = llvm.load %p {alias_scopes = [1]} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not start with an llvm.landingpad}}
  llvm.invoke @f() to ^next unwind ^next : () -> ()
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{needs a function that has a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%x: i8) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i32
  // expected-error @+1 {{others in the function are i32}}
  llvm.resume %x : i8
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @+1 {{repeats the tag}}
  llvm.blocktag <id = 1>
  llvm.return
}
