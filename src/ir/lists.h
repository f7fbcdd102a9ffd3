// Lists of IR objects. support/list.h says how lists behave.
#pragma once

#include "pleat/builder.h"
#include "support/str.h"

typedef LIST(PlType *) Types;
typedef LIST(PlAttr *) Attrs;
typedef LIST(PlValue *) Values;
typedef LIST(PlOp *) Ops;
typedef LIST(PlBlock *) Blocks;
typedef LIST(PlRegion *) Regions;
typedef LIST(PlMixed *) Mixeds;
typedef LIST(PlLocation) Locations;
typedef LIST(Values) ValueGroups;

#define TYPES(...) LIST_OF(Types, PlType *, __VA_ARGS__)
#define ATTRS(...) LIST_OF(Attrs, PlAttr *, __VA_ARGS__)
#define VALUES(...) LIST_OF(Values, PlValue *, __VA_ARGS__)
#define BLOCKS(...) LIST_OF(Blocks, PlBlock *, __VA_ARGS__)
#define OPS(...) LIST_OF(Ops, PlOp *, __VA_ARGS__)
#define MIXEDS(...) LIST_OF(Mixeds, PlMixed *, __VA_ARGS__)
#define GROUPS(...) LIST_OF(ValueGroups, Values, __VA_ARGS__)

#define NO_TYPES ((Types){0})
#define NO_ATTRS ((Attrs){0})
#define NO_VALUES ((Values){0})

typedef PlRange Range;
