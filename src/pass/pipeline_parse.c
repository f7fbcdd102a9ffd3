// Reading pipelines: `canonicalize{top-down=false max-iterations=3},func.func(cse)`.
#include <ctype.h>

#include "ir/change.h"
#include "pass/pipeline.h"
#include "pass/settled.h"
#include "pass/unknown.h"
#include "support/stack.h"

enum { DEEPEST_PIPELINE = 100 };

typedef struct Reader {
    Str whole;
    const char *next, *end;
    uint32_t depth;
} Reader;

PlPipeline *pipeline_create(void) {
    PlPipeline *pipeline = NEW(PlPipeline);
    *pipeline = (PlPipeline){.context = current_context(), .verify_each = true};
    return pipeline;
}

static void drop_steps_from(PlPipeline *pipeline, uint32_t count) {
    while (pipeline->steps.count > count) {
        Step step = vec_pop(&pipeline->steps);
        if (step.nested)
            pipeline_destroy(step.nested);
        else
            memory_free(step.pass.options, pass_option_count(step.pass.def) * sizeof(OptionValue));
    }
}

void pipeline_erase_leftover(PlPipeline *pipeline) {
    if (pipeline->leftover)
        op_erase_silently(pipeline->leftover);
    pipeline->leftover = NULL;
}

void pipeline_destroy(PlPipeline *pipeline) {
    pipeline_erase_leftover(pipeline);
    drop_steps_from(pipeline, 0);
    vec_free(&pipeline->steps);
    DELETE(pipeline);
}

// Words

static bool fail(const Reader *reader, const char *wanted) {
    return error_at(PL_UNKNOWN_LOCATION, "expected %s at column %td of the pipeline '%.*s'", wanted,
                    reader->next - reader->whole.data + 1, STR_ARGS(reader->whole));
}

// The next character that is no space, or zero at the end.
static char peek(Reader *reader) {
    while (reader->next < reader->end && isspace((unsigned char)*reader->next))
        reader->next++;
    return (char)(reader->next < reader->end ? *reader->next : '\0');
}

static bool take(Reader *reader, char c) {
    bool is_there = peek(reader) == c;
    reader->next += is_there;
    return is_there;
}

static Str read_name(Reader *reader) {
    peek(reader);
    const char *start = reader->next;
    while (reader->next < reader->end && !strchr(",(){}= \t\r\n", *reader->next))
        reader->next++;
    return str_between(start, reader->next);
}

// A value ends at a space or a closing brace that no quotes or brackets enclose.
static Str read_value(Reader *reader) {
    const char *start = reader->next;
    uint32_t depth = 0;
    char quote = '\0';
    for (; reader->next < reader->end; reader->next++) {
        char c = *reader->next;
        if (quote)
            quote = (char)(c == quote ? '\0' : quote);
        else if (depth == 0 && (c == '}' || isspace((unsigned char)c)))
            break;
        else if (c == '"' || c == '\'')
            quote = c;
        else
            depth += (uint32_t)((c == '{' || c == '(') - (c == '}' || c == ')'));
    }
    Str value = str_between(start, reader->next);
    bool is_wrapped = value.length >= 2 && strchr("\"'{", *start) &&
                      reader->next[-1] == (*start == '{' ? '}' : *start);
    return is_wrapped ? (Str){start + 1, value.length - 2} : value;
}

// Passes

// `is_given` says, for each option, whether the text has had it already.
static bool read_option(Reader *reader, const PlPass *pass, bool *is_given) {
    Str name = read_name(reader);
    if (name.length == 0)
        return fail(reader, "an option or '}'");
    uint32_t index = pass_option_named(pass->def, name);
    if (index == NOT_FOUND)
        return report_unknown_option(pass->def, name);
    Str text = take(reader, '=') ? read_value(reader) : str("true");
    Str before = pass->options[index].text;
    if (is_given[index] && before.length > 0 && strcmp(pass->def->options[index].kind, "list") == 0)
        text = text.length > 0 ? str(str_format("%s,%.*s", before.data, STR_ARGS(text))) : before;
    is_given[index] = true;
    return pass_option_read(pass->def, index, text, &pass->options[index]);
}

static bool read_pass(Reader *reader, PlPipeline *pipeline, Str name) {
    PlPass pass = {pass_def_named(name)};
    if (!pass.def)
        return report_unknown_pass(name);
    uint32_t count = pass_option_count(pass.def);
    pass.options = count > 0 ? memory_allocate(count * sizeof(OptionValue)) : NULL;
    vec_push(&pipeline->steps, (Step){.pass = pass, .is_built_in = pass_is_built_in(pass.def)});
    for (uint32_t i = 0; i < count; i++)
        pass_option_read(pass.def, i, str(pass.def->options[i].default_value), &pass.options[i]);
    bool *is_given = SCRATCH(bool, count);
    for (bool is_open = take(reader, '{'); is_open && !take(reader, '}');) {
        if (!read_option(reader, &pass, is_given))
            return false;
    }
    return true;
}

// Steps

bool pipeline_set_anchor(PlPipeline *pipeline, Str name) {
    OpInfo *anchor = str_is(name, "any") ? NULL : op_info_named(name);
    if (anchor && !anchor->is_registered)
        return error_at(PL_UNKNOWN_LOCATION, "a pipeline cannot run on '%.*s', an unknown op",
                        STR_ARGS(name));
    if (anchor && !(anchor->traits & PL_ISOLATED))
        return error_at(PL_UNKNOWN_LOCATION,
                        "a pipeline cannot run on '%.*s', which is not isolated", STR_ARGS(name));
    pipeline->anchor = anchor;
    return true;
}

static bool read_steps(Reader *reader, PlPipeline *pipeline);

static bool read_nested(Reader *reader, PlPipeline *pipeline, Str name) {
    stack_check();
    if (reader->depth++ == DEEPEST_PIPELINE)
        return fail(reader, str_format("at most %d nested pipelines", DEEPEST_PIPELINE));
    PlPipeline *nested = pipeline_create();
    vec_push(&pipeline->steps, (Step){.nested = nested});
    if (!pipeline_set_anchor(nested, name) || !read_steps(reader, nested))
        return false;
    reader->depth--;
    return take(reader, ')') || fail(reader, "',' or ')'");
}

static bool read_steps(Reader *reader, PlPipeline *pipeline) {
    if (peek(reader) == '\0' || peek(reader) == ')')
        return true;
    do {
        Str name = read_name(reader);
        if (name.length == 0)
            return fail(reader, "the name of a pass or an op");
        if (!(take(reader, '(') ? read_nested : read_pass)(reader, pipeline, name))
            return false;
    } while (take(reader, ','));
    return true;
}

bool pipeline_add(PlPipeline *pipeline, Str text) {
    Reader reader = {text, text.data, text.data + text.length};
    uint32_t count = pipeline->steps.count;
    if (read_steps(&reader, pipeline) && (peek(&reader) == '\0' || fail(&reader, "','"))) {
        pipeline_find_repeats(pipeline);
        return true;
    }
    drop_steps_from(pipeline, count);
    return false;
}
