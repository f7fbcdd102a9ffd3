// The attributes that tell LLVM's optimizer about aliasing and loops.
#include "dialect/llvm/internal.h"

// Alias scopes

bool llvm_is_distinct(PlAttr *attr) {
    return attr_is(attr, ATTR_DISTINCT);
}

static bool is_identity(PlAttr *attr) {
    return llvm_is_distinct(attr) || attr_is(attr, ATTR_STRING);
}

#define DESCRIPTION {"description", PL_FIELD_STRING, PL_FIELD_OPTIONAL}

LLVM_ATTR(alias_scope_domain, "A set of alias scopes that are compared with each other.",
          PL_ALIASED, FIELDS({"id", .accepts = is_identity}, DESCRIPTION));

LLVM_ATTR(alias_scope, "A set of accesses that other accesses can declare not to alias.",
          PL_ALIASED,
          FIELDS({"id", .accepts = is_identity}, {"domain", .attr = &llvm_alias_scope_domain_attr},
                 DESCRIPTION));

LLVM_ATTR(access_group, "A set of accesses that a loop can declare to be parallel.", PL_ALIASED,
          FIELDS({"id", .accepts = llvm_is_distinct}));

// <"prefix":"suffix">
static PlAttr *parse_mmra_tag(PlParser *parser, const void *data UNUSED) {
    Str prefix, suffix;
    return parse_expect(parser, '<') && parse_string(parser, &prefix) &&
                   parse_expect(parser, ':') && parse_string(parser, &suffix) &&
                   parse_expect(parser, '>')
               ? attr_array(ATTRS(attr_string(prefix), attr_string(suffix)))
               : NULL;
}

static void print_mmra_tag(PlPrinter *printer, PlAttr *parts, const void *data UNUSED) {
    print_char(printer, '<');
    print_string(printer, parts->elements.items[0]->string);
    print_char(printer, ':');
    print_string(printer, parts->elements.items[1]->string);
    print_char(printer, '>');
}

LLVM_ATTR(mmra_tag, "Relaxes the order between accesses whose tags differ.", PL_ALIASED,
          parse_mmra_tag, print_mmra_tag, check_fields,
          .user_data = FIELD_TABLE({"prefix", PL_FIELD_STRING}, {"suffix", PL_FIELD_STRING}));

// Type-based alias analysis

static PlAttr *parse_root(PlParser *parser, const void *fields) {
    return parse_at(parser, '<') ? parse_fields(parser, fields) : attr_array(ATTRS(attr_unit()));
}

static void print_root(PlPrinter *printer, PlAttr *parameters, const void *fields) {
    if (parameters->elements.items[0] != attr_unit())
        print_fields(printer, parameters, fields);
}

LLVM_ATTR(tbaa_root, "The root of a tree of types.", PL_ALIASED, parse_root, print_root,
          check_fields, .user_data = FIELD_TABLE({"id", PL_FIELD_STRING, PL_FIELD_OPTIONAL}));

static bool is_tbaa_node(PlAttr *attr) {
    return attr_is_custom(attr, &llvm_tbaa_root_attr) ||
           attr_is_custom(attr, &llvm_tbaa_type_desc_attr);
}

LLVM_ATTR(tbaa_member, "A member of a type, or the parent of a scalar one.",
          FIELDS({"typeDesc", .flags = PL_FIELD_UNNAMED, .accepts = is_tbaa_node},
                 {"offset", PL_FIELD_I64, PL_FIELD_UNNAMED}));

LLVM_ATTR(tbaa_type_desc, "A type of the source language.", PL_ALIASED,
          FIELDS({"id", PL_FIELD_STRING}, {"members", .flags = PL_FIELD_LIST | PL_FIELD_BRACED,
                                           .attr = &llvm_tbaa_member_attr}));

LLVM_ATTR(tbaa_tag, "The type of an access, and its place in an outer type.", PL_ALIASED,
          FIELDS({"base_type", .attr = &llvm_tbaa_type_desc_attr},
                 {"access_type", .attr = &llvm_tbaa_type_desc_attr}, {"offset", PL_FIELD_I64},
                 {"constant", PL_FIELD_BOOL, PL_FIELD_ZERO_BY_DEFAULT}));

// Loops

static bool is_fused_location(PlAttr *attr) {
    return attr_is(attr, ATTR_LOCATION) && location_parts(attr->location).kind == LOCATION_FUSED;
}

#define AS(option, form)               \
    .user_data = &(const LoopOption) { \
        option, form                   \
    }
#define TRUTH(name, option, form) \
    {name, PL_FIELD_BOOL, PL_FIELD_OPTIONAL, AS("llvm.loop." option, form)}
#define NUMBER(name, option)                                            \
    {name, .flags = PL_FIELD_OPTIONAL, .accepts = llvm_is_integer_attr, \
     AS("llvm.loop." option, LOOP_NUMBER)}
