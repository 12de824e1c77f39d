#include "machine/career/grades.h"

char grade_letter(Grade grade)
{
    return "DCBAS"[grade];
}

int grade_score(ModeId mode, Grade grade)
{
    static const int thirds_of_par[GRADE_COUNT] = {0, 1, 3, 9, 24};
    return modes[mode].par * thirds_of_par[grade] / 3;
}

Grade grade_of(ModeId mode, int score)
{
    Grade grade = GRADE_S;
    while (grade > GRADE_D && score < grade_score(mode, grade))
        grade--;
    return grade;
}
