// This variable has a file of its own so that the build can choose how it is reached. The libraries
// use the general way, which works in any `dlopen`. pleat-opt compiles the file again for the
// fastest, which link-time optimization then gives to every use.
#include "support/memory.h"

_Thread_local Arena *current_arena;
