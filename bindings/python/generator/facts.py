"""What the binding needs to know of the C API, and a declaration cannot say."""

# Calls that may take long, and so release the interpreter's lock.
LONG_CALLS = {
    "pl_apply_patterns_with",
    "pl_conversion_apply",
    "pl_evaluate",
    "pl_op_emit_bytecode",
    "pl_op_emit_llvm",
    "pl_op_parse",
    "pl_op_print",
    "pl_op_verify",
    "pl_pipeline_run",
}

# Calls after which their first argument still points to the others.
KEEPING_CALLS = (
    "pl_context_add_",
    "pl_context_attach",
    "pl_context_set_handler",
    "pl_conversion_add_",
    "pl_conversion_mark_dynamically",
    "pl_pipeline_observe",
)

# A call that takes one of these first may report an error with null or false. Others only read.
FALLIBLE_RECEIVERS = {"PlContext *", "PlBuilder *", "PlParser *"}

# The length of each array that C hands to Python. `it` is the struct, or the hook's arguments.
# Of the other pointers, one to pointers is a list that ends with null, and the rest have one item.
OPERAND_COUNT = "pl_op_operand_count(it->op)"
LENGTHS = {
    "PlBufferizable_rewrite.operands": OPERAND_COUNT,
    "PlBufferizable_rewrite.results": "pl_op_result_count(it->op)",
    "PlDialectDef_build_branch.operands": "it->operand_count",
    "PlEnumDef.cases": "length_before_null(it->cases, sizeof *it->cases)",
    "PlIntRanges_infer.operands": OPERAND_COUNT,
    "PlLocationParts.children": "it->child_count",
    "PlOpDef_flows.constants": "pl_op_operand_count(it->from)",
    "PlOpDef_taken_successor.constants": OPERAND_COUNT,
    "PlTypeParts.scalable": "it->shape.count",
    "PlWriteFn.data": "it->length",
}

# The handles that core/handle.c knows, with the classes that stand for them.
HANDLE_CLASSES = {
    "PlContext *": "pleat.Context",
    "PlOp *": "pleat.Operation",
    "PlValue *": "pleat.Value",
    "PlBlock *": "pleat.Block",
    "PlRegion *": "pleat.Region",
    "PlType *": "pleat.Type",
    "PlAttr *": "pleat.Attribute",
    "PlLocation": "pleat.Location",
}

# Other C types that have no parts: their forms in core/shape.h, and their types in Python.
PLAIN_TYPES = {
    "void": ("NOTHING", "None"),
    "PlStatus": ("STATUS", "None"),
    "bool": ("BOOL", "bool"),
    "int32_t": ("SIGNED", "int"),
    "int64_t": ("SIGNED", "int"),
    "uint32_t": ("UNSIGNED", "int"),
    "uint64_t": ("UNSIGNED", "int"),
    "size_t": ("UNSIGNED", "int"),
    "double": ("DOUBLE", "float"),
    "const char *": ("TEXT", "str"),
    "PlString": ("STRING", "bytes"),
    "PlMixed *": ("MIXED", "pleat.Value | pleat.Attribute"),
}

# Members with these names have forms of their own. Python never sees the first two.
NAMED_FORMS = {"version": "VERSION", "user_data": "USER_DATA", "methods": "METHODS"}
