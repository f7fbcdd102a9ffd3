// Written by bindings/rust/generate.

pub const PL_VERSION: u32 = 1;
pub const PL_BUFFERIZABLE: &[u8; 19usize] = b"pleat.bufferizable\0";
pub const PL_LLVM_LOWERING: &[u8; 16usize] = b"convert-to-llvm\0";
pub const PL_CARRIED_VALUES: &[u8; 21usize] = b"pleat.carried_values\0";
pub const PL_SIGNATURE_EDIT: &[u8; 21usize] = b"pleat.signature_edit\0";
pub const PL_DIRECTIVES: &[u8; 17usize] = b"pleat.directives\0";
pub const PL_SIGNATURE_WORDS: &[u8; 22usize] = b"pleat.signature_words\0";
pub const PL_ATTRIBUTE_RULES: &[u8; 22usize] = b"pleat.attribute_rules\0";
pub const PL_LINKAGE: &[u8; 14usize] = b"pleat.linkage\0";
pub const PL_CALL_CASTS: &[u8; 17usize] = b"pleat.call_casts\0";
pub const PL_DESTINATION_STYLE: &[u8; 24usize] = b"pleat.destination_style\0";
pub const PL_STRUCTURED: &[u8; 17usize] = b"pleat.structured\0";
pub const PL_MASKABLE: &[u8; 15usize] = b"pleat.maskable\0";
pub const PL_PARALLEL_UPDATE: &[u8; 22usize] = b"pleat.parallel_update\0";
pub const PL_LOOP_ENTRY: &[u8; 17usize] = b"pleat.loop_entry\0";
pub const PL_FIXED_OPERANDS: &[u8; 21usize] = b"pleat.fixed_operands\0";
pub const PL_CONSTANTS_STAY_BESIDE: &[u8; 28usize] = b"pleat.constants_stay_beside\0";
pub const PL_EVALUATION: &[u8; 17usize] = b"pleat.evaluation\0";
pub const PL_INT_RANGES: &[u8; 17usize] = b"pleat.int_ranges\0";
pub const PL_SLOT_ALLOCATION: &[u8; 22usize] = b"pleat.slot_allocation\0";
pub const PL_SLOT_USER: &[u8; 16usize] = b"pleat.slot_user\0";
pub type __int32_t = ffi::c_int;
pub type __uint32_t = ffi::c_uint;
pub type __int64_t = ffi::c_long;
pub type __uint64_t = ffi::c_ulong;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlOp {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlBlock {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlRegion {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlValue {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlUse {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlBuilder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlOpState {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlFold {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlFolder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlParser {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPrinter {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPass {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPipeline {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlConversion {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlTypeStorage {
    _unused: [u8; 0],
}
pub type PlType = PlTypeStorage;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAttrStorage {
    _unused: [u8; 0],
}
pub type PlAttr = PlAttrStorage;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlMixedTag {
    _unused: [u8; 0],
}
pub type PlMixed = PlMixedTag;
pub type PlLocation = u64;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlString {
    pub data: *const ffi::c_char,
    pub length: usize,
}
impl Default for PlString {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlInts {
    pub items: *const i64,
    pub count: usize,
}
impl Default for PlInts {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlTypes {
    pub items: *const *mut PlType,
    pub count: usize,
}
impl Default for PlTypes {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAttrs {
    pub items: *const *mut PlAttr,
    pub count: usize,
}
impl Default for PlAttrs {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlValues {
    pub items: *const *mut PlValue,
    pub count: usize,
}
impl Default for PlValues {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlBlocks {
    pub items: *const *mut PlBlock,
    pub count: usize,
}
impl Default for PlBlocks {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlRange {
    pub start: u32,
    pub count: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlNamedAttr {
    pub name: *const ffi::c_char,
    pub value: *mut PlAttr,
}
impl Default for PlNamedAttr {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlNamedAttrs {
    pub items: *const PlNamedAttr,
    pub count: usize,
}
impl Default for PlNamedAttrs {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const PL_OK: PlStatus = 0;
pub const PL_ERROR: PlStatus = 1;
pub const PL_OUT_OF_MEMORY: PlStatus = 2;
pub type PlStatus = ffi::c_uint;
pub const PL_SEVERITY_ERROR: PlSeverity = 0;
pub const PL_SEVERITY_WARNING: PlSeverity = 1;
pub const PL_SEVERITY_REMARK: PlSeverity = 2;
pub const PL_SEVERITY_NOTE: PlSeverity = 3;
pub type PlSeverity = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAllocator {
    pub version: u32,
    pub allocate: ::core::option::Option<
        unsafe extern "C" fn(size: usize, user_data: *mut ffi::c_void) -> *mut ffi::c_void,
    >,
    pub release: ::core::option::Option<
        unsafe extern "C" fn(memory: *mut ffi::c_void, size: usize, user_data: *mut ffi::c_void),
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlAllocator {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type PlWriteFn = ::core::option::Option<
    unsafe extern "C" fn(
        data: *const ffi::c_char,
        length: usize,
        user_data: *mut ffi::c_void,
    ) -> bool,
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAnalysis {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAnalysisDef {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub is_backward: bool,
    pub state_size: usize,
    pub unknown: ::core::option::Option<
        unsafe extern "C" fn(
            state: *mut ffi::c_void,
            value: *mut PlValue,
            user_data: *mut ffi::c_void,
        ),
    >,
    pub join: ::core::option::Option<
        unsafe extern "C" fn(
            state: *mut ffi::c_void,
            other: *const ffi::c_void,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub widen: ::core::option::Option<
        unsafe extern "C" fn(
            state: *mut ffi::c_void,
            other: *const ffi::c_void,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub transfer: ::core::option::Option<
        unsafe extern "C" fn(analysis: *mut PlAnalysis, op: *mut PlOp, user_data: *mut ffi::c_void),
    >,
    pub constant: ::core::option::Option<
        unsafe extern "C" fn(
            state: *const ffi::c_void,
            value: *mut PlValue,
            user_data: *mut ffi::c_void,
        ) -> *mut PlAttr,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlAnalysisDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_analysis_run(
        context: *mut PlContext,
        def: *const PlAnalysisDef,
        root: *mut PlOp,
    ) -> *mut PlAnalysis;
}
extern "C" {
    pub fn pl_analysis_destroy(analysis: *mut PlAnalysis);
}
extern "C" {
    pub fn pl_analysis_state(analysis: *mut PlAnalysis, value: *mut PlValue) -> *const ffi::c_void;
}
extern "C" {
    pub fn pl_analysis_reaches(analysis: *mut PlAnalysis, block: *mut PlBlock) -> bool;
}
extern "C" {
    pub fn pl_analysis_join(
        analysis: *mut PlAnalysis,
        value: *mut PlValue,
        state: *const ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_analysis_is_forwarded(analysis: *mut PlAnalysis, operand: usize) -> bool;
}
pub const PL_ATTR_UNIT: PlAttrKind = 0;
pub const PL_ATTR_INTEGER: PlAttrKind = 1;
pub const PL_ATTR_FLOAT: PlAttrKind = 2;
pub const PL_ATTR_STRING: PlAttrKind = 3;
pub const PL_ATTR_TYPE: PlAttrKind = 4;
pub const PL_ATTR_ARRAY: PlAttrKind = 5;
pub const PL_ATTR_DICTIONARY: PlAttrKind = 6;
pub const PL_ATTR_SYMBOL_REF: PlAttrKind = 7;
pub const PL_ATTR_DENSE_ARRAY: PlAttrKind = 8;
pub const PL_ATTR_DENSE: PlAttrKind = 9;
pub const PL_ATTR_DENSE_STRINGS: PlAttrKind = 10;
pub const PL_ATTR_RESOURCE: PlAttrKind = 11;
pub const PL_ATTR_SPARSE: PlAttrKind = 12;
pub const PL_ATTR_AFFINE_MAP: PlAttrKind = 13;
pub const PL_ATTR_INTEGER_SET: PlAttrKind = 14;
pub const PL_ATTR_STRIDED: PlAttrKind = 15;
pub const PL_ATTR_DISTINCT: PlAttrKind = 16;
pub const PL_ATTR_LOCATION: PlAttrKind = 17;
pub const PL_ATTR_OPAQUE: PlAttrKind = 18;
pub const PL_ATTR_ENUM: PlAttrKind = 19;
pub const PL_ATTR_CUSTOM: PlAttrKind = 20;
pub type PlAttrKind = ffi::c_uint;
extern "C" {
    pub fn pl_attr_unit(context: *mut PlContext) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_integer(context: *mut PlContext, type_: *mut PlType, value: i64) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_float(context: *mut PlContext, type_: *mut PlType, value: f64) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_from_bytes(
        context: *mut PlContext,
        type_: *mut PlType,
        bytes: PlString,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_string(context: *mut PlContext, text: PlString) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_symbol(context: *mut PlContext, name: PlString) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_of_type(context: *mut PlContext, type_: *mut PlType) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_array(context: *mut PlContext, elements: PlAttrs) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_dictionary(context: *mut PlContext, entries: PlNamedAttrs) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_dense_array(
        context: *mut PlContext,
        element: *mut PlType,
        items: PlInts,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_enum(
        context: *mut PlContext,
        name: *const ffi::c_char,
        cases: *const ffi::c_char,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_custom(
        context: *mut PlContext,
        name: *const ffi::c_char,
        parameters: PlAttrs,
        type_: *mut PlType,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_context(attr: *mut PlAttr) -> *mut PlContext;
}
extern "C" {
    pub fn pl_attr_kind(attr: *mut PlAttr) -> PlAttrKind;
}
extern "C" {
    pub fn pl_attr_type(attr: *mut PlAttr) -> *mut PlType;
}
extern "C" {
    pub fn pl_attr_as_integer(attr: *mut PlAttr, value: *mut i64) -> bool;
}
extern "C" {
    pub fn pl_attr_as_float(attr: *mut PlAttr, value: *mut f64) -> bool;
}
extern "C" {
    pub fn pl_attr_as_bytes(attr: *mut PlAttr, bytes: *mut PlString) -> bool;
}
extern "C" {
    pub fn pl_attr_as_string(attr: *mut PlAttr) -> PlString;
}
extern "C" {
    pub fn pl_attr_as_type(attr: *mut PlAttr) -> *mut PlType;
}
extern "C" {
    pub fn pl_attr_elements(attr: *mut PlAttr) -> PlAttrs;
}
extern "C" {
    pub fn pl_attr_items(attr: *mut PlAttr) -> PlInts;
}
extern "C" {
    pub fn pl_attr_entry(dictionary: *mut PlAttr, name: *const ffi::c_char) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_entry_name(dictionary: *mut PlAttr, index: usize) -> *const ffi::c_char;
}
extern "C" {
    pub fn pl_attr_is(attr: *mut PlAttr, name: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_mixed_value(value: *mut PlValue) -> *mut PlMixed;
}
extern "C" {
    pub fn pl_mixed_attr(attr: *mut PlAttr) -> *mut PlMixed;
}
extern "C" {
    pub fn pl_mixed_as_value(mixed: *mut PlMixed) -> *mut PlValue;
}
extern "C" {
    pub fn pl_mixed_as_attr(mixed: *mut PlMixed) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_location_in_file(
        context: *mut PlContext,
        file: *const ffi::c_char,
        line: u32,
        column: u32,
    ) -> PlLocation;
}
extern "C" {
    pub fn pl_location_place(
        context: *mut PlContext,
        location: PlLocation,
        file: *mut *const ffi::c_char,
        line: *mut u32,
        column: *mut u32,
    ) -> bool;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlFoldHook {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub per_result: ::core::option::Option<
        unsafe extern "C" fn(fold: *mut PlFold, op: *mut PlOp, user_data: *mut ffi::c_void),
    >,
    pub single_result: ::core::option::Option<
        unsafe extern "C" fn(
            fold: *mut PlFold,
            op: *mut PlOp,
            user_data: *mut ffi::c_void,
        ) -> *mut PlMixed,
    >,
    pub all_or_nothing: ::core::option::Option<
        unsafe extern "C" fn(
            fold: *mut PlFold,
            op: *mut PlOp,
            results: *mut *mut PlMixed,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlFoldHook {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPattern {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub root: *const ffi::c_char,
    pub benefit: i32,
    pub may_recurse: bool,
    pub rewrite: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            op: *mut PlOp,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlPattern {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const PL_NO_EFFECTS: _bindgen_ty_1 = 1;
pub const PL_SPECULATABLE: _bindgen_ty_1 = 2;
pub const PL_PURE: _bindgen_ty_1 = 3;
pub const PL_RECURSIVE_EFFECTS: _bindgen_ty_1 = 4;
pub const PL_RECURSIVELY_SPECULATABLE: _bindgen_ty_1 = 8;
pub const PL_TERMINATOR: _bindgen_ty_1 = 16;
pub const PL_RETURN_LIKE: _bindgen_ty_1 = 32;
pub const PL_CONSTANT_LIKE: _bindgen_ty_1 = 64;
pub const PL_ELEMENTWISE: _bindgen_ty_1 = 128;
pub const PL_COMMUTATIVE: _bindgen_ty_1 = 256;
pub const PL_IDEMPOTENT: _bindgen_ty_1 = 512;
pub const PL_INVOLUTION: _bindgen_ty_1 = 1024;
pub const PL_CAST: _bindgen_ty_1 = 2048;
pub const PL_ISOLATED: _bindgen_ty_1 = 4096;
pub const PL_GRAPH_REGIONS: _bindgen_ty_1 = 8192;
pub const PL_NO_TERMINATOR: _bindgen_ty_1 = 16384;
pub const PL_NO_REGION_ARGUMENTS: _bindgen_ty_1 = 32768;
pub const PL_SYMBOL: _bindgen_ty_1 = 65536;
pub const PL_SYMBOL_TABLE: _bindgen_ty_1 = 131072;
pub const PL_CALLABLE: _bindgen_ty_1 = 262144;
pub const PL_LOOP: _bindgen_ty_1 = 524288;
pub const PL_ALLOCATION_SCOPE: _bindgen_ty_1 = 1048576;
pub const PL_AFFINE_SCOPE: _bindgen_ty_1 = 2097152;
pub const PL_EQUAL_SEGMENTS: _bindgen_ty_1 = 4194304;
pub const PL_STACK_ALLOCATION: _bindgen_ty_1 = 8388608;
pub const PL_SEQUENTIAL: _bindgen_ty_1 = 16777216;
pub const PL_BOUND_TO_PARENT: _bindgen_ty_1 = 33554432;
pub const PL_BINDS_CHILDREN: _bindgen_ty_1 = 67108864;
pub const PL_ACYCLIC: _bindgen_ty_1 = 134217728;
pub const PL_STATELESS_PARSE: _bindgen_ty_1 = 268435456;
pub type _bindgen_ty_1 = ffi::c_uint;
pub const PL_EFFECT_READ: PlEffect = 1;
pub const PL_EFFECT_WRITE: PlEffect = 2;
pub const PL_EFFECT_ALLOCATE: PlEffect = 4;
pub const PL_EFFECT_FREE: PlEffect = 8;
pub type PlEffect = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlEffects {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlFlows {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlNamer {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlInterface {
    pub name: *const ffi::c_char,
    pub methods: *const ffi::c_void,
}
impl Default for PlInterface {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlOpDef {
    pub name: *const ffi::c_char,
    pub summary: *const ffi::c_char,
    pub signature: *const ffi::c_char,
    pub format: *const ffi::c_char,
    pub traits: u32,
    pub parent: *const ffi::c_char,
    pub implicit_terminator: *const ffi::c_char,
    pub default_dialect: *const ffi::c_char,
    pub parse: ::core::option::Option<
        unsafe extern "C" fn(parser: *mut PlParser, state: *mut PlOpState) -> bool,
    >,
    pub print: ::core::option::Option<unsafe extern "C" fn(printer: *mut PlPrinter, op: *mut PlOp)>,
    pub name_values:
        ::core::option::Option<unsafe extern "C" fn(namer: *mut PlNamer, op: *mut PlOp)>,
    pub infer_types: ::core::option::Option<unsafe extern "C" fn(state: *mut PlOpState) -> bool>,
    pub verify: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> bool>,
    pub verify_regions: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> bool>,
    pub verify_symbol_uses: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> bool>,
    pub folds: *const *const PlFoldHook,
    pub fold_traits: *const *const PlFoldHook,
    pub patterns: *const *const PlPattern,
    pub constant: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> *mut PlAttr>,
    pub effects:
        ::core::option::Option<unsafe extern "C" fn(effects: *mut PlEffects, op: *mut PlOp)>,
    pub is_speculatable: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> bool>,
    pub taken_successor: ::core::option::Option<
        unsafe extern "C" fn(op: *mut PlOp, constants: *const *mut PlAttr) -> i32,
    >,
    pub flows: ::core::option::Option<
        unsafe extern "C" fn(
            flows: *mut PlFlows,
            op: *mut PlOp,
            from: *mut PlOp,
            constants: *const *mut PlAttr,
        ),
    >,
    pub callee: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> *mut PlMixed>,
    pub interfaces: *const *const PlInterface,
    pub user_data: *const ffi::c_void,
}
impl Default for PlOpDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const PL_MEMREF_ELEMENT: _bindgen_ty_2 = 1;
pub const PL_VECTOR_ELEMENT: _bindgen_ty_2 = 2;
pub const PL_ALIASED: _bindgen_ty_2 = 4;
pub type _bindgen_ty_2 = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlKindDef {
    pub name: *const ffi::c_char,
    pub summary: *const ffi::c_char,
    pub traits: u32,
    pub parse: ::core::option::Option<
        unsafe extern "C" fn(parser: *mut PlParser, user_data: *const ffi::c_void) -> *mut PlAttr,
    >,
    pub print: ::core::option::Option<
        unsafe extern "C" fn(
            printer: *mut PlPrinter,
            parameters: *mut PlAttr,
            user_data: *const ffi::c_void,
        ),
    >,
    pub check: ::core::option::Option<
        unsafe extern "C" fn(
            parameters: *mut PlAttr,
            user_data: *const ffi::c_void,
        ) -> *const ffi::c_char,
    >,
    pub infer_type: ::core::option::Option<
        unsafe extern "C" fn(parameters: *mut PlAttr, user_data: *const ffi::c_void) -> *mut PlType,
    >,
    pub user_data: *const ffi::c_void,
}
impl Default for PlKindDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlEnumCase {
    pub name: *const ffi::c_char,
    pub value: u64,
}
impl Default for PlEnumCase {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const PL_ENUM_ANGLED: PlEnumForm = 0;
pub const PL_ENUM_BARE: PlEnumForm = 1;
pub const PL_ENUM_I32: PlEnumForm = 2;
pub const PL_ENUM_I64: PlEnumForm = 3;
pub type PlEnumForm = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlEnumDef {
    pub name: *const ffi::c_char,
    pub cases: *const PlEnumCase,
    pub form: PlEnumForm,
    pub separator: *const ffi::c_char,
}
impl Default for PlEnumDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type PlMaterializeFn = ::core::option::Option<
    unsafe extern "C" fn(
        builder: *mut PlBuilder,
        constant: *mut PlAttr,
        type_: *mut PlType,
        user_data: *mut ffi::c_void,
    ) -> *mut PlOp,
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlDialectDef {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub summary: *const ffi::c_char,
    pub ops: *const *const PlOpDef,
    pub types: *const *const PlKindDef,
    pub attributes: *const *const PlKindDef,
    pub enums: *const *const PlEnumDef,
    pub fallbacks: *const *const PlFoldHook,
    pub patterns: *const *const PlPattern,
    pub materialize: PlMaterializeFn,
    pub should_materialize_into: ::core::option::Option<
        unsafe extern "C" fn(region: *mut PlRegion, user_data: *mut ffi::c_void) -> bool,
    >,
    pub is_inlinable: bool,
    pub can_inline_op: ::core::option::Option<
        unsafe extern "C" fn(op: *mut PlOp, call: *mut PlOp, user_data: *mut ffi::c_void) -> bool,
    >,
    pub can_inline_into: ::core::option::Option<
        unsafe extern "C" fn(
            call: *mut PlOp,
            body: *mut PlRegion,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub build_branch: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            target: *mut PlBlock,
            operands: *const *mut PlValue,
            operand_count: u32,
            user_data: *mut ffi::c_void,
        ) -> *mut PlOp,
    >,
    pub interfaces: *const *const PlInterface,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlDialectDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlInterfaceKey {
    _unused: [u8; 0],
}
pub const PL_SUBJECT_OP: PlSubjectKind = 0;
pub const PL_SUBJECT_TYPE: PlSubjectKind = 1;
pub const PL_SUBJECT_ATTR: PlSubjectKind = 2;
pub const PL_SUBJECT_DIALECT: PlSubjectKind = 3;
pub type PlSubjectKind = ffi::c_uint;
extern "C" {
    pub fn pl_context_attach(
        context: *mut PlContext,
        kind: PlSubjectKind,
        name: *const ffi::c_char,
        interface: *const PlInterface,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_interface_key(
        context: *mut PlContext,
        name: *const ffi::c_char,
    ) -> *const PlInterfaceKey;
}
extern "C" {
    pub fn pl_op_methods(op: *mut PlOp, key: *const PlInterfaceKey) -> *const ffi::c_void;
}
extern "C" {
    pub fn pl_type_methods(type_: *mut PlType, key: *const PlInterfaceKey) -> *const ffi::c_void;
}
extern "C" {
    pub fn pl_attr_methods(attr: *mut PlAttr, key: *const PlInterfaceKey) -> *const ffi::c_void;
}
extern "C" {
    pub fn pl_dialect_methods(
        context: *mut PlContext,
        dialect: *const ffi::c_char,
        key: *const PlInterfaceKey,
    ) -> *const ffi::c_void;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlBufferUse {
    pub reads: bool,
    pub writes: bool,
    pub is_elementwise: bool,
    pub is_view: bool,
    pub result: *mut PlValue,
}
impl Default for PlBufferUse {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlBufferizable {
    pub use_:
        ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp, operand: usize) -> PlBufferUse>,
    pub rewrite: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            op: *mut PlOp,
            operands: *const *mut PlValue,
            results: *mut *mut PlValue,
        ) -> bool,
    >,
}
extern "C" {
    pub fn pl_builder_create(context: *mut PlContext) -> *mut PlBuilder;
}
extern "C" {
    pub fn pl_builder_destroy(builder: *mut PlBuilder);
}
extern "C" {
    pub fn pl_builder_context(builder: *mut PlBuilder) -> *mut PlContext;
}
extern "C" {
    pub fn pl_builder_move(
        builder: *mut PlBuilder,
        block: *mut PlBlock,
        before: *mut PlOp,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_builder_block(builder: *mut PlBuilder) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_builder_next_op(builder: *mut PlBuilder) -> *mut PlOp;
}
extern "C" {
    pub fn pl_builder_set_location(builder: *mut PlBuilder, location: PlLocation);
}
extern "C" {
    pub fn pl_builder_location(builder: *mut PlBuilder) -> PlLocation;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlOpSpec {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub operands: PlValues,
    pub types: PlTypes,
    pub attrs: PlNamedAttrs,
    pub successors: PlBlocks,
    pub region_count: usize,
}
impl Default for PlOpSpec {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_build(builder: *mut PlBuilder, spec: *const PlOpSpec) -> *mut PlOp;
}
extern "C" {
    pub fn pl_builder_insert(builder: *mut PlBuilder, op: *mut PlOp) -> PlStatus;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlMapping {
    _unused: [u8; 0],
}
extern "C" {
    pub fn pl_mapping_create(context: *mut PlContext) -> *mut PlMapping;
}
extern "C" {
    pub fn pl_mapping_destroy(mapping: *mut PlMapping);
}
extern "C" {
    pub fn pl_mapping_set(
        mapping: *mut PlMapping,
        from: *mut PlValue,
        to: *mut PlValue,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_mapping_get(mapping: *mut PlMapping, from: *mut PlValue) -> *mut PlValue;
}
extern "C" {
    pub fn pl_build_copy(builder: *mut PlBuilder, op: *mut PlOp) -> *mut PlOp;
}
extern "C" {
    pub fn pl_build_mapped_copy(
        builder: *mut PlBuilder,
        op: *mut PlOp,
        mapping: *mut PlMapping,
    ) -> *mut PlOp;
}
extern "C" {
    pub fn pl_region_copy_blocks(
        context: *mut PlContext,
        from: *mut PlRegion,
        to: *mut PlRegion,
        mapping: *mut PlMapping,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_operand(
        context: *mut PlContext,
        op: *mut PlOp,
        index: usize,
        value: *mut PlValue,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_operands(context: *mut PlContext, op: *mut PlOp, values: PlValues)
    -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_operand_group(
        context: *mut PlContext,
        op: *mut PlOp,
        name: *const ffi::c_char,
        values: PlValues,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_successor(
        context: *mut PlContext,
        op: *mut PlOp,
        index: usize,
        block: *mut PlBlock,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_attr(
        context: *mut PlContext,
        op: *mut PlOp,
        name: *const ffi::c_char,
        value: *mut PlAttr,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_set_location(
        context: *mut PlContext,
        op: *mut PlOp,
        location: PlLocation,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_detach(context: *mut PlContext, op: *mut PlOp) -> PlStatus;
}
extern "C" {
    pub fn pl_op_erase(context: *mut PlContext, op: *mut PlOp) -> PlStatus;
}
extern "C" {
    pub fn pl_op_replace(context: *mut PlContext, op: *mut PlOp, values: PlValues) -> PlStatus;
}
extern "C" {
    pub fn pl_value_replace_uses(
        context: *mut PlContext,
        from: *mut PlValue,
        to: *mut PlValue,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_value_set_type(
        context: *mut PlContext,
        value: *mut PlValue,
        type_: *mut PlType,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_value_set_location(
        context: *mut PlContext,
        value: *mut PlValue,
        location: PlLocation,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_region_add_block(
        context: *mut PlContext,
        region: *mut PlRegion,
        types: PlTypes,
    ) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_block_add_argument(
        context: *mut PlContext,
        block: *mut PlBlock,
        type_: *mut PlType,
    ) -> *mut PlValue;
}
extern "C" {
    pub fn pl_block_insert_argument(
        context: *mut PlContext,
        block: *mut PlBlock,
        index: usize,
        type_: *mut PlType,
    ) -> *mut PlValue;
}
extern "C" {
    pub fn pl_block_erase_argument(
        context: *mut PlContext,
        block: *mut PlBlock,
        index: usize,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_block_erase(context: *mut PlContext, block: *mut PlBlock) -> PlStatus;
}
extern "C" {
    pub fn pl_region_move_blocks(
        context: *mut PlContext,
        from: *mut PlRegion,
        to: *mut PlRegion,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_block_split(context: *mut PlContext, first: *mut PlOp) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_builder_inline(
        builder: *mut PlBuilder,
        block: *mut PlBlock,
        arguments: PlValues,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_builder_insert_symbol(builder: *mut PlBuilder, symbol: *mut PlOp) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_symbol_replace_uses(
        context: *mut PlContext,
        symbol: *mut PlOp,
        name: PlString,
        root: *mut PlOp,
    ) -> PlStatus;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlListener {
    pub version: u32,
    pub inserted:
        ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp, user_data: *mut ffi::c_void)>,
    pub modified:
        ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp, user_data: *mut ffi::c_void)>,
    pub erased:
        ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp, user_data: *mut ffi::c_void)>,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlListener {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_context_add_listener(
        context: *mut PlContext,
        listener: *const PlListener,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_context_remove_listener(
        context: *mut PlContext,
        listener: *const PlListener,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_state_def(state: *mut PlOpState) -> *const PlOpDef;
}
extern "C" {
    pub fn pl_state_operands(state: *mut PlOpState) -> PlValues;
}
extern "C" {
    pub fn pl_state_attr(state: *mut PlOpState, name: *const ffi::c_char) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_state_set_attr(
        state: *mut PlOpState,
        name: *const ffi::c_char,
        value: *mut PlAttr,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_state_add_type(state: *mut PlOpState, type_: *mut PlType) -> PlStatus;
}
pub const PL_SOURCE_PADDING: _bindgen_ty_3 = 64;
pub type _bindgen_ty_3 = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlSource {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub text: PlString,
    pub lines_before: u32,
    pub is_lasting: bool,
    pub is_mapped: bool,
}
impl Default for PlSource {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_op_parse(context: *mut PlContext, source: *const PlSource) -> *mut PlOp;
}
extern "C" {
    pub fn pl_type_parse(context: *mut PlContext, text: *const ffi::c_char) -> *mut PlType;
}
extern "C" {
    pub fn pl_attr_parse(context: *mut PlContext, text: *const ffi::c_char) -> *mut PlAttr;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlPrintOptions {
    pub version: u32,
    pub generic: bool,
    pub local_scope: bool,
    pub debug_info: bool,
    pub elides_elements: bool,
    pub most_elements: u64,
}
extern "C" {
    pub fn pl_op_print(
        context: *mut PlContext,
        op: *mut PlOp,
        options: *const PlPrintOptions,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_type_print(
        context: *mut PlContext,
        type_: *mut PlType,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_attr_print(
        context: *mut PlContext,
        attr: *mut PlAttr,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_emit_bytecode(
        context: *mut PlContext,
        op: *mut PlOp,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_op_emit_llvm(
        context: *mut PlContext,
        module: *mut PlOp,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_parser_context(parser: *mut PlParser) -> *mut PlContext;
}
extern "C" {
    pub fn pl_parse_error(parser: *mut PlParser, message: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_parse_token(parser: *mut PlParser, token: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_parse_if(parser: *mut PlParser, token: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_parse_integer(parser: *mut PlParser, value: *mut i64) -> bool;
}
extern "C" {
    pub fn pl_parse_type(parser: *mut PlParser) -> *mut PlType;
}
extern "C" {
    pub fn pl_parse_attr(parser: *mut PlParser, type_: *mut PlType) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_parse_attr_dict(parser: *mut PlParser, state: *mut PlOpState) -> bool;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlValueName {
    pub position: *const ffi::c_char,
    pub length: u32,
    pub number: u32,
}
impl Default for PlValueName {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_parse_value_name(parser: *mut PlParser, name: *mut PlValueName) -> bool;
}
extern "C" {
    pub fn pl_parse_add_operand(
        parser: *mut PlParser,
        state: *mut PlOpState,
        name: *const PlValueName,
        type_: *mut PlType,
    ) -> bool;
}
extern "C" {
    pub fn pl_parse_region(
        parser: *mut PlParser,
        state: *mut PlOpState,
        names: *const PlValueName,
        types: PlTypes,
    ) -> bool;
}
extern "C" {
    pub fn pl_parse_successor(parser: *mut PlParser, state: *mut PlOpState) -> bool;
}
extern "C" {
    pub fn pl_print_text(printer: *mut PlPrinter, text: *const ffi::c_char);
}
extern "C" {
    pub fn pl_print_integer(printer: *mut PlPrinter, value: i64);
}
extern "C" {
    pub fn pl_print_type(printer: *mut PlPrinter, type_: *mut PlType);
}
extern "C" {
    pub fn pl_print_attr(printer: *mut PlPrinter, attr: *mut PlAttr, with_type: bool);
}
extern "C" {
    pub fn pl_print_attr_dict(
        printer: *mut PlPrinter,
        op: *mut PlOp,
        left_out: *const *const ffi::c_char,
    );
}
extern "C" {
    pub fn pl_print_value(printer: *mut PlPrinter, value: *mut PlValue);
}
extern "C" {
    pub fn pl_print_region(printer: *mut PlPrinter, region: *mut PlRegion, with_arguments: bool);
}
extern "C" {
    pub fn pl_print_successor(printer: *mut PlPrinter, block: *mut PlBlock);
}
extern "C" {
    pub fn pl_name_value(namer: *mut PlNamer, value: *mut PlValue, name: *const ffi::c_char);
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPassOption {
    pub name: *const ffi::c_char,
    pub summary: *const ffi::c_char,
    pub kind: *const ffi::c_char,
    pub default_value: *const ffi::c_char,
}
impl Default for PlPassOption {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlPassDef {
    pub version: u32,
    pub name: *const ffi::c_char,
    pub summary: *const ffi::c_char,
    pub anchor: *const ffi::c_char,
    pub options: *const PlPassOption,
    pub is_local: bool,
    pub run: ::core::option::Option<
        unsafe extern "C" fn(
            pass: *const PlPass,
            op: *mut PlOp,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlPassDef {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_pipeline_create(
        context: *mut PlContext,
        anchor: *const ffi::c_char,
    ) -> *mut PlPipeline;
}
extern "C" {
    pub fn pl_pipeline_destroy(pipeline: *mut PlPipeline);
}
extern "C" {
    pub fn pl_pipeline_add(pipeline: *mut PlPipeline, passes: *const ffi::c_char) -> PlStatus;
}
extern "C" {
    pub fn pl_pipeline_print(
        pipeline: *mut PlPipeline,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_pipeline_verify_each(pipeline: *mut PlPipeline, verify: bool);
}
pub const PL_BEFORE_PASS: PlPassEvent = 0;
pub const PL_AFTER_PASS_CHANGED: PlPassEvent = 1;
pub const PL_AFTER_PASS_UNCHANGED: PlPassEvent = 2;
pub type PlPassEvent = ffi::c_uint;
pub type PlPassObserverFn = ::core::option::Option<
    unsafe extern "C" fn(
        event: PlPassEvent,
        pass: *const PlPassDef,
        op: *mut PlOp,
        user_data: *mut ffi::c_void,
    ),
>;
extern "C" {
    pub fn pl_pipeline_observe(
        pipeline: *mut PlPipeline,
        observer: PlPassObserverFn,
        user_data: *mut ffi::c_void,
    );
}
extern "C" {
    pub fn pl_pipeline_run(pipeline: *mut PlPipeline, op: *mut PlOp) -> PlStatus;
}
extern "C" {
    pub fn pl_pipeline_translate(
        pipeline: *mut PlPipeline,
        source: *const PlSource,
        options: *const PlPrintOptions,
        write: PlWriteFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_pass_number(pass: *const PlPass, option: *const ffi::c_char) -> i64;
}
extern "C" {
    pub fn pl_pass_text(pass: *const PlPass, option: *const ffi::c_char) -> *const ffi::c_char;
}
extern "C" {
    pub fn pl_apply_patterns(
        context: *mut PlContext,
        root: *mut PlOp,
        patterns: *const *const PlPattern,
    ) -> PlStatus;
}
pub const PL_SIMPLIFY_REGIONS: PlRegionSimplification = 0;
pub const PL_KEEP_REGIONS: PlRegionSimplification = 1;
pub const PL_MERGE_BLOCKS: PlRegionSimplification = 2;
pub type PlRegionSimplification = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlGreedyOptions {
    pub version: u32,
    pub patterns: *const *const PlPattern,
    pub canonicalizes: bool,
    pub is_bottom_up: bool,
    pub regions: PlRegionSimplification,
    pub max_iterations: i64,
    pub max_rewrites: i64,
}
impl Default for PlGreedyOptions {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_apply_patterns_with(
        context: *mut PlContext,
        root: *mut PlOp,
        options: *const PlGreedyOptions,
        has_converged: *mut bool,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_version() -> *const ffi::c_char;
}
extern "C" {
    pub fn pl_context_create(allocator: *const PlAllocator) -> *mut PlContext;
}
extern "C" {
    pub fn pl_context_destroy(context: *mut PlContext);
}
extern "C" {
    pub fn pl_context_status(context: *mut PlContext) -> PlStatus;
}
pub const PL_ALLOW_UNREGISTERED: PlSetting = 0;
pub const PL_THREADS: PlSetting = 1;
pub const PL_EXPLAIN_FOLDS: PlSetting = 2;
pub const PL_CHECK_FOLDS: PlSetting = 3;
pub const PL_FOLD_LIMIT: PlSetting = 4;
pub const PL_IMPLICIT_MODULE: PlSetting = 5;
pub const PL_MOST_DECIMAL_ELEMENTS: PlSetting = 6;
pub const PL_LONGEST_PRINTED_RESOURCE: PlSetting = 7;
pub const PL_MAX_REWRITES: PlSetting = 8;
pub type PlSetting = ffi::c_uint;
extern "C" {
    pub fn pl_context_set(context: *mut PlContext, setting: PlSetting, value: u64) -> PlStatus;
}
pub type PlRuleObserverFn = ::core::option::Option<
    unsafe extern "C" fn(
        number: u64,
        rule: *const ffi::c_char,
        op_name: *const ffi::c_char,
        location: PlLocation,
        user_data: *mut ffi::c_void,
    ),
>;
extern "C" {
    pub fn pl_context_observe_rules(
        context: *mut PlContext,
        observer: PlRuleObserverFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
pub type PlDiagnosticFn = ::core::option::Option<
    unsafe extern "C" fn(
        severity: PlSeverity,
        location: PlLocation,
        message: *const ffi::c_char,
        user_data: *mut ffi::c_void,
    ),
>;
extern "C" {
    pub fn pl_context_set_handler(
        context: *mut PlContext,
        handler: PlDiagnosticFn,
        user_data: *mut ffi::c_void,
    );
}
extern "C" {
    pub fn pl_context_take_error(
        context: *mut PlContext,
        receive: PlDiagnosticFn,
        user_data: *mut ffi::c_void,
    ) -> bool;
}
extern "C" {
    pub fn pl_report(
        context: *mut PlContext,
        severity: PlSeverity,
        location: PlLocation,
        message: *const ffi::c_char,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_context_add_dialect(
        context: *mut PlContext,
        dialect: *const PlDialectDef,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_context_add_op(context: *mut PlContext, op: *const PlOpDef) -> PlStatus;
}
extern "C" {
    pub fn pl_context_add_pass(context: *mut PlContext, pass: *const PlPassDef) -> PlStatus;
}
extern "C" {
    pub fn pl_context_add_fallback(
        context: *mut PlContext,
        prefix: *const ffi::c_char,
        hook: *const PlFoldHook,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_context_add_materializer(
        context: *mut PlContext,
        prefix: *const ffi::c_char,
        materialize: PlMaterializeFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_context_dialect(context: *mut PlContext, index: usize) -> *const PlDialectDef;
}
extern "C" {
    pub fn pl_context_pass(context: *mut PlContext, index: usize) -> *const PlPassDef;
}
extern "C" {
    pub fn pl_plugin_register(context: *mut PlContext) -> PlStatus;
}
pub const PL_LEGALITY_UNKNOWN: PlLegality = 0;
pub const PL_ILLEGAL: PlLegality = 1;
pub const PL_LEGAL: PlLegality = 2;
pub const PL_RECURSIVELY_LEGAL: PlLegality = 3;
pub type PlLegality = ffi::c_uint;
pub type PlLegalityFn = ::core::option::Option<
    unsafe extern "C" fn(
        conversion: *mut PlConversion,
        op: *mut PlOp,
        user_data: *mut ffi::c_void,
    ) -> PlLegality,
>;
pub const PL_CONVERT_PARTIAL: PlConversionMode = 0;
pub const PL_CONVERT_FULL: PlConversionMode = 1;
pub const PL_CONVERT_ANALYSIS: PlConversionMode = 2;
pub type PlConversionMode = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlTypeRule {
    pub version: u32,
    pub convert: ::core::option::Option<
        unsafe extern "C" fn(
            conversion: *mut PlConversion,
            type_: *mut PlType,
            user_data: *mut ffi::c_void,
        ) -> *mut PlType,
    >,
    pub split: ::core::option::Option<
        unsafe extern "C" fn(
            conversion: *mut PlConversion,
            type_: *mut PlType,
            user_data: *mut ffi::c_void,
        ) -> *mut PlType,
    >,
    pub materialize_source: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            cast: *mut PlOp,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub materialize_target: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            cast: *mut PlOp,
            original: *mut PlType,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlTypeRule {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlLlvmLowering {
    pub populate: ::core::option::Option<
        unsafe extern "C" fn(conversion: *mut PlConversion, user_data: *mut ffi::c_void) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlLlvmLowering {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_conversion_create(context: *mut PlContext) -> *mut PlConversion;
}
extern "C" {
    pub fn pl_conversion_destroy(conversion: *mut PlConversion);
}
extern "C" {
    pub fn pl_conversion_mark(
        conversion: *mut PlConversion,
        name: *const ffi::c_char,
        legality: PlLegality,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_mark_dynamically(
        conversion: *mut PlConversion,
        name: *const ffi::c_char,
        decide: PlLegalityFn,
        user_data: *mut ffi::c_void,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_add_type_rule(
        conversion: *mut PlConversion,
        rule: *const PlTypeRule,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_add_patterns(
        conversion: *mut PlConversion,
        patterns: *const *const PlPattern,
        are_typed: bool,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_add_signatures(
        conversion: *mut PlConversion,
        name: *const ffi::c_char,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_add_llvm_lowering(
        conversion: *mut PlConversion,
        dialects: *const ffi::c_char,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_conversion_apply(
        conversion: *mut PlConversion,
        root: *mut PlOp,
        mode: PlConversionMode,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_converted_type(context: *mut PlContext, type_: *mut PlType) -> *mut PlType;
}
extern "C" {
    pub fn pl_converted_tuple(context: *mut PlContext, type_: *mut PlType) -> *mut PlType;
}
extern "C" {
    pub fn pl_op_types_are_converted(context: *mut PlContext, op: *mut PlOp) -> bool;
}
extern "C" {
    pub fn pl_converted_value(context: *mut PlContext, value: *mut PlValue) -> *mut PlValue;
}
extern "C" {
    pub fn pl_converted_parts(
        context: *mut PlContext,
        value: *mut PlValue,
        parts: *mut PlValues,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_value_replace_with_parts(
        context: *mut PlContext,
        value: *mut PlValue,
        parts: PlValues,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_block_convert(context: *mut PlContext, block: *mut PlBlock) -> bool;
}
extern "C" {
    pub fn pl_decline(context: *mut PlContext, reason: *const ffi::c_char) -> bool;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlCarriedValues {
    pub slot_of_value:
        ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp, value: *mut PlValue) -> i32>,
    pub slot_of_operand: ::core::option::Option<
        unsafe extern "C" fn(op: *mut PlOp, user: *mut PlOp, operand: usize) -> i32,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlSignatureEdit {
    pub erase: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            op: *mut PlOp,
            arguments: *const bool,
            results: *const bool,
        ),
    >,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union PlNumber {
    pub integer: i64,
    pub real: f64,
}
impl Default for PlNumber {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlElementwise {
    pub compute: ::core::option::Option<
        unsafe extern "C" fn(
            op: *mut PlOp,
            operands: *const PlNumber,
            results: *mut PlNumber,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub keeps_poison: bool,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlElementwise {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_fold_elementwise(fold: *mut PlFold, op: *mut PlOp, elementwise: *mut ffi::c_void);
}
extern "C" {
    pub fn pl_fold_is_greedy(fold: *mut PlFold) -> bool;
}
extern "C" {
    pub fn pl_parse_function(parser: *mut PlParser, state: *mut PlOpState) -> bool;
}
extern "C" {
    pub fn pl_print_function(printer: *mut PlPrinter, op: *mut PlOp);
}
extern "C" {
    pub fn pl_verify_function(op: *mut PlOp) -> bool;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlDirectiveArgument {
    pub names: *const PlValueName,
    pub name_count: usize,
    pub values: PlValues,
    pub part_sizes: PlInts,
    pub types: PlTypes,
    pub attr: *mut PlAttr,
    pub regions: *const *mut PlRegion,
    pub region_count: usize,
    pub successors: PlBlocks,
    pub text: PlString,
}
impl Default for PlDirectiveArgument {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlDirective {
    pub name: *const ffi::c_char,
    pub argument_count: usize,
    pub parse: ::core::option::Option<
        unsafe extern "C" fn(
            parser: *mut PlParser,
            state: *mut PlOpState,
            arguments: *mut PlDirectiveArgument,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub print: ::core::option::Option<
        unsafe extern "C" fn(
            printer: *mut PlPrinter,
            op: *mut PlOp,
            arguments: *const PlDirectiveArgument,
            user_data: *mut ffi::c_void,
        ),
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlDirective {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_parser_allocate(parser: *mut PlParser, size: usize) -> *mut ffi::c_void;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlSignatureWord {
    pub name: *const ffi::c_char,
    pub accepts: ::core::option::Option<unsafe extern "C" fn(type_: *mut PlType) -> bool>,
    pub derive: ::core::option::Option<unsafe extern "C" fn(type_: *mut PlType) -> *mut PlType>,
}
impl Default for PlSignatureWord {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlAttributeRules {
    pub check_on_op: ::core::option::Option<
        unsafe extern "C" fn(
            op: *mut PlOp,
            name: PlString,
            value: *mut PlAttr,
        ) -> *const ffi::c_char,
    >,
    pub check_on_argument: ::core::option::Option<
        unsafe extern "C" fn(
            function: *mut PlOp,
            name: PlString,
            value: *mut PlAttr,
            type_: *mut PlType,
        ) -> *const ffi::c_char,
    >,
    pub check_on_result: ::core::option::Option<
        unsafe extern "C" fn(
            function: *mut PlOp,
            name: PlString,
            value: *mut PlAttr,
            type_: *mut PlType,
        ) -> *const ffi::c_char,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlLinkage {
    pub may_be_replaced: ::core::option::Option<unsafe extern "C" fn(symbol: *mut PlOp) -> bool>,
    pub needs_call: ::core::option::Option<unsafe extern "C" fn(function: *mut PlOp) -> bool>,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlCallCasts {
    pub cast: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            value: *mut PlValue,
            type_: *mut PlType,
            user_data: *mut ffi::c_void,
        ) -> *mut PlValue,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlCallCasts {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlDestinationStyle {
    pub inits: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> PlRange>,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlStructured {
    pub indexing_maps: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> *mut PlAttr>,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlMaskable {
    pub mask_type: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> *mut PlType>,
    pub takes_passthru: bool,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlParallelUpdate {
    pub destination: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlLoopEntry {
    pub is_certain: ::core::option::Option<unsafe extern "C" fn(loop_: *mut PlOp) -> bool>,
}
extern "C" {
    pub fn pl_evaluate(
        context: *mut PlContext,
        function: *mut PlOp,
        arguments: PlAttrs,
        max_steps: i64,
        results: *mut *mut PlAttr,
        result_count: usize,
    ) -> PlStatus;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlRun {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlEvaluation {
    pub run: ::core::option::Option<
        unsafe extern "C" fn(run: *mut PlRun, op: *mut PlOp, user_data: *mut ffi::c_void) -> bool,
    >,
    pub fold_part: ::core::option::Option<
        unsafe extern "C" fn(
            run: *mut PlRun,
            builder: *mut PlBuilder,
            op: *mut PlOp,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlEvaluation {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_run_operand(run: *mut PlRun, operand: usize) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_run_set_result(run: *mut PlRun, result: usize, constant: *mut PlAttr) -> bool;
}
extern "C" {
    pub fn pl_run_region(
        run: *mut PlRun,
        region: usize,
        arguments: PlAttrs,
        yielded: *mut *mut PlAttr,
        yielded_count: usize,
    ) -> bool;
}
extern "C" {
    pub fn pl_run_fail(run: *mut PlRun, cause: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_run_ahead(run: *mut PlRun, part: *mut PlOp, values: *mut *mut PlValue) -> bool;
}
pub const PL_FIELD_ATTR: PlFieldKind = 0;
pub const PL_FIELD_STRING: PlFieldKind = 1;
pub const PL_FIELD_KEYWORD: PlFieldKind = 2;
pub const PL_FIELD_BOOL: PlFieldKind = 3;
pub const PL_FIELD_I64: PlFieldKind = 4;
pub const PL_FIELD_U32: PlFieldKind = 5;
pub const PL_FIELD_U64: PlFieldKind = 6;
pub const PL_FIELD_ENUM: PlFieldKind = 7;
pub type PlFieldKind = ffi::c_uint;
pub const PL_FIELD_OPTIONAL: _bindgen_ty_4 = 1;
pub const PL_FIELD_ZERO_BY_DEFAULT: _bindgen_ty_4 = 2;
pub const PL_FIELD_LIST: _bindgen_ty_4 = 4;
pub const PL_FIELD_BRACED: _bindgen_ty_4 = 8;
pub const PL_FIELD_UNNAMED: _bindgen_ty_4 = 16;
pub type _bindgen_ty_4 = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlField {
    pub name: *const ffi::c_char,
    pub kind: PlFieldKind,
    pub flags: u32,
    pub attr: *const PlKindDef,
    pub cases: *const PlEnumDef,
    pub accepts: ::core::option::Option<unsafe extern "C" fn(value: *mut PlAttr) -> bool>,
    pub user_data: *const ffi::c_void,
}
impl Default for PlField {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_parse_fields(parser: *mut PlParser, fields: *const ffi::c_void) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_print_fields(
        printer: *mut PlPrinter,
        parameters: *mut PlAttr,
        fields: *const ffi::c_void,
    );
}
extern "C" {
    pub fn pl_check_fields(
        parameters: *mut PlAttr,
        fields: *const ffi::c_void,
    ) -> *const ffi::c_char;
}
extern "C" {
    pub fn pl_fold_constant(fold: *mut PlFold, operand: usize) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_fold_set_result(
        fold: *mut PlFold,
        result: usize,
        replacement: *mut PlMixed,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_fold_stay(fold: *mut PlFold);
}
extern "C" {
    pub fn pl_fold_set_operands(fold: *mut PlFold, values: PlValues) -> PlStatus;
}
extern "C" {
    pub fn pl_fold_set_attr(
        fold: *mut PlFold,
        name: *const ffi::c_char,
        value: *mut PlAttr,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_fold_swap_regions(fold: *mut PlFold, first: usize, second: usize) -> PlStatus;
}
pub const PL_FOLD_CHANGED: _bindgen_ty_5 = 1;
pub const PL_FOLD_REPLACES: _bindgen_ty_5 = 2;
pub const PL_FOLD_REPLACES_OP: _bindgen_ty_5 = 4;
pub type _bindgen_ty_5 = ffi::c_uint;
extern "C" {
    pub fn pl_op_fold(
        context: *mut PlContext,
        op: *mut PlOp,
        is_trial: bool,
        results: *mut *mut PlMixed,
        outcome: *mut u32,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_try_fold(
        builder: *mut PlBuilder,
        op: *mut PlOp,
        results: *mut *mut PlValue,
        outcome: *mut u32,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_build_or_fold(
        builder: *mut PlBuilder,
        spec: *const PlOpSpec,
        results: *mut *mut PlValue,
        result_count: usize,
    ) -> PlStatus;
}
extern "C" {
    pub fn pl_build_value(builder: *mut PlBuilder, spec: *const PlOpSpec) -> *mut PlValue;
}
extern "C" {
    pub fn pl_folder_create(context: *mut PlContext) -> *mut PlFolder;
}
extern "C" {
    pub fn pl_folder_destroy(folder: *mut PlFolder);
}
extern "C" {
    pub fn pl_folder_constant(
        folder: *mut PlFolder,
        block: *mut PlBlock,
        op_name: *const ffi::c_char,
        constant: *mut PlAttr,
        type_: *mut PlType,
    ) -> *mut PlValue;
}
extern "C" {
    pub fn pl_folder_fold(folder: *mut PlFolder, op: *mut PlOp, outcome: *mut u32) -> PlStatus;
}
extern "C" {
    pub fn pl_builder_set_folder(builder: *mut PlBuilder, folder: *mut PlFolder) -> PlStatus;
}
extern "C" {
    pub fn pl_op_context(op: *mut PlOp) -> *mut PlContext;
}
extern "C" {
    pub fn pl_op_name(op: *mut PlOp) -> *const ffi::c_char;
}
extern "C" {
    pub fn pl_op_def(op: *mut PlOp) -> *const PlOpDef;
}
extern "C" {
    pub fn pl_op_location(op: *mut PlOp) -> PlLocation;
}
extern "C" {
    pub fn pl_op_operand_count(op: *mut PlOp) -> usize;
}
extern "C" {
    pub fn pl_op_operand(op: *mut PlOp, index: usize) -> *mut PlValue;
}
extern "C" {
    pub fn pl_op_result_count(op: *mut PlOp) -> usize;
}
extern "C" {
    pub fn pl_op_result(op: *mut PlOp, index: usize) -> *mut PlValue;
}
extern "C" {
    pub fn pl_op_operand_group(op: *mut PlOp, name: *const ffi::c_char) -> PlRange;
}
extern "C" {
    pub fn pl_op_result_group(op: *mut PlOp, name: *const ffi::c_char) -> PlRange;
}
extern "C" {
    pub fn pl_op_region_count(op: *mut PlOp) -> usize;
}
extern "C" {
    pub fn pl_op_region(op: *mut PlOp, index: usize) -> *mut PlRegion;
}
extern "C" {
    pub fn pl_op_successor_count(op: *mut PlOp) -> usize;
}
extern "C" {
    pub fn pl_op_successor(op: *mut PlOp, index: usize) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_op_attr(op: *mut PlOp, name: *const ffi::c_char) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_op_attrs(context: *mut PlContext, op: *mut PlOp) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_op_interface(op: *mut PlOp, name: *const ffi::c_char) -> *const ffi::c_void;
}
extern "C" {
    pub fn pl_op_block(op: *mut PlOp) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_op_parent(op: *mut PlOp) -> *mut PlOp;
}
extern "C" {
    pub fn pl_op_next(op: *mut PlOp) -> *mut PlOp;
}
extern "C" {
    pub fn pl_op_previous(op: *mut PlOp) -> *mut PlOp;
}
extern "C" {
    pub fn pl_op_next_nested(op: *mut PlOp, root: *mut PlOp) -> *mut PlOp;
}
extern "C" {
    pub fn pl_op_verify(context: *mut PlContext, op: *mut PlOp) -> PlStatus;
}
extern "C" {
    pub fn pl_op_verify_alone(context: *mut PlContext, op: *mut PlOp) -> PlStatus;
}
extern "C" {
    pub fn pl_op_find_symbol(
        context: *mut PlContext,
        from: *mut PlOp,
        reference: *mut PlAttr,
    ) -> *mut PlOp;
}
extern "C" {
    pub fn pl_value_type(value: *mut PlValue) -> *mut PlType;
}
extern "C" {
    pub fn pl_value_op(value: *mut PlValue) -> *mut PlOp;
}
extern "C" {
    pub fn pl_value_block(value: *mut PlValue) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_value_index(value: *mut PlValue) -> usize;
}
extern "C" {
    pub fn pl_value_location(value: *mut PlValue) -> PlLocation;
}
extern "C" {
    pub fn pl_value_constant(value: *mut PlValue) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_value_first_use(value: *mut PlValue) -> *mut PlUse;
}
extern "C" {
    pub fn pl_use_next(use_: *mut PlUse) -> *mut PlUse;
}
extern "C" {
    pub fn pl_use_op(use_: *mut PlUse) -> *mut PlOp;
}
extern "C" {
    pub fn pl_use_index(use_: *mut PlUse) -> usize;
}
extern "C" {
    pub fn pl_block_argument_count(block: *mut PlBlock) -> usize;
}
extern "C" {
    pub fn pl_block_argument(block: *mut PlBlock, index: usize) -> *mut PlValue;
}
extern "C" {
    pub fn pl_block_first_use(block: *mut PlBlock) -> *mut PlUse;
}
extern "C" {
    pub fn pl_block_first_op(block: *mut PlBlock) -> *mut PlOp;
}
extern "C" {
    pub fn pl_block_last_op(block: *mut PlBlock) -> *mut PlOp;
}
extern "C" {
    pub fn pl_block_next(block: *mut PlBlock) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_block_region(block: *mut PlBlock) -> *mut PlRegion;
}
extern "C" {
    pub fn pl_region_first_block(region: *mut PlRegion) -> *mut PlBlock;
}
extern "C" {
    pub fn pl_region_op(region: *mut PlRegion) -> *mut PlOp;
}
extern "C" {
    pub fn pl_op_is_before(a: *mut PlOp, b: *mut PlOp) -> bool;
}
extern "C" {
    pub fn pl_op_dominates(context: *mut PlContext, a: *mut PlOp, b: *mut PlOp) -> bool;
}
extern "C" {
    pub fn pl_value_dominates(
        context: *mut PlContext,
        value: *mut PlValue,
        user: *mut PlOp,
    ) -> bool;
}
extern "C" {
    pub fn pl_block_dominates(context: *mut PlContext, a: *mut PlBlock, b: *mut PlBlock) -> bool;
}
pub const PL_EFFECTS_UNKNOWN: _bindgen_ty_6 = 255;
pub type _bindgen_ty_6 = ffi::c_uint;
extern "C" {
    pub fn pl_op_effects(context: *mut PlContext, op: *mut PlOp, value: *mut PlValue) -> u32;
}
extern "C" {
    pub fn pl_op_is_speculatable(context: *mut PlContext, op: *mut PlOp) -> bool;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlWeak {
    _unused: [u8; 0],
}
extern "C" {
    pub fn pl_op_weak(context: *mut PlContext, op: *mut PlOp) -> *mut PlWeak;
}
extern "C" {
    pub fn pl_block_weak(context: *mut PlContext, block: *mut PlBlock) -> *mut PlWeak;
}
extern "C" {
    pub fn pl_value_weak(context: *mut PlContext, value: *mut PlValue) -> *mut PlWeak;
}
extern "C" {
    pub fn pl_weak_is_alive(weak: *const PlWeak) -> bool;
}
extern "C" {
    pub fn pl_weak_destroy(weak: *mut PlWeak);
}
extern "C" {
    pub fn pl_attr_retain(attr: *mut PlAttr);
}
extern "C" {
    pub fn pl_attr_release(attr: *mut PlAttr);
}
extern "C" {
    pub fn pl_effects_add(effects: *mut PlEffects, kind: PlEffect, value: *mut PlValue)
    -> PlStatus;
}
extern "C" {
    pub fn pl_flows_add(
        flows: *mut PlFlows,
        to: *mut PlRegion,
        first_operand: u32,
        operand_count: u32,
        first_input: u32,
    ) -> PlStatus;
}
pub const PL_TYPE_INTEGER: PlTypeKind = 0;
pub const PL_TYPE_INDEX: PlTypeKind = 1;
pub const PL_TYPE_FLOAT: PlTypeKind = 2;
pub const PL_TYPE_NONE: PlTypeKind = 3;
pub const PL_TYPE_COMPLEX: PlTypeKind = 4;
pub const PL_TYPE_TUPLE: PlTypeKind = 5;
pub const PL_TYPE_FUNCTION: PlTypeKind = 6;
pub const PL_TYPE_VECTOR: PlTypeKind = 7;
pub const PL_TYPE_TENSOR: PlTypeKind = 8;
pub const PL_TYPE_UNRANKED_TENSOR: PlTypeKind = 9;
pub const PL_TYPE_MEMREF: PlTypeKind = 10;
pub const PL_TYPE_UNRANKED_MEMREF: PlTypeKind = 11;
pub const PL_TYPE_OPAQUE: PlTypeKind = 12;
pub const PL_TYPE_CUSTOM: PlTypeKind = 13;
pub type PlTypeKind = ffi::c_uint;
pub const PL_SIGNLESS: PlSignedness = 0;
pub const PL_SIGNED: PlSignedness = 1;
pub const PL_UNSIGNED: PlSignedness = 2;
pub type PlSignedness = ffi::c_uint;
extern "C" {
    pub fn pl_type_integer(context: *mut PlContext, width: u32) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_index(context: *mut PlContext) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_float(context: *mut PlContext, width: u32) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_tuple(context: *mut PlContext, members: PlTypes) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_function(
        context: *mut PlContext,
        inputs: PlTypes,
        results: PlTypes,
    ) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_shaped(
        context: *mut PlContext,
        kind: PlTypeKind,
        shape: PlInts,
        element: *mut PlType,
    ) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_custom(
        context: *mut PlContext,
        name: *const ffi::c_char,
        parameters: PlAttrs,
    ) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_context(type_: *mut PlType) -> *mut PlContext;
}
extern "C" {
    pub fn pl_type_kind(type_: *mut PlType) -> PlTypeKind;
}
extern "C" {
    pub fn pl_type_width(type_: *mut PlType) -> u32;
}
extern "C" {
    pub fn pl_type_signedness(type_: *mut PlType) -> PlSignedness;
}
extern "C" {
    pub fn pl_type_element(type_: *mut PlType) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_shape(type_: *mut PlType) -> PlInts;
}
extern "C" {
    pub fn pl_type_inputs(type_: *mut PlType) -> PlTypes;
}
extern "C" {
    pub fn pl_type_results(type_: *mut PlType) -> PlTypes;
}
extern "C" {
    pub fn pl_type_is(type_: *mut PlType, name: *const ffi::c_char) -> bool;
}
extern "C" {
    pub fn pl_type_parameters(type_: *mut PlType) -> PlAttrs;
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlTypeParts {
    pub kind: PlTypeKind,
    pub name: *const ffi::c_char,
    pub width: u32,
    pub signedness: PlSignedness,
    pub element: *mut PlType,
    pub shape: PlInts,
    pub scalable: *const bool,
    pub encoding: *mut PlAttr,
    pub layout: *mut PlAttr,
    pub memory_space: *mut PlAttr,
    pub inputs: PlTypes,
    pub results: PlTypes,
    pub parameters: PlAttrs,
}
impl Default for PlTypeParts {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_type_from_parts(context: *mut PlContext, parts: *const PlTypeParts) -> *mut PlType;
}
extern "C" {
    pub fn pl_type_parts(type_: *mut PlType) -> PlTypeParts;
}
extern "C" {
    pub fn pl_attr_from_parts(
        context: *mut PlContext,
        kind: PlAttrKind,
        type_: *mut PlType,
        parts: PlAttrs,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_part_count(attr: *mut PlAttr) -> usize;
}
extern "C" {
    pub fn pl_attr_part(attr: *mut PlAttr, index: usize) -> *mut PlAttr;
}
pub const PL_AFFINE_ADD: PlAffineKind = 0;
pub const PL_AFFINE_MUL: PlAffineKind = 1;
pub const PL_AFFINE_MOD: PlAffineKind = 2;
pub const PL_AFFINE_FLOORDIV: PlAffineKind = 3;
pub const PL_AFFINE_CEILDIV: PlAffineKind = 4;
pub const PL_AFFINE_CONSTANT: PlAffineKind = 5;
pub const PL_AFFINE_DIM: PlAffineKind = 6;
pub const PL_AFFINE_SYMBOL: PlAffineKind = 7;
pub type PlAffineKind = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlAffineParts {
    pub kind: PlAffineKind,
    pub value: i64,
    pub lhs: *mut PlAttr,
    pub rhs: *mut PlAttr,
}
impl Default for PlAffineParts {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_affine_from_parts(
        context: *mut PlContext,
        parts: *const PlAffineParts,
    ) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_affine_parts(expression: *mut PlAttr, parts: *mut PlAffineParts) -> bool;
}
pub const PL_LOCATION_UNKNOWN: PlLocationKind = 0;
pub const PL_LOCATION_FILE: PlLocationKind = 1;
pub const PL_LOCATION_NAME: PlLocationKind = 2;
pub const PL_LOCATION_CALL_SITE: PlLocationKind = 3;
pub const PL_LOCATION_FUSED: PlLocationKind = 4;
pub type PlLocationKind = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlLocationParts {
    pub kind: PlLocationKind,
    pub name: PlString,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
    pub children: *const PlLocation,
    pub child_count: usize,
    pub metadata: *mut PlAttr,
}
impl Default for PlLocationParts {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
extern "C" {
    pub fn pl_location_from_parts(
        context: *mut PlContext,
        parts: *const PlLocationParts,
    ) -> PlLocation;
}
extern "C" {
    pub fn pl_location_parts(context: *mut PlContext, location: PlLocation) -> PlLocationParts;
}
extern "C" {
    pub fn pl_attr_of_location(context: *mut PlContext, location: PlLocation) -> *mut PlAttr;
}
extern "C" {
    pub fn pl_attr_as_location(attr: *mut PlAttr) -> PlLocation;
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlIntRange {
    pub width: u32,
    pub unsigned_min: u64,
    pub unsigned_max: u64,
    pub signed_min: i64,
    pub signed_max: i64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlIntRanges {
    pub infer: ::core::option::Option<
        unsafe extern "C" fn(
            op: *mut PlOp,
            value: *mut PlValue,
            operands: *const PlIntRange,
            range: *mut PlIntRange,
            user_data: *mut ffi::c_void,
        ) -> bool,
    >,
    pub user_data: *mut ffi::c_void,
}
impl Default for PlIntRanges {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlSlot {
    pub allocation: *mut PlOp,
    pub content: *mut PlType,
}
impl Default for PlSlot {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlSlotPart {
    pub type_: *mut PlType,
    pub offset: i64,
    pub size: i64,
    pub index: i64,
}
impl Default for PlSlotPart {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlSlotAllocation {
    pub content: ::core::option::Option<unsafe extern "C" fn(op: *mut PlOp) -> *mut PlType>,
    pub build_initial: ::core::option::Option<
        unsafe extern "C" fn(builder: *mut PlBuilder, slot: *const PlSlot) -> *mut PlValue,
    >,
    pub part_at: ::core::option::Option<
        unsafe extern "C" fn(slot: *const PlSlot, offset: i64, part: *mut PlSlotPart) -> bool,
    >,
    pub build_part: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            slot: *const PlSlot,
            part: *const PlSlotPart,
        ) -> *mut PlValue,
    >,
}
pub const PL_SLOT_ESCAPE: PlSlotRole = 0;
pub const PL_SLOT_READ: PlSlotRole = 1;
pub const PL_SLOT_WRITE: PlSlotRole = 2;
pub const PL_SLOT_UPDATE: PlSlotRole = 3;
pub const PL_SLOT_VIEW: PlSlotRole = 4;
pub const PL_SLOT_MARK: PlSlotRole = 5;
pub const PL_SLOT_WATCH: PlSlotRole = 6;
pub type PlSlotRole = ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct PlSlotUse {
    pub op: *mut PlOp,
    pub operand: u32,
    pub offset: i64,
    pub role: PlSlotRole,
    pub size: i64,
    pub fits_content: bool,
    pub is_divisible: bool,
}
impl Default for PlSlotUse {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PlSlotUser {
    pub describe:
        ::core::option::Option<unsafe extern "C" fn(slot: *const PlSlot, use_: *mut PlSlotUse)>,
    pub promote: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            slot: *const PlSlot,
            use_: *const PlSlotUse,
            content: *mut PlValue,
        ) -> *mut PlValue,
    >,
    pub redirect: ::core::option::Option<
        unsafe extern "C" fn(
            builder: *mut PlBuilder,
            slot: *const PlSlot,
            use_: *const PlSlotUse,
            part: *const PlSlotPart,
            address: *mut PlValue,
        ) -> *mut PlValue,
    >,
}
