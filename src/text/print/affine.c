// Prints affine expressions, maps and sets.
#include "text/print/state.h"

// What stands for the dimensions and symbols: these values, or else d0 and s0.
typedef struct AffinePrinter {
    PlPrinter *printer;
    bool has_values;
    Values dims, symbols;
} AffinePrinter;

static const char *const operators[] = {
    [AFFINE_ADD] = " + ",           [AFFINE_MUL] = " * ",
    [AFFINE_MOD] = " mod ",         [AFFINE_FLOORDIV] = " floordiv ",
    [AFFINE_CEILDIV] = " ceildiv ",
};

static void print_expr(const AffinePrinter *affine, AffineExpr *expr);

static void print_leaf(const AffinePrinter *affine, AffineExpr *expr) {
    PlPrinter *printer = affine->printer;
    if (expr->kind == AFFINE_CONSTANT) {
        print_int(printer, expr->value);
    } else if (!affine->has_values) {
        print_char(printer, expr->kind == AFFINE_DIM ? 'd' : 's');
        print_int(printer, expr->value);
    } else if (expr->kind == AFFINE_DIM) {
        print_value(printer, affine->dims.items[expr->value]);
    } else {
        print_text(printer, "symbol(");
        print_value(printer, affine->symbols.items[expr->value]);
        print_char(printer, ')');
    }
}

static void print_factor(const AffinePrinter *affine, AffineExpr *expr) {
    if (!expr_is_binary(expr)) {
        print_leaf(affine, expr);
        return;
    }
    print_char(affine->printer, '(');
    print_expr(affine, expr);
    print_char(affine->printer, ')');
}

// The least number has no opposite that would read back.
static bool has_positive_opposite(AffineExpr *expr) {
    return expr_is_constant(expr) && expr->value < 0 && expr->value != INT64_MIN;
}

// A term of a sum after its first, with its sign.
static void print_term(const AffinePrinter *affine, AffineExpr *term) {
    PlPrinter *printer = affine->printer;
    if (has_positive_opposite(term)) {
        print_text(printer, " - ");
        print_int(printer, -term->value);
    } else if (term->kind != AFFINE_MUL || !has_positive_opposite(term->rhs)) {
        print_text(printer, operators[AFFINE_ADD]);
        print_expr(affine, term);
    } else if (term->rhs->value == -1) {
        print_text(printer, " - ");
        (term->lhs->kind == AFFINE_ADD ? print_factor : print_expr)(affine, term->lhs);
    } else {
        print_text(printer, " - ");
        print_factor(affine, term->lhs);
        print_text(printer, operators[AFFINE_MUL]);
        print_int(printer, -term->rhs->value);
    }
}

static void print_expr(const AffinePrinter *affine, AffineExpr *expr) {
    if (!print_may_descend(affine->printer))
        return;
    if (!expr_is_binary(expr)) {
        print_leaf(affine, expr);
    } else if (expr->kind == AFFINE_ADD) {
        print_expr(affine, expr->lhs);
        print_term(affine, expr->rhs);
    } else if (expr->kind == AFFINE_MUL && expr_equals(expr->rhs, -1)) {
        print_char(affine->printer, '-');
        print_factor(affine, expr->lhs);
    } else {
        print_factor(affine, expr->lhs);
        print_text(affine->printer, operators[expr->kind]);
        print_factor(affine, expr->rhs);
    }
}

static void print_exprs(const AffinePrinter *affine, AffineExprs exprs) {
    if (affine->printer->is_rehearsal)
        return;
    for (uint32_t i = 0; i < exprs.count; i++) {
        print_comma(affine->printer, i);
        print_expr(affine, exprs.items[i]);
    }
}

static void print_numbered(PlPrinter *printer, char letter, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        print_comma(printer, i);
        print_char(printer, letter);
        print_int(printer, i);
    }
}

static void print_inputs(PlPrinter *printer, AffineMap map) {
    print_char(printer, '(');
    print_numbered(printer, 'd', map.dim_count);
    print_char(printer, ')');
    if (map.symbol_count > 0) {
        print_char(printer, '[');
        print_numbered(printer, 's', map.symbol_count);
        print_char(printer, ']');
    }
}

void print_affine_map(PlPrinter *printer, AffineMap map) {
    print_inputs(printer, map);
    print_text(printer, " -> (");
    print_exprs(&(AffinePrinter){printer}, map.results);
    print_char(printer, ')');
}

void print_integer_set(PlPrinter *printer, IntegerSet set) {
    print_inputs(printer, set.constraints);
    print_text(printer, " : (");
    for (uint32_t i = 0; i < set.constraints.results.count; i++) {
        print_comma(printer, i);
        print_expr(&(AffinePrinter){printer}, set.constraints.results.items[i]);
        print_text(printer, set.is_equality.items[i] ? " == 0" : " >= 0");
    }
    print_char(printer, ')');
}

void print_affine_map_of_values(PlPrinter *printer, AffineMap map, Values operands) {
    AffinePrinter affine = {printer, true, operands, list_drop(operands, map.dim_count)};
    print_exprs(&affine, map.results);
}
