// Prints the names of resources, and the `{-# #-}` section that holds their data.
#include "ir/external.h"
#include "text/print/embedded.h"
#include "text/print/state.h"

static PlAttr *take_free_name(Map *taken, PlAttr *wanted) {
    PlAttr *name = wanted;
    while (!map_add(taken, name)) {
        uint64_t suffix = ++map_find(taken, wanted)->number;
        name = attr_string(str(str_format("%.*s_%" PRIu64, STR_ARGS(wanted->string), suffix)));
    }
    return name;
}

// A blob starts with its alignment, as four little-endian bytes.
enum { ALIGNMENT_SIZE = 4 };

// `length` is that of a value's text, with its quotes.
static bool is_shown(uint64_t length) {
    return length <= current_context()->options.longest_printed_resource;
}

Str resource_name_in_text(PlPrinter *printer, Resource *resource) {
    PrintHistory *history = &printer->history;
    PlAttr *name = map_get(&history->resource_names, resource);
    if (!name) {
        name = take_free_name(&history->taken_names, resource->name);
        map_put(&history->resource_names, resource, name);
        uint64_t length = strlen("'0x'") + 2 * (ALIGNMENT_SIZE + (uint64_t)resource->data.size);
        if (resource->has_data && is_shown(length))
            vec_push(&history->resources, resource);
    }
    return name->string;
}

void print_resource_name(PlPrinter *printer, Resource *resource) {
    if (printer->is_ahead)
        printer->has_given_up = true;
    else
        print_keyword_or_string(printer, resource_name_in_text(printer, resource));
}

static void print_blob(PlPrinter *printer, Resource *resource) {
    uint8_t alignment[ALIGNMENT_SIZE];
    int_store(int_from_unsigned(32, resource->alignment), alignment);
    print_text(printer, "      ");
    print_resource_name(printer, resource);
    print_text(printer, ": \"0x");
    print_hex_bytes(printer, alignment, sizeof alignment);
    print_hex_storage(printer, &resource->data);
    print_char(printer, '"');
}

static void print_dialect_resources(PlPrinter *printer) {
    const PrintHistory *history = &printer->history;
    print_text(printer, "  dialect_resources: {\n    builtin: {\n");
    for (uint32_t i = 0; i < history->resources.count; i++) {
        if (i > 0)
            print_text(printer, ",\n");
        print_blob(printer, history->resources.items[i]);
    }
    print_text(printer, "\n    }\n  }");
}

typedef LIST(ExternalResource) ShownResources;

static ShownResources shown_external_resources(const PlOp *root) {
    ExternalResources all = op_external_resources(root);
    ShownResources shown = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (is_shown(all.items[i].value.length))
            list_push(&shown, all.items[i]);
    }
    return shown;
}

static void print_external_resources(PlPrinter *printer, ShownResources resources) {
    print_text(printer, "  external_resources: {\n");
    for (uint32_t i = 0; i < resources.count; i++) {
        ExternalResource resource = resources.items[i];
        if (i > 0 && str_equal(resource.owner, resources.items[i - 1].owner))
            print_text(printer, ",\n");
        else
            print_formatted(printer, "%s    %s: {\n", i > 0 ? "\n    },\n" : "",
                            resource.owner.data);
        print_text(printer, "      ");
        print_keyword_or_string(printer, resource.key);
        print_text(printer, ": ");
        print_str(printer, resource.value);
    }
    print_text(printer, "\n    }\n  }");
}

void print_resources(PlPrinter *printer, PlOp *root) {
    ShownResources external = shown_external_resources(root);
    bool has_own = printer->history.resources.count > 0;
    if (!has_own && external.count == 0)
        return;
    print_text(printer, "\n{-#\n");
    if (has_own)
        print_dialect_resources(printer);
    if (has_own && external.count > 0)
        print_text(printer, ",\n");
    if (external.count > 0)
        print_external_resources(printer, external);
    print_text(printer, "\n#-}\n");
}
