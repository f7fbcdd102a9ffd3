// Lays a format out for printing.
//
// As in MLIR, a space depends on what comes before it in the format, printed or not.
#include "text/format/print_plan.h"

#include "text/print/state.h"

typedef struct Planner {
    const Signature *signature;
    PrintPlan *plan;
    Buffer text; // for the next step
    bool wants_space;
    bool follows_punctuation;
} Planner;

static void plan_elements(Planner *planner, Elements elements);

// Returns the step's number.
static uint32_t add_step(Planner *planner, PrintStepKind kind, const Element *element,
                         uint32_t index) {
    Str text = *padded_text_create(buffer_text(&planner->text));
    planner->text.next = planner->text.start;
    vec_push(&planner->plan->steps, (PrintStep){text, element, kind, index});
    return planner->plan->steps.count - 1;
}

static void finish_text(Planner *planner) {
    if (buffer_text(&planner->text).length > 0)
        add_step(planner, STEP_TEXT, NULL, 0);
}

static void end_skip(Planner *planner, uint32_t skip) {
    finish_text(planner);
    planner->plan->steps.items[skip].index = planner->plan->steps.count;
}

static bool is_one_of(Str literal, const char *characters) {
    return literal.length == 1 && strchr(characters, literal.data[0]);
}

static void plan_literal(Planner *planner, const Element *literal) {
    const char *close_fitting = planner->follows_punctuation ? ">)}]," : "<>(){}[],";
    if (planner->wants_space && !is_one_of(literal->text, close_fitting))
        buffer_add_char(&planner->text, ' ');
    buffer_add_str(&planner->text, literal->text);
    planner->wants_space = !is_one_of(literal->text, "<({[");
    planner->follows_punctuation = literal->kind == ELEMENT_PUNCTUATION;
}

static Groups groups_of(const Signature *signature, const Element *element) {
    return element->kind == ELEMENT_RESULT_TYPE ? signature->results : signature->operands;
}

bool is_stripped_type(const Signature *signature, const Element *element) {
    if (element->kind == ELEMENT_OPERAND || element->arity != ARITY_ONE || element->is_qualified)
        return false;
    const TypeSpec *spec = &groups_of(signature, element).items[element->index].type;
    return spec->constraint && spec->constraint->def && !spec->constraint->next;
}

static bool has_fixed_place(const Signature *signature, const Element *element) {
    if (element->index == WHOLE || is_stripped_type(signature, element))
        return false;
    for (uint32_t i = 0; i <= element->index; i++) {
        if (groups_of(signature, element).items[i].arity != ARITY_ONE)
            return false;
    }
    return true;
}

static PrintStepKind step_kind_of(const Signature *signature, const Element *element) {
    switch (element->kind) {
    case ELEMENT_OPERAND:
        return has_fixed_place(signature, element) ? STEP_OPERAND : STEP_ELEMENT;
    case ELEMENT_OPERAND_TYPE:
        return has_fixed_place(signature, element) ? STEP_OPERAND_TYPE : STEP_ELEMENT;
    case ELEMENT_RESULT_TYPE:
        return has_fixed_place(signature, element) ? STEP_RESULT_TYPE : STEP_ELEMENT;
    default:
        return STEP_ELEMENT;
    }
}

static void plan_variable(Planner *planner, const Element *element) {
    if (planner->wants_space || !planner->follows_punctuation)
        buffer_add_char(&planner->text, ' ');
    planner->wants_space = true;
    planner->follows_punctuation = false;
    add_step(planner, step_kind_of(planner->signature, element), element, element->index);
}

// A clause has no anchor: any of its variables counts.
static void plan_group(Planner *planner, const Element *group) {
    PrintStepKind kind = group->is_inverted ? STEP_SKIP_IF_PRESENT : STEP_SKIP_IF_ABSENT;
    uint32_t skip = add_step(planner, kind, group->anchor ? group->anchor : group, 0);
    plan_elements(planner, group->children);
    if (group->otherwise.count > 0) {
        uint32_t skip_otherwise = add_step(planner, STEP_SKIP, NULL, 0);
        end_skip(planner, skip);
        plan_elements(planner, group->otherwise);
        skip = skip_otherwise;
    }
    end_skip(planner, skip);
}

static void plan_element(Planner *planner, const Element *element) {
    switch (element->kind) {
    case ELEMENT_KEYWORD:
    case ELEMENT_PUNCTUATION:
        plan_literal(planner, element);
        break;
    case ELEMENT_SPACE:
    case ELEMENT_NO_SPACE:
        buffer_add(&planner->text, element->kind == ELEMENT_SPACE ? " " : "");
        planner->wants_space = false;
        planner->follows_punctuation = element->kind == ELEMENT_NO_SPACE;
        break;
    case ELEMENT_NEWLINE:
        add_step(planner, STEP_ELEMENT, element, 0);
        break;
    case ELEMENT_ATTR_DICT:
    case ELEMENT_ATTR_DICT_WITH_KEYWORD:
        add_step(planner, STEP_ELEMENT, element, 0);
        planner->follows_punctuation = false;
        break;
    case ELEMENT_GROUP:
        plan_group(planner, element);
        break;
    case ELEMENT_CLAUSES:
        plan_elements(planner, element->children);
        break;
    default:
        plan_variable(planner, element);
    }
}

static void plan_elements(Planner *planner, Elements elements) {
    for (uint32_t i = 0; i < elements.count; i++) {
        if (!elements.items[i].is_implied)
            plan_element(planner, &elements.items[i]);
    }
}

// Threads that race here make equal plans, which last as long as the context.
const PrintPlan *print_plan_create(OpInfo *info) {
    const Format *format = format_of(info);
    if (!format)
        return NULL;
    Planner planner = {&info->signature, NEW(PrintPlan), .wants_space = true};
    planner.plan->spelled_properties = format->spelled_properties;
    plan_elements(&planner, format->elements);
    finish_text(&planner);
    buffer_free(&planner.text);
    atomic_store_explicit(&info->print_plan, planner.plan, memory_order_release);
    return planner.plan;
}
