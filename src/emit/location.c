// Locations as LLVM has them: a line and a column in a scope, and where that was inlined.
//
// Such a place is kept as a location of one form: `fused<scope>["file":line:column]`, or a call
// site of that at another place.
#include "emit/emitter.h"
#include "support/stack.h"

static PlLocation place_in(PlAttr *scope, PlLocation line, PlLocation inlined_at) {
    PlLocation place = location_fuse((Locations){&line, 1}, scope);
    return inlined_at == PL_UNKNOWN_LOCATION ? place : location_call_site(place, inlined_at);
}

// Unknown if the location has no line, or no scope for it.
static PlLocation place_of(PlLocation location, PlAttr *scope, PlLocation inlined_at) {
    stack_check();
    LocationParts parts = location_parts(location);
    if (parts.kind == LOCATION_FILE)
        return scope ? place_in(scope, location, inlined_at) : PL_UNKNOWN_LOCATION;
    if (parts.kind == LOCATION_CALL_SITE) {
        PlLocation caller = place_of(parts.children.items[1], scope, inlined_at);
        PlLocation callee = caller == PL_UNKNOWN_LOCATION
                                ? caller
                                : place_of(parts.children.items[0], NULL, caller);
        return callee == PL_UNKNOWN_LOCATION ? caller : callee;
    }
    bool has_scope = llvm_is_local_scope(parts.metadata);
    for (uint32_t i = 0; i < parts.children.count; i++) {
        PlLocation place =
            place_of(parts.children.items[i], has_scope ? parts.metadata : scope, inlined_at);
        if (place != PL_UNKNOWN_LOCATION)
            return place;
    }
    return has_scope ? place_in(parts.metadata, PL_UNKNOWN_LOCATION, inlined_at)
                     : PL_UNKNOWN_LOCATION;
}

static PlAttr *innermost_scope(PlLocation place) {
    LocationParts parts = location_parts(place);
    return parts.metadata ? parts.metadata : location_parts(parts.children.items[0]).metadata;
}

static PlAttr *outermost_scope(PlLocation place) {
    LocationParts parts = location_parts(place);
    while (parts.kind == LOCATION_CALL_SITE)
        parts = location_parts(parts.children.items[1]);
    return parts.metadata;
}

// What tells the subprogram around a scope from others; or null.
static PlAttr *subprogram_around(PlAttr *scope) {
    while (llvm_is_local_scope(scope) && !attr_is_custom(scope, &llvm_di_subprogram_attr))
        scope = attr_field(scope, "scope");
    return llvm_is_local_scope(scope) ? debug_identity(scope) : NULL;
}

PlAttr *debug_place(const Emitter *emitter, PlLocation location) {
    PlLocation place = place_of(location, emitter->subprogram, PL_UNKNOWN_LOCATION);
    bool is_own = place != PL_UNKNOWN_LOCATION &&
                  (!emitter->subprogram || subprogram_around(outermost_scope(place)) ==
                                               debug_identity(emitter->subprogram));
    return is_own ? attr_location(place) : NULL;
}

void emit_place_node(Emitter *emitter, PlLocation place) {
    LocationParts outer = location_parts(place);
    bool is_inlined = outer.kind == LOCATION_CALL_SITE;
    LocationParts fused = is_inlined ? location_parts(outer.children.items[0]) : outer;
    LocationParts line = location_parts(fused.children.items[0]);
    emit(emitter, "!DILocation(line: $d, column: $d, scope: $m", (int64_t)line.line,
         (int64_t)(line.column > UINT16_MAX ? 0 : line.column), fused.metadata);
    if (is_inlined)
        emit(emitter, ", inlinedAt: $m", attr_location(outer.children.items[1]));
    emit(emitter, ")");
}

// Functions

static PlAttr *subprogram_in(PlLocation location) {
    stack_check();
    LocationParts parts = location_parts(location);
    PlAttr *found =
        attr_is_custom(parts.metadata, &llvm_di_subprogram_attr) ? parts.metadata : NULL;
    for (uint32_t i = 0; !found && i < parts.children.count; i++)
        found = subprogram_in(parts.children.items[i]);
    return found;
}

// A definition describes one function, which has a body.
void emit_subprogram(Emitter *emitter, PlOp *function) {
    PlAttr *subprogram = subprogram_in(function->location);
    bool fits =
        subprogram && subprogram_is_definition(subprogram) == (op_body(function, 0) != NULL);
    if (fits && op_body(function, 0))
        fits = map_add(&emitter->metadata.defined, debug_identity(subprogram));
    emitter->subprogram = fits ? subprogram : NULL;
    if (fits)
        emit(emitter, " !dbg $m", subprogram);
}

// Instructions

bool debug_intrinsic_has_place(const Emitter *emitter, const PlOp *op) {
    PlAttr *place = debug_place(emitter, op->location);
    return place &&
           subprogram_around(innermost_scope(place->location)) ==
               subprogram_around(attr_field(op_property(op, LLVM_DEBUG_VARIABLE), "scope"));
}

// LLVM wants a place for each call that it might inline. Line 0 stands for none.
void emit_place(Emitter *emitter, PlLocation location, bool is_call) {
    PlAttr *place = debug_place(emitter, location);
    if (!place && is_call && emitter->subprogram)
        place =
            attr_location(place_in(emitter->subprogram, PL_UNKNOWN_LOCATION, PL_UNKNOWN_LOCATION));
    if (place)
        emit(emitter, ", !dbg $m", place);
}
