// What ops that define a function share. Such an op has the properties `sym_name`, `function_type`,
// `arg_attrs` and `res_attrs`, and its first region is the body, which is empty in a declaration.
#pragma once

#include "dialect/dialect.h"

// The whole syntax and verification of an op whose `function_type` is a builtin function type:
//
//     private @f(%a: i32 {d.x}) -> (f32 {d.y}) attributes {z} { ... }

bool parse_function_like(PlParser *parser, PlOpState *state);
void print_function_like(PlPrinter *printer, PlOp *op);
bool verify_function_like(PlOp *op);

// The parts, for an op with a function type of its own, or with more syntax.

typedef struct FunctionSignature {
    Types inputs, results;
    bool is_variadic;
} FunctionSignature;

// Reads `(%a: i32 {d.x}, ...) -> (f32 {d.y})`, and sets the state's `arg_attrs` and `res_attrs`.
// `arguments` gets the inputs if they have names. Null means that they may have none, as in a call.
bool parse_function_signature(PlParser *parser, PlOpState *state, bool may_be_variadic,
                              FunctionSignature *signature, Arguments *arguments);
// Adds the body's region to the state, and fills it if a `{` comes next.
bool parse_function_body(PlParser *parser, PlOpState *state, Arguments arguments);

// Starts at the `(`. The inputs have names if the op has a body. No results print no arrow.
void print_function_signature(PlPrinter *printer, PlOp *op, FunctionSignature signature);
// The same for a call, where no results are ` -> ()`.
void print_call_signature(PlPrinter *printer, PlOp *op, FunctionSignature signature);
// " { ... }", or nothing for a declaration.
void print_function_body(PlPrinter *printer, PlOp *op);

// Checks `arg_attrs`, `res_attrs` and the entry block's arguments against the signature.
bool verify_function_signature(PlOp *op, FunctionSignature signature);
// Checks that a call or a return has the types that a function's signature asks for. `what` names
// one of them, as "operand" does.
bool verify_types_match_function(PlOp *op, const char *what, Types actual, Types expected,
                                 PlOp *function);
