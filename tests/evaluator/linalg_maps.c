// A named op's maps are written as subscripts, a letter for each loop: a matmul is "mk,kn,mn".
#include "linalg_maps.h"

#include <ctype.h>
#include <stdarg.h>

#include "failure.h"

enum { LONGEST_TEXT = 512 };

static const struct {
    const char *name, *subscripts;
} contractions[] = {
    {"dot", "k,k,"},
    {"matvec", "mk,k,m"},
    {"vecmat", "k,kn,n"},
    {"matmul", "mk,kn,mn"},
    {"quantized_matmul", "mk,kn,,,mn"},
    {"batch_matvec", "bmk,bk,bm"},
    {"batch_vecmat", "bk,bkn,bn"},
    {"batch_matmul", "bmk,bkn,bmn"},
    {"batch_reduce_matmul", "bmk,bkn,mn"},
    {"quantized_batch_matmul", "bmk,bkn,,,bmn"},
    {"mmt4d", "mkpr,nkqr,mnpq"},
    {"batch_mmt4d", "bmkpr,bnkqr,bmnpq"},
    // A capital is a dimension that a window slides along: x, y and z run over the windows of D, H
    // and W.
    {"conv_1d", "W,z,w"},
    {"conv_2d", "HW,yz,hw"},
    {"conv_3d", "DHW,xyz,dhw"},
    {"conv_1d_nwc_wcf", "nWc,zcf,nwf"},
    {"conv_1d_ncw_fcw", "ncW,fcz,nfw"},
    {"conv_2d_nhwc_hwcf", "nHWc,yzcf,nhwf"},
    {"conv_2d_nhwc_fhwc", "nHWc,fyzc,nhwf"},
    {"conv_2d_nchw_fchw", "ncHW,fcyz,nfhw"},
    {"conv_2d_nhwc_hwcf_q", "nHWc,yzcf,,,nhwf"},
    {"conv_3d_ndhwc_dhwcf", "nDHWc,xyzcf,ndhwf"},
    {"depthwise_conv_1d_nwc_wc", "nWc,zc,nwc"},
    {"depthwise_conv_2d_nhwc_hwc", "nHWc,yzc,nhwc"},
    {"depthwise_conv_2d_nchw_chw", "ncHW,cyz,nchw"},
    {"depthwise_conv_2d_nhwc_hwcm", "nHWc,yzcm,nhwcm"},
    {"pooling_nwc_", "nWc,z,nwc"},
    {"pooling_ncw_", "ncW,z,ncw"},
    {"pooling_nhwc_", "nHWc,yz,nhwc"},
    {"pooling_nchw_", "ncHW,yz,nchw"},
    {"pooling_ndhwc_", "nDHWc,xyz,ndhwc"},
};

__attribute__((format(printf, 2, 3))) static void add_text(char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + strlen(text), LONGEST_TEXT - strlen(text), format, arguments);
    va_end(arguments);
}

static int rank_of(const Run *run, size_t operand) {
    PlType *type = pl_value_type(pl_op_operand(run->op, operand));
    return is_tensor_type(type) || is_memref_type(type) ? shape_of(type).count : 0;
}

static void add_letters(char *text, Dims loops) {
    for (int i = 0; i < loops.count; i++)
        add_text(text, "%c", (char)('a' + loops.at[i]));
}

// For the ops whose loops run over their largest operand.
static const char *subscripts_by_rank(const Run *run) {
    size_t count = pl_op_operand_count(run->op);
    Dims loops = {0}, dropped = numbers_attr(run, "dimensions"),
         order = numbers_attr(run, "permutation");
    while (loops.count < rank_of(run, is_op(run, "linalg.reduce") ? 0 : count - 1))
        dims_push(&loops, loops.count);
    char *text = NEW(char, LONGEST_TEXT);
    for (size_t i = 0; i < count; i++) {
        add_text(text, "%s", i > 0 ? "," : "");
        if (i == 1 && order.count > 0)
            add_letters(text, order);
        else if (rank_of(run, i) == loops.count)
            add_letters(text, loops);
        else if (rank_of(run, i) > 0)
            add_letters(text, dims_without(loops, dropped));
    }
    return text;
}

static const char *subscripts_of(const Run *run) {
    const char *name = pl_op_name(run->op) + strlen("linalg.");
    for (size_t i = 0; i < sizeof contractions / sizeof *contractions; i++) {
        const char *known = contractions[i].name;
        size_t length = strlen(known);
        if (strncmp(name, known, length) == 0 && (!name[length] || known[length - 1] == '_'))
            return contractions[i].subscripts;
    }
    if (strstr(name, "conv") || pl_op_region_count(run->op) == 0)
        stop(UNKNOWN, "an unknown op");
    return subscripts_by_rank(run);
}

static int64_t spacing(const Run *run, const char *name, int window) {
    Dims numbers = numbers_attr(run, name);
    return window < numbers.count ? numbers.at[window] : 1;
}

static PlAttr *map_of(const Run *run, const char *loops, const char *subscripts, size_t length) {
    char text[LONGEST_TEXT] = "affine_map<(";
    for (size_t i = 0; loops[i]; i++)
        add_text(text, "%s%c", i > 0 ? "," : "", loops[i]);
    add_text(text, ") -> (");
    for (size_t i = 0, windows = 0; i < length; i++) {
        char letter = subscripts[i];
        add_text(text, "%s%c", i > 0 ? "," : "", tolower(letter));
        if (!isupper(letter))
            continue;
        add_text(text, " * %lld + %c * %lld", (long long)spacing(run, "strides", (int)windows),
                 letter == 'D'   ? 'x'
                 : letter == 'H' ? 'y'
                                 : 'z',
                 (long long)spacing(run, "dilations", (int)windows));
        windows++;
    }
    add_text(text, ")>");
    PlAttr *map = pl_attr_parse(pl_op_context(run->op), text);
    if (!map)
        fail("the evaluator has made a wrong map: %s", text);
    return map;
}

PlAttrs indexing_maps(const Run *run) {
    PlAttrs given = pl_attr_elements(pl_op_attr(run->op, "indexing_maps"));
    if (given.count > 0)
        return given;
    const char *subscripts = subscripts_of(run);
    char loops[LONGEST_TEXT] = "";
    for (const char *letter = subscripts; *letter; letter++) {
        if (isalpha(*letter) && !strchr(loops, tolower(*letter)))
            add_text(loops, "%c", tolower(*letter));
    }
    size_t count = pl_op_operand_count(run->op);
    PlAttr **maps = NEW(PlAttr *, count);
    for (size_t i = 0; i < count; i++) {
        size_t length = strcspn(subscripts, ",");
        maps[i] = map_of(run, loops, subscripts, length);
        subscripts += length + (subscripts[length] == ',');
    }
    return (PlAttrs){maps, count};
}
