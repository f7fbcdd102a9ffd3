#include "ir/memo.h"

#include "ir/op.h"

Map *memo_about(const void *subject) {
    Memo *memo = &current_worker()->memo;
    if (memo->subject != subject)
        memo_forget(NULL);
    memo->subject = subject;
    memo->answers.is_lasting = true;
    return &memo->answers;
}

void memo_forget_slow(const PlOp *changed) {
    Map *answers = &current_worker()->memo.answers;
    if (!changed || map_contains(answers, changed))
        map_free(answers);
}
