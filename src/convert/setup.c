// Setting up a conversion, and what follows from its target and patterns for each op name.
#include "convert/state.h"
#include "ir/placement.h"

PlConversion *conversion_create(void *data) {
    PlConversion *conversion = NEW(PlConversion);
    conversion->context = current_context();
    conversion->data = data;
    conversion->plans = conversion->converted_types = LASTING_MAP;
    return conversion;
}

static void forget_plans(PlConversion *conversion) {
    assert(!conversion->is_running);
    for (OpPlan *plan = conversion->newest_plan, *older; plan; plan = older) {
        older = plan->older;
        vec_free(&plan->patterns);
        DELETE(plan);
    }
    map_free(&conversion->plans);
    conversion->plans = LASTING_MAP;
    conversion->newest_plan = NULL;
}

void conversion_destroy(PlConversion *conversion) {
    forget_plans(conversion);
    map_free(&conversion->converted_types);
    vec_free(&conversion->marks);
    vec_free(&conversion->rules);
    vec_free(&conversion->patterns);
    DELETE(conversion);
}

static void forget_types(PlConversion *conversion) {
    map_free(&conversion->converted_types);
    conversion->converted_types = LASTING_MAP;
}

void conversion_set_data(PlConversion *conversion, void *data) {
    forget_types(conversion);
    conversion->data = data;
}

void conversion_set_driver(PlConversion *conversion, ConversionDriver driver) {
    conversion->driver = driver;
}

void conversion_set_survey(PlConversion *conversion, ConversionSurvey survey) {
    conversion->survey = survey;
}

void conversion_keep_progress(PlConversion *conversion) {
    conversion->keeps_progress = true;
}

bool conversion_has_met_affine_inputs(const PlConversion *conversion) {
    return conversion->has_affine_inputs;
}

void *conversion_data(void) {
    return current_conversion()->data;
}

void conversion_mark(PlConversion *conversion, const char *name, PlLegality legality) {
    forget_plans(conversion);
    vec_push(&conversion->marks, (TargetMark){attr_string(str(name)), .legality = legality});
}

void conversion_mark_dynamically(PlConversion *conversion, const char *name, PlLegalityFn decide,
                                 void *user_data) {
    conversion_mark(conversion, name, PL_LEGALITY_UNKNOWN);
    list_last(conversion->marks).decide = decide;
    list_last(conversion->marks).user_data = user_data;
}

void conversion_add_type_rule(PlConversion *conversion, const PlTypeRule *rule) {
    forget_types(conversion);
    vec_push(&conversion->rules, *rule);
}

void conversion_add_pattern(PlConversion *conversion, const PlPattern *pattern, bool is_typed) {
    forget_plans(conversion);
    vec_push(&conversion->patterns, (ConversionPattern){*pattern, .is_typed = is_typed});
}

void conversion_add_patterns(PlConversion *conversion, const PlPattern *const *patterns) {
    for (; patterns && *patterns; patterns++)
        conversion_add_pattern(conversion, *patterns, true);
}

void conversion_add_plain_patterns(PlConversion *conversion, const PlPattern *const *patterns) {
    for (; patterns && *patterns; patterns++)
        conversion_add_pattern(conversion, *patterns, false);
}

// Plans

// Of the names that cover an op, the longer is the more specific.
static TargetMark mark_for(const PlConversion *conversion, Str name) {
    Str dialect = str_before(name, '.');
    TargetMark best = {0};
    for (uint32_t i = 0; i < conversion->marks.count; i++) {
        Str marked = conversion->marks.items[i].name->string;
        bool covers = marked.length == 0 || str_equal(marked, dialect) || str_equal(marked, name);
        if (covers && (!best.name || marked.length >= best.name->string.length))
            best = conversion->marks.items[i];
    }
    return best;
}

static void insert_by_benefit(OpPlan *plan, ConversionPattern *pattern) {
    vec_push(&plan->patterns, pattern);
    ConversionPattern **patterns = plan->patterns.items;
    for (uint32_t i = plan->patterns.count - 1;
         i > 0 && patterns[i - 1]->pattern.benefit < pattern->pattern.benefit; i--)
        SWAP(patterns[i - 1], patterns[i]);
}

const OpPlan *make_plan(PlConversion *conversion, OpInfo *info) {
    OpPlan *plan = NEW(OpPlan);
    plan->mark = mark_for(conversion, info->name);
    plan->is_always_legal = !plan->mark.decide && plan->mark.legality == PL_LEGAL;
    plan->older = conversion->newest_plan;
    conversion->newest_plan = plan;
    conversion->has_affine_inputs |= subject_methods(&info->subject, &affine_inputs_key) != NULL;
    for (uint32_t i = 0; !plan->is_always_legal && i < conversion->patterns.count; i++) {
        ConversionPattern *pattern = &conversion->patterns.items[i];
        // The first letter tells most dialects apart.
        const char *root = pattern->pattern.root;
        if (!root || (root[0] == info->name.data[0] && strcmp(root, info->name.data) == 0))
            insert_by_benefit(plan, pattern);
    }
    map_put(&conversion->plans, info, plan);
    return plan;
}

PlLegality op_legality(PlConversion *conversion, PlOp *op) {
    const TargetMark *mark = &conversion_plan(conversion, op->info)->mark;
    if (!mark->decide)
        return mark->legality;
    ScratchMark scratch = scratch_mark();
    PlLegality legality = mark->decide(conversion, op, mark->user_data);
    unwind_if_exhausted();
    scratch_release(scratch);
    return legality;
}