#define FOLLOWUP(name, option)                                             \
    {name, .flags = PL_FIELD_OPTIONAL, .attr = &llvm_loop_annotation_attr, \
     AS("llvm.loop." option, LOOP_FOLLOWUP)}
#define PART(name, id) {name, .flags = PL_FIELD_OPTIONAL, .attr = &llvm_loop_##id##_attr}
#define PLACE(name) \
    {name, .flags = PL_FIELD_OPTIONAL, .accepts = is_fused_location, AS("", LOOP_LOCATION)}
#define LOOP_ATTR(id, text, ...) LLVM_ATTR(loop_##id, text, PL_ALIASED, FIELDS(__VA_ARGS__))

LOOP_ATTR(vectorize, "How to vectorize a loop.", TRUTH("disable", "vectorize.enable", LOOP_NEGATED),
          TRUTH("predicateEnable", "vectorize.predicate.enable", LOOP_VALUE),
          TRUTH("scalableEnable", "vectorize.scalable.enable", LOOP_VALUE),
          NUMBER("width", "vectorize.width"),
          FOLLOWUP("followupVectorized", "vectorize.followup_vectorized"),
          FOLLOWUP("followupEpilogue", "vectorize.followup_epilogue"),
          FOLLOWUP("followupAll", "vectorize.followup_all"));

LOOP_ATTR(interleave, "How many iterations of a loop to interleave.",
          {"count", .accepts = llvm_is_integer_attr,
           AS("llvm.loop.interleave.count", LOOP_NUMBER)});

LOOP_ATTR(unroll, "How to unroll a loop.", TRUTH("disable", "unroll.", LOOP_SWITCH),
          NUMBER("count", "unroll.count"),
          TRUTH("runtimeDisable", "unroll.runtime.disable", LOOP_VALUE),
          TRUTH("full", "unroll.full", LOOP_FLAG),
          FOLLOWUP("followupUnrolled", "unroll.followup_unrolled"),
          FOLLOWUP("followupRemainder", "unroll.followup_remainder"),
          FOLLOWUP("followupAll", "unroll.followup_all"));

LOOP_ATTR(unroll_and_jam, "How to unroll a loop and fuse the loops in it.",
          TRUTH("disable", "unroll_and_jam.", LOOP_SWITCH), NUMBER("count", "unroll_and_jam.count"),
          FOLLOWUP("followupOuter", "unroll_and_jam.followup_outer"),
          FOLLOWUP("followupInner", "unroll_and_jam.followup_inner"),
          FOLLOWUP("followupRemainderOuter", "unroll_and_jam.followup_remainder_outer"),
          FOLLOWUP("followupRemainderInner", "unroll_and_jam.followup_remainder_inner"),
          FOLLOWUP("followupAll", "unroll_and_jam.followup_all"));

LOOP_ATTR(licm, "Whether to move invariant code out of a loop.",
          {"disable", PL_FIELD_BOOL, PL_FIELD_OPTIONAL, AS("llvm.licm.disable", LOOP_FLAG)},
          TRUTH("versioningDisable", "licm_versioning.disable", LOOP_FLAG));

LOOP_ATTR(distribute, "How to split a loop into several.",
          TRUTH("disable", "distribute.enable", LOOP_NEGATED),
          FOLLOWUP("followupCoincident", "distribute.followup_coincident"),
          FOLLOWUP("followupSequential", "distribute.followup_sequential"),
          FOLLOWUP("followupFallback", "distribute.followup_fallback"),
          FOLLOWUP("followupAll", "distribute.followup_all"));

LOOP_ATTR(pipeline, "How to software-pipeline a loop.",
          TRUTH("disable", "pipeline.disable", LOOP_VALUE),
          NUMBER("initiationinterval", "pipeline.initiationinterval"));

LOOP_ATTR(peeled, "How many iterations have been peeled off a loop.",
          NUMBER("count", "peeled.count"));

LOOP_ATTR(unswitch, "Whether to move a branch out of a loop.",
          TRUTH("partialDisable", "unswitch.partial.disable", LOOP_FLAG));

LOOP_ATTR(annotation, "The optimization hints of a loop, attached to its back edge.",
          TRUTH("disableNonforced", "disable_nonforced", LOOP_FLAG), PART("vectorize", vectorize),
          PART("interleave", interleave), PART("unroll", unroll),
          PART("unrollAndJam", unroll_and_jam), PART("licm", licm), PART("distribute", distribute),
          PART("pipeline", pipeline), PART("peeled", peeled), PART("unswitch", unswitch),
          TRUTH("mustProgress", "mustprogress", LOOP_FLAG),
          TRUTH("isVectorized", "isvectorized", LOOP_NUMBER), PLACE("startLoc"), PLACE("endLoc"),
          {"parallelAccesses", .flags = PL_FIELD_LIST, .attr = &llvm_access_group_attr,
           AS("llvm.loop.parallel_accesses", LOOP_VALUE)});
