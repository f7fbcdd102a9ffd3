// What ops that define a function share.
#pragma once

#include "dialect/dialect.h"
