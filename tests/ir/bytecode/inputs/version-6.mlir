#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_const_type>
#di_file = #llvm.di_file<"a.c" in "/src">
#di_file1 = #llvm.di_file<"a.c" in "">
#di_null_type = #llvm.di_null_type
#di_subroutine_type = #llvm.di_subroutine_type<>
#distinct = distinct[3]<[distinct[4]<>]>
#loc6 = loc("x":1:2)
#loc9 = loc(unknown)
#loc10 = loc("f":3:4)
#loc23 = loc("<stdin>":52:21)
#loc24 = loc("<stdin>":52:29)
#loc25 = loc("<stdin>":52:48)
#loc32 = loc("a.c":1:2)
#loc34 = loc("<stdin>":101:15)
#loc35 = loc("<stdin>":101:26)
#loc36 = loc("<stdin>":101:35)
#loc44 = loc("<stdin>":110:15)
#loc45 = loc("<stdin>":110:26)
#loc46 = loc("<stdin>":110:39)
#loop_unroll = #llvm.loop_unroll<count = 2 : i32>
#map = affine_map<(d0) -> (d0 * 2)>
#set = affine_set<(d0) : (d0 >= 0)>
#alias_scope = #llvm.alias_scope<id = distinct[5]<>, domain = #alias_scope_domain>
#alias_scope1 = #llvm.alias_scope<id = distinct[6]<>, domain = #alias_scope_domain>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_Rust, file = #di_file, producer = "p", isOptimized = true, emissionKind = LineTablesOnly, nameTableKind = None>
#di_compile_unit1 = #llvm.di_compile_unit<id = distinct[8]<>, sourceLanguage = DW_LANG_C, file = #di_file1, isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "p", baseType = #di_basic_type, sizeInBits = 64, alignInBits = 8, offsetInBits = 16, dwarfAddressSpace = 0, extraData = #di_basic_type>
#loc61 = loc("named"(#loc10))
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_array_type, name = "a", file = #di_file, line = 3, scope = #di_compile_unit, baseType = #di_derived_type1, flags = "Public|Vector", sizeInBits = 128, alignInBits = 32, dataLocation = <[DW_OP_deref, DW_OP_lit5, DW_OP_plus_uconst(8), DW_OP_LLVM_convert(16, DW_ATE_signed)]>, rank = <>, allocated = <[DW_OP_lit0]>, associated = <[DW_OP_lit1]>, elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_subrange<lowerBound = 1 : i64, upperBound = 2 : i64, stride = #llvm.di_expression<[DW_OP_deref, DW_OP_lit5, DW_OP_plus_uconst(8), DW_OP_LLVM_convert(16, DW_ATE_signed)]>>>
#di_global_variable = #llvm.di_global_variable<scope = #di_compile_unit, name = "g", linkageName = "_g", file = #di_file, line = 1, type = #di_basic_type, isLocalToUnit = true, alignInBits = 16>
#di_namespace = #llvm.di_namespace<name = "n", scope = #di_compile_unit, exportSymbols = true>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <[DW_OP_deref, DW_OP_lit5, DW_OP_plus_uconst(8), DW_OP_LLVM_convert(16, DW_ATE_signed)]>>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_compile_unit, entity = #di_namespace, file = #di_file, line = 9, name = "u", elements = #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_LLVM_Swift, types = #di_null_type, #di_composite_type1>
#di_subprogram = #llvm.di_subprogram<id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_namespace, name = "f", linkageName = "_f", file = #di_file, line = 5, scopeLine = 6, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type1, retainedNodes = #di_imported_entity, annotations = #llvm.di_annotation<name = "k", value = "v">>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, file = #di_file, line = 7, column = 8>
#loc65 = loc(fused<#di_subprogram>[#loc32])
#di_label = #llvm.di_label<scope = #di_lexical_block, name = "l", file = #di_file, line = 4>
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, file = #di_file, discriminator = 2>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block>
#loop_annotation = #llvm.loop_annotation<disableNonforced = false, unroll = #loop_unroll, mustProgress = true, startLoc = #loc65, parallelAccesses = #access_group>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "x", file = #di_file, line = 7, arg = 1, alignInBits = 64, type = #di_basic_type, flags = Artificial>
module {
  func.func @user() -> !fixed.q<8> {
    %0 = fixed.constant 384 : !fixed.q<8> loc(#loc2)
    return %0 : !fixed.q<8> loc(#loc3)
  } loc(#loc1)
  "a.types"() {floats = [bf16, f16, f32, f64, f80, f128, tf32, f8E5M2], lists = [tuple<>, tuple<i1, tuple<f32>>, (i8, f32) -> (), () -> (i1, i2)], memrefs = [memref<?x4xf32>, memref<4xf32, strided<[2], offset: ?>, 3>, memref<4xf32, #map>, memref<*xi8>, memref<*xi8, "far">], numbers = [i0, i1, si7, ui64, i1000, index, none, complex<f32>], others = [!a.b<"c">, !llvm.ptr<1>], tensors = [tensor<f32>, tensor<?x0x5xi8>, tensor<2xi8, "packed">, tensor<*xf32>], vectors = [vector<f32>, vector<2x3xi8>, vector<2x[4]xf16>]} : () -> () loc(#loc4)
  "a.attributes"() {arrays = [array<i1: true, false>, array<i8: -1>, array<i64>, array<f32: 1.500000e+00>, array<i128: -2>], floats = [1.500000e+00 : f16, -0.000000e+00 : f32, 0x7FF8000000000001 : f64, 2.500000e+00 : f80, 3.000000e+00 : f128, 1.000000e+00 : f8E5M2], integers = [true, -1 : i3, 200 : ui8, -2 : i16, -9223372036854775808, 7 : index, 0 : i128, -1 : i65, 36893488147419103232 : i200], others = [unit, [], {}, {"a b" = 1 : i64}, #set, #a.b<1> : i8, #loc6, #distinct, distinct[4]<>, #arith.fastmath<nnan>], strings = ["", "a\00b\FF", "typed" : i8], symbols = [@a, @a::@b::@"c d"]} : () -> () loc(#loc5)
  "a.constants"() {bits = [dense<true> : tensor<9xi1>, dense<false> : vector<3xi1>, dense<> : tensor<0xi1>, dense<[true, false, false, true, true, false, true, false, true]> : tensor<9xi1>], numbers = [dense<[-1, 2]> : tensor<2xi4>, dense<1.500000e+00> : tensor<1000000x1000000xf32>, dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>, dense<[1, 2]> : tensor<2xindex>], sparse = [sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>, sparse<> : tensor<3xf32>], strings = [dense<"a"> : tensor<2x!a.s>, dense<["a", "b"]> : tensor<2x!a.s>]} : () -> () loc(#loc7)
  "a.locations"() ({
  ^bb0(%arg0: i8 loc(unknown), %arg1: i8 loc("named"(#loc10))):
    "nodot"() : () -> () loc(#loc11)
    "a.op"() : () -> () loc(#loc12)
    "a.op"() : () -> () loc(#loc64)
    "a.op"() : () -> () loc(#loc63)
  }, {
  }) : () -> () loc(#loc8)
  "a.graph"() ({
    "a.use"(%0#1) ({
      "a.use"(%0#0, %0#1) : (i8, f32) -> () loc(#loc20)
    }) : (f32) -> () loc(#loc19)
    %0:2 = "a.define"(%0#0) : (i8) -> (i8, f32) loc(#loc21)
  }) : () -> () loc(#loc18)
  func.func @branches(%arg0: i1 loc("<stdin>":52:21), %arg1: memref<8xf32> loc("<stdin>":52:29), %arg2: index loc("<stdin>":52:48)) -> index attributes {a.b} {
    cf.br ^bb2 loc(#loc26)
  ^bb1:  // pred: ^bb2
    %subview = memref.subview %arg1[%0] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>> loc(#loc27)
    return %0 : index loc(#loc28)
  ^bb2:  // 2 preds: ^bb0, ^bb2
    %0 = arith.addi %arg2, %arg2 overflow<nsw> : index loc(#loc29)
    cf.cond_br %arg0, ^bb1, ^bb2 loc(#loc30)
  } loc(#loc22)
  "a.op"() {all = [#di_local_variable1, #di_label, #di_global_variable_expression, #loop_annotation], few = [#di_local_variable, #di_derived_type, #di_subroutine_type, #di_composite_type]} : () -> () loc(#loc31)
  func.func @f1(%arg0: index loc("<stdin>":101:15), %arg1: i32 loc("<stdin>":101:26), %arg2: !llvm.ptr loc("<stdin>":101:35)) {
    %0 = affine.linearize_index disjoint [%arg0, %arg0] by (%arg0, 4) : index loc(#loc37)
    %1 = affine.linearize_index [%arg0, %arg0] by (3, 4) : index loc(#loc38)
    %2 = llvm.add %arg1, %arg1 overflow<nsw, nuw> : i32 loc(#loc39)
    %3 = llvm.trunc %arg1 overflow<nuw> : i32 to i8 loc(#loc40)
    %4 = llvm.getelementptr inbounds %arg2[%arg1] : (!llvm.ptr, i32) -> !llvm.ptr, i8 loc(#loc41)
    return loc(#loc42)
  } loc(#loc33)
  func.func @f2(%arg0: i8 loc("<stdin>":110:15), %arg1: i8 loc("<stdin>":110:26), %arg2: i8 loc("<stdin>":110:39)) {
    %0:2 = "a.define"(%arg0, %arg0, %arg0, %arg0, %arg0, %arg0) : (i8, i8, i8, i8, i8, i8) -> (i8, i8) loc(#loc47)
    %1 = "a.define"() : () -> i8 loc(#loc48)
    "a.outer"(%arg0, %arg2, %0#1, %1) ({
      "a.inner"(%arg0, %arg2, %0#1, %1) : (i8, i8, i8, i8) -> () loc(#loc50)
      "a.inner"(%arg0, %arg2, %0#0) : (i8, i8, i8) -> () loc(#loc51)
    }) : (i8, i8, i8, i8) -> () loc(#loc49)
    return loc(#loc52)
  } loc(#loc43)
  "a.op"() {a = #alias_scope, b = #alias_scope1, c = distinct[1]<>} : () -> () loc(#loc53)
  "a.op"() {a = #di_compile_unit1} : () -> () loc(#loc54)
  "a.op"() {a = #dlti.dl_entry<"k", dense_resource<w> : tensor<1xi8>>} : () -> () loc(#loc55)
  func.func @f3() -> tensor<2xi32> {
    %cst = arith.constant dense_resource<packed> : tensor<2xi32> loc(#loc57)
    %0 = arith.addi %cst, %cst : tensor<2xi32> loc(#loc58)
    return %0 : tensor<2xi32> loc(#loc59)
  } loc(#loc56)
  "a.use"() {a = dense_resource<wide> : tensor<1xi8>, b = dense_resource<elided> : tensor<1xi8>, c = dense_resource<"no bytes"> : tensor<0xi8>} : () -> () loc(#loc60)
} loc(#loc)
#loc = loc("<stdin>":0:0)
#loc1 = loc("<stdin>":1:1)
#loc2 = loc("<stdin>":2:8)
#loc3 = loc("<stdin>":3:3)
#loc4 = loc("<stdin>":6:1)
#loc5 = loc("<stdin>":17:1)
#loc7 = loc("<stdin>":28:1)
#loc8 = loc("<stdin>":37:1)
#loc11 = loc("f":1:2 to 3:4)
#loc12 = loc("f":1:2 to :9)
#loc13 = loc("f")
#loc14 = loc("f":1:1)
#loc15 = loc("g":4000000000:2)
#loc16 = loc("a")
#loc17 = loc("b")
#loc18 = loc("<stdin>":45:1)
#loc19 = loc("<stdin>":46:3)
#loc20 = loc("<stdin>":47:5)
#loc21 = loc("<stdin>":49:13)
#loc22 = loc("<stdin>":52:1)
#loc26 = loc("<stdin>":53:3)
#loc27 = loc("<stdin>":55:11)
#loc28 = loc("<stdin>":56:3)
#loc29 = loc("<stdin>":58:10)
#loc30 = loc("<stdin>":59:3)
#loc31 = loc("<stdin>":89:1)
#loc33 = loc("<stdin>":101:1)
#loc37 = loc("<stdin>":102:8)
#loc38 = loc("<stdin>":103:8)
#loc39 = loc("<stdin>":104:8)
#loc40 = loc("<stdin>":105:8)
#loc41 = loc("<stdin>":106:8)
#loc42 = loc("<stdin>":107:3)
#loc43 = loc("<stdin>":110:1)
#loc47 = loc("<stdin>":111:10)
#loc48 = loc("<stdin>":112:10)
#loc49 = loc("<stdin>":113:3)
#loc50 = loc("<stdin>":114:5)
#loc51 = loc("<stdin>":115:5)
#loc52 = loc("<stdin>":117:3)
#loc53 = loc("<stdin>":121:1)
#loc54 = loc("<stdin>":124:1)
#loc55 = loc("<stdin>":128:1)
#loc56 = loc("<stdin>":131:1)
#loc57 = loc("<stdin>":132:8)
#loc58 = loc("<stdin>":133:8)
#loc59 = loc("<stdin>":134:3)
#loc60 = loc("<stdin>":137:1)
#loc62 = loc(fused<"why">[#loc14, #loc15])
#loc63 = loc(fused[#loc16, #loc17])
#loc64 = loc(callsite(#loc13 at #loc62))

{-#
  dialect_resources: {
    builtin: {
      w: "0x0100000007",
      packed: "0x010000000100000002000000",
      wide: "0x1000000007",
      "no bytes": "0x04000000"
    }
  },
  external_resources: {
    tool: {
      blob: "0x08000000AB01",
      flag: false,
      text: "a\22b"
    },
    other: {
      on: true
    }
  }
#-}

