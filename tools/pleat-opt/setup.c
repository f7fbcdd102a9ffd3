#include "setup.h"

#include <dlfcn.h>

#include "processors.h"

// The context

static uint64_t thread_count(const Flags *flags) {
    if (flag_is_on(flags, FLAG_DISABLE_THREADING))
        return 1;
    if (flags->values[FLAG_THREADS].text)
        return flags->values[FLAG_THREADS].number;
    return usable_processors();
}

// A plug-in is never unloaded, since the context points into it. One that is named twice, as for
// its dialects and for its passes, registers once.
static bool load_plugin(PlContext *context, const char *path) {
    char *file = format_text("%s%s", strchr(path, '/') ? "" : "./", path);
    bool is_loaded = dlopen(file, RTLD_NOW | RTLD_NOLOAD) != NULL;
    void *library = dlopen(file, RTLD_NOW);
    free(file);
    if (!library)
        return complain("cannot load the plug-in '%s': %s", path, dlerror());
    PlStatus (*register_plugin)(PlContext *) = NULL;
    *(void **)&register_plugin = dlsym(library, "pl_plugin_register");
    if (!register_plugin)
        return complain("'%s' is no Pleat plug-in: it does not define pl_plugin_register", path);
    return is_loaded || register_plugin(context) == PL_OK ||
           complain("the plug-in '%s' failed to register itself", path);
}

bool configure_context(PlContext *context, const Flags *flags) {
    static const struct {
        Flag flag;
        PlSetting setting;
    } settings[] = {
        {FLAG_ALLOW_UNREGISTERED, PL_ALLOW_UNREGISTERED},
        {FLAG_EXPLAIN_FOLDS, PL_EXPLAIN_FOLDS},
        {FLAG_CHECK_FOLDS, PL_CHECK_FOLDS},
        {FLAG_FOLD_LIMIT, PL_FOLD_LIMIT},
        {FLAG_MAX_REWRITES, PL_MAX_REWRITES},
        {FLAG_HEX_ELEMENTS, PL_MOST_DECIMAL_ELEMENTS},
        {FLAG_ELIDE_RESOURCES, PL_LONGEST_PRINTED_RESOURCE},
    };
    pl_context_set(context, PL_THREADS, thread_count(flags));
    pl_context_set(context, PL_IMPLICIT_MODULE, !flag_is_on(flags, FLAG_NO_IMPLICIT_MODULE));
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        FlagValue value = flags->values[settings[i].flag];
        if (value.text || value.number)
            pl_context_set(context, settings[i].setting, value.number);
    }
    for (size_t i = 0; i < flags->ordered_count; i++) {
        if (flags->ordered[i].flag != FLAG_COUNT && !load_plugin(context, flags->ordered[i].value))
            return false;
    }
    return true;
}

// The pipeline

// `builtin.module(passes)`
static PlPipeline *read_pipeline(PlContext *context, const char *text) {
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    const char *open = strchr(text, '(');
    const char *close = strrchr(text, ')');
    size_t anchor_length = strcspn(text, "({, \t\r\n");
    if (!open || close < open || close[1 + strspn(close + 1, spaces)] ||
        text + anchor_length + strspn(text + anchor_length, spaces) != open) {
        complain("--pass-pipeline needs the name of an op around its passes: 'builtin.module(%s)'",
                 text);
        return NULL;
    }
    char *anchor = format_text("%.*s", (int)anchor_length, text);
    char *passes = format_text("%.*s", (int)(close - open - 1), open + 1);
    PlPipeline *pipeline = pl_pipeline_create(context, anchor);
    bool is_read = pipeline && pl_pipeline_add(pipeline, passes) == PL_OK;
    free(anchor);
    free(passes);
    return is_read ? pipeline : NULL;
}

// The library says what is wrong with any other name.
static bool add_pass_flag(PlContext *context, PlPipeline *pipeline, const OrderedFlag *flag) {
    PlString name = flag->name;
    if (!pass_named(context, name) && flags_explain_unknown(context, name))
        return false;
    if (name.length == 0 || strcspn(name.data, ",(){} \t\r\n") < name.length)
        return complain("unknown flag or pass '--%.*s'; see --help", (int)name.length, name.data);
    char *text =
        format_text("%.*s{%s}", (int)name.length, name.data, flag->value ? flag->value : "");
    PlStatus status = pl_pipeline_add(pipeline, text);
    free(text);
    return status == PL_OK;
}

PlPipeline *create_pipeline(PlContext *context, const Flags *flags) {
    const char *text = flags->values[FLAG_PASS_PIPELINE].text;
    const char *anchor = flag_is_on(flags, FLAG_NO_IMPLICIT_MODULE) ? NULL : "builtin.module";
    PlPipeline *pipeline =
        text ? read_pipeline(context, text) : pl_pipeline_create(context, anchor);
    for (size_t i = 0; pipeline && i < flags->ordered_count; i++) {
        if (flags->ordered[i].flag != FLAG_COUNT)
            continue;
        if (!add_pass_flag(context, pipeline, &flags->ordered[i]) ||
            (text && !complain("passes can be given as flags or by --pass-pipeline, but not both")))
            return NULL;
    }
    if (pipeline)
        pl_pipeline_verify_each(pipeline, flag_is_on(flags, FLAG_VERIFY_EACH));
    return pipeline;
}

bool has_passes(const Flags *flags) {
    for (size_t i = 0; i < flags->ordered_count; i++) {
        if (flags->ordered[i].flag == FLAG_COUNT)
            return true;
    }
    return flags->values[FLAG_PASS_PIPELINE].text != NULL;
}

PlPrintOptions print_options_of(const Flags *flags) {
    return (PlPrintOptions){
        .version = PL_VERSION,
        .generic = flag_is_on(flags, FLAG_PRINT_GENERIC),
        .local_scope = flag_is_on(flags, FLAG_PRINT_LOCAL_SCOPE),
        .debug_info = flag_is_on(flags, FLAG_PRINT_DEBUG_INFO),
        .elides_elements = flags->values[FLAG_ELIDE_ELEMENTS].text != NULL,
        .most_elements = flags->values[FLAG_ELIDE_ELEMENTS].number,
    };
}
