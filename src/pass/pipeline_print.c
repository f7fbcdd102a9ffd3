// Writing pipelines, with a line for each step.
#include "pass/pipeline.h"

enum { INDENT = 2 };

static void add_pass(Buffer *text, const PlPass *pass) {
    uint32_t count = pass_option_count(pass->def);
    buffer_add(text, pass->def->name);
    for (uint32_t i = 0; i < count; i++) {
        const char *value = pass_text(pass, i).data;
        bool is_word = *value && !strpbrk(value, " \t\r\n{}\"'");
        buffer_format(text, "%s%s=%s%s%s", i == 0 ? "{" : " ", pass->def->options[i].name,
                      is_word ? "" : "{", value, is_word ? "" : "}");
    }
    buffer_add(text, count > 0 ? "}" : "");
}

static void add_pipeline(Buffer *text, const PlPipeline *pipeline, int indent) {
    buffer_format(text, "%s(", pipeline->anchor ? pipeline->anchor->name.data : "any");
    for (uint32_t i = 0; i < pipeline->steps.count; i++) {
        const Step *step = &pipeline->steps.items[i];
        buffer_format(text, "%s\n%*s", i > 0 ? "," : "", indent + INDENT, "");
        if (step->nested)
            add_pipeline(text, step->nested, indent + INDENT);
        else
            add_pass(text, &step->pass);
    }
    buffer_format(text, "\n%*s)", indent, "");
}

Str pipeline_text(const PlPipeline *pipeline) {
    Buffer text = {0};
    add_pipeline(&text, pipeline, 0);
    return buffer_finish(&text);
}
