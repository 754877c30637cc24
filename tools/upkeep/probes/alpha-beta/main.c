#include "../master/answer_question.h"
#include "alpha_beta.h"

int main(void) {
    answerQuestion(chooseAlphaBeta);
}
