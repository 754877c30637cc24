#include "answer_question.h"
#include "master.h"

int main(void) {
    answerQuestion(chooseMaster);
}
