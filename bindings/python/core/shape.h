// The C API as data. generator/ writes these tables from the public headers, and the rest of the
// extension reads them to pass values between Python and C.
#pragma once

#include <Python.h>
#include <pleat/pleat.h>

// How a C type looks in Python. None stands for zero in each of them.
typedef enum Form {
    FORM_NOTHING,   // void
    FORM_STATUS,    // None, or an exception
    FORM_BOOL,      // bool
    FORM_SIGNED,    // int
    FORM_UNSIGNED,  // int; also an enum
    FORM_DOUBLE,    // float
    FORM_TEXT,      // const char *: str
    FORM_STRING,    // PlString: bytes, or on the way in also str
    FORM_HANDLE,    // a Handle, or a Context
    FORM_MIXED,     // the handle of a value or an attribute
    FORM_LIST,      // PlInts and the like: a list
    FORM_POINTER,   // const T *: one item, or a list, after which C finds one more item of zeros
    FORM_OUTPUT,    // T *: a list, which whoever is called fills in
    FORM_STRUCT,    // a dict, which may leave fields out
    FORM_HOOK,      // a callable
    FORM_METHODS,   // an interface's methods: the name of their struct, and a dict
    FORM_VERSION,   // hidden: PL_VERSION
    FORM_USER_DATA, // hidden: the dict of the struct, or the callable before it in a call
} Form;

typedef struct Shape Shape;
typedef void (*Trampoline)(void);

// A field of a struct, or an argument in a frame. A list of them ends with one that has no name.
typedef struct Member {
    const char *name;
    const Shape *shape;
    size_t offset;
    size_t (*length)(const void *record); // of the array that it points to, or null
} Member;

struct Shape {
    Form form;
    const char *name;
    size_t size;
    const Shape *item;             // of a list, a pointer or an output
    const Member *members;         // of a struct, or of a hook's frame
    Member result;                 // of a hook
    const char *field;             // under which a struct has a hook
    Trampoline trampoline;         // the C function that runs a hook
    void (*destroy)(void *handle); // for a handle that belongs to whoever creates it
};

// Room for the arguments and the result of any function.
typedef struct Frame {
    uint64_t words[32];
} Frame;

typedef struct Function {
    const char *name;
    void (*call)(void *frame);
    const Member *members;
    Member result;
    bool may_fail; // with a result of zero
    bool is_long;  // so other threads run meanwhile
    bool keeps;    // its first argument goes on pointing to the others
} Function;

typedef struct Constant {
    const char *name;
    int64_t number;
    const char *text;
} Constant;

// Each ends with a row of zeros.
extern const Function api_functions[];
extern const Shape *const api_structs[];
extern const Constant api_constants[];

extern const Shape shape_of_PlContext, shape_of_PlOp, shape_of_PlValue, shape_of_PlBlock,
    shape_of_PlRegion, shape_of_PlType, shape_of_PlAttr, shape_of_PlLocation;

static inline bool is_hidden(const Member *member) {
    return member->shape->form == FORM_VERSION || member->shape->form == FORM_USER_DATA;
}

static inline void *member_in(const Member *member, const void *record) {
    return (char *)record + member->offset;
}

// The length of an array that ends with an item whose first word is null.
static inline size_t length_before_null(const void *items, size_t item_size) {
    size_t length = 0;
    while (*(void *const *)((const char *)items + length * item_size))
        length++;
    return length;
}

// The parameter by which a hook gets its user data, or null.
static inline const Member *user_data_of(const Shape *hook) {
    for (const Member *member = hook->members; member->name; member++) {
        if (member->shape->form == FORM_USER_DATA)
            return member;
    }
    return NULL;
}
